import { runWithCpuFallback } from '../../../compute/fallback';
import type { Backend } from '../../../compute/runtime';
import { mapConcurrently } from '../../../core/concurrency';
import type { TaskOptions } from '../../../core/task';
import type { CorpusView } from '../../../corpus/lexicon';
import { selectPeriods } from '../../../corpus/partition';
import type { TokenSelection } from '../../../corpus/selection';
import { selectBackend } from '../../../embedding/select-backend';
import { estimateTrainingBytes } from '../../../embedding/training-cost';
import { createTrainingProgressTracker } from '../../../embedding/training-progress';
import { Random } from '../../../numeric/random';
import { sum } from '../../../numeric/statistics';
import type { StudyContext } from '../../../pipeline/context';
import { getPeriodLabels } from '../result/result';
import { getBackendOption, selectEpochCount, type TimeSettings } from '../settings';
import { modelStage, type ModelKeyInput } from '../stages';
import { estimateModelSizes, type ModelSize, type PeriodSummary } from './periods';
import { allocateThreads, estimateResidentBytes } from './thread-allocation';

export interface ModelPlan extends ModelKeyInput, ModelSize {
  key: string;
  label: string;
  selection: TokenSelection;
}

/** Mixes `seed` with the years of a model's `periods`, so that its seed does not depend on the other periods. */
function deriveModelSeed(seed: number, periods: PeriodSummary[]): number {
  const years = periods.flatMap(({ from, to }) => [from, to]);
  return years.reduce((mixed, year) => new Random(mixed + year).nextUint32(), new Random(seed).nextUint32());
}

/** Returns the plan of the global model, followed by that of each of the usable `periods`. */
export function createModelPlans(view: CorpusView, periods: PeriodSummary[], settings: TimeSettings): ModelPlan[] {
  const { dim, minCount, seed } = settings;
  const sizes = estimateModelSizes(view.lexicon, periods, minCount);
  const epochs = settings.epochs ?? selectEpochCount(sizes[0].tokens, settings.preset);
  return [periods, ...periods.map((period) => [period])].map((modelPeriods, index) => {
    const training = { dim, epochs, minCount, seed: deriveModelSeed(seed, modelPeriods) };
    const keyInput = { corpusKey: view.corpus.key, settings, periods: modelPeriods, training };
    return {
      ...keyInput,
      ...sizes[index],
      key: modelStage.getKey(keyInput),
      label: getPeriodLabels(modelPeriods).join(', '),
      selection: selectPeriods(view.corpus, modelPeriods, settings),
    };
  });
}

/**
 * Trains the models of `plans` that the store lacks, as many at once as threads and memory allow. If the GPU fails, the
 * CPU resumes from the last checkpoints. Returns the backend that completed the work.
 */
export async function trainModels(
  { store, runtime }: StudyContext,
  view: CorpusView,
  plans: ModelPlan[],
  settings: TimeSettings,
  task: TaskOptions,
): Promise<Backend> {
  async function trainMissingModels(backend: Backend): Promise<Backend> {
    const storedKeys = new Set(await store.keys());
    const missing = plans.filter(({ key }) => !storedKeys.has(key));
    const totalTokens = sum(missing.map(({ tokens, training }) => tokens * training.epochs));
    const shared = {
      view,
      backend,
      tracker: createTrainingProgressTracker(totalTokens, task),
      modelCount: plans.length,
    };
    const idleThreadCounts = allocateThreads(
      runtime,
      { backend, deterministic: settings.repeatable },
      missing.map(({ words }) => estimateTrainingBytes(words, settings.dim)),
      estimateResidentBytes(view.corpus),
    );
    await mapConcurrently(missing, idleThreadCounts.length, async (plan) => {
      const threadCount = idleThreadCounts.shift()!;
      const context = { store, runtime: { ...runtime, threadCount } };
      await modelStage.loadOrRun(store, { ...plan, ...shared, context }, task);
      idleThreadCounts.push(threadCount);
    });
    return backend;
  }

  const option = getBackendOption(settings);
  const { backend } = await selectBackend(runtime, option, task);
  return runWithCpuFallback(trainMissingModels, { backend, option, hasCheckpoints: true }, task);
}
