import type { AdversarialRound } from '../../../alignment/adversarial';
import { selectDiscriminatorWidth } from '../../../alignment/align-model';
import { standardizeVectors } from '../../../alignment/anchors';
import type { Backend } from '../../../compute/runtime';
import { createMessage } from '../../../core/message';
import { reportProgress, type Progress, type TaskOptions } from '../../../core/task';
import type { CorpusView } from '../../../corpus/lexicon';
import type { SkipGramModel } from '../../../embedding/model';
import { MAX_RANKED_WORDS } from '../../../lexical-change/ranking/ranking-features';
import type { StudyContext } from '../../../pipeline/context';
import { loadModel, readModelId } from '../../shared/training/stored-model';
import { migrateRankingFeatures } from '../migrations';
import type { ResultPeriod, TimeResult } from '../result/result';
import type { TimeSettings } from '../settings';
import {
  alignmentStage,
  featuresStage,
  frequencyStage,
  needsRankingFeatures,
  periodsStage,
  resultStage,
} from '../stages';
import { selectUsablePeriods, type PeriodSummary } from './periods';
import { createModelPlans, trainModels } from './train-models';

export interface TimeProgress extends Progress {
  /** The training curve so far, during an adversarial alignment. */
  rounds?: AdversarialRound[];
}

/** Aligns the model of each of `periods` to the global model, which is loaded only if an alignment is not stored. */
async function alignPeriods(
  { store, runtime }: StudyContext,
  globalKey: string,
  periods: (PeriodSummary & { modelKey: string })[],
  { alignment, preset, width, maxSteps, seed, backend }: TimeSettings & { width: number; backend: Backend },
  task: TaskOptions<TimeProgress>,
): Promise<ResultPeriod[]> {
  let globalModel: Promise<SkipGramModel> | undefined;
  const loadGlobalModel = (): Promise<SkipGramModel> =>
    (globalModel ??= loadModel(store, globalKey).then((model) => ({
      ...model,
      vectors: standardizeVectors(model.vectors),
    })));
  const globalModelId = await readModelId(store, globalKey);
  const alignedPeriods: ResultPeriod[] = [];
  for (const [index, period] of periods.entries()) {
    const { label, modelKey } = period;
    const progress = { label: createMessage('time.progress.aligning', { label }), fraction: index / periods.length };
    reportProgress(task, progress);
    const onRounds = (rounds: AdversarialRound[]): void => {
      const detail = createMessage('time.progress.step', { step: rounds.at(-1)!.step });
      reportProgress(task, { ...progress, rounds, detail });
    };
    const adversarial =
      alignment === 'adversarial'
        ? { settings: { preset, width, maxSteps, seed }, backend, runtime, onRounds }
        : undefined;
    const modelId = await readModelId(store, modelKey);
    const input = { store, modelKey, modelId, globalModelId, loadGlobalModel, adversarial };
    const { quality, rounds } = await alignmentStage.loadOrRun(store, input, task);
    alignedPeriods.push({ ...period, alignmentKey: alignmentStage.getKey(input), quality, rounds });
  }
  return alignedPeriods;
}

/** Runs the stages from a corpus to its findings, and returns the stored result. A stored stage is not recomputed. */
export async function runTimeStudy(
  context: StudyContext,
  view: CorpusView,
  settings: TimeSettings,
  task: TaskOptions<TimeProgress> = {},
): Promise<TimeResult> {
  const { store, runtime } = context;
  reportProgress(task, { label: createMessage('time.progress.counting') });
  const summaries = await periodsStage.loadOrRun(store, { corpusKey: view.corpus.key, settings, view }, task);
  const usablePeriods = selectUsablePeriods(view.corpus, summaries);

  const plans = createModelPlans(view, usablePeriods, settings);
  const backend = await trainModels(context, view, plans, settings, task);

  const [{ key: globalKey, selection: globalSelection, training }, ...periodPlans] = plans;
  const width = settings.width ?? (await selectDiscriminatorWidth(runtime, backend));
  const trainedPeriods = usablePeriods.map((period, index) => ({ ...period, modelKey: periodPlans[index].key }));
  const periods = await alignPeriods(context, globalKey, trainedPeriods, { ...settings, width, backend }, task);

  const models = {
    store,
    view,
    globalModelId: await readModelId(store, globalKey),
    globalModel: await loadModel(store, globalKey, MAX_RANKED_WORDS),
    periods,
    selections: periodPlans.map(({ selection }) => selection),
  };
  const counts = await frequencyStage.loadOrRun(store, models, task);
  // A cache directory is not migrated when it is opened, so it may hold features of format version 1.
  const features = needsRankingFeatures(settings)
    ? migrateRankingFeatures(await featuresStage.loadOrRun(store, { ...models, counts }, task))
    : null;

  const leftOut = summaries.filter(({ usable }) => !usable);
  const parameters = { settings, epochs: training.epochs, backend, width, leftOut, globalKey };
  return resultStage.loadOrRun(store, { ...models, ...parameters, globalSelection, counts, features }, task);
}
