// The cached steps of a time study. At version 1, each key equals the one that format version 1 stored, so the
// results of `getKeyInputs` must not change.
import { alignModel, type Alignment } from '../../alignment/align-model';
import type { Backend } from '../../compute/runtime';
import { createMessage } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import { APP_VERSION } from '../../core/version';
import type { CorpusView } from '../../corpus/lexicon';
import type { Period } from '../../corpus/periods';
import type { TokenSelection } from '../../corpus/selection';
import { countWords, createTokenStream } from '../../corpus/token-stream';
import { createKernelFactory } from '../../embedding/kernels';
import type { SkipGramModel } from '../../embedding/model';
import { trainSkipGram, type TrainingSettings } from '../../embedding/train';
import type { TrainingProgressTracker } from '../../embedding/training-progress';
import { buildVocabulary, indexLexicon } from '../../embedding/vocabulary';
import type { InputFile } from '../../io/input-file';
import { discoverByEnergy, selectFrequentWords } from '../../lexical-change/discovery/discover-by-energy';
import { discoverSubstitutions } from '../../lexical-change/discovery/discover-substitutions';
import { countWordsByBin } from '../../lexical-change/frequency/count-by-bin';
import { FrequencyTable, type BinnedCounts } from '../../lexical-change/frequency/frequency-table';
import { createRankedFrequencyTable, type RankingFeatures } from '../../lexical-change/ranking/ranking-features';
import { validateByDictionary, validateByPairs } from '../../lexical-change/validation/validate';
import type { StudyContext } from '../../pipeline/context';
import { defineStage, getStageVersions, type VersionedStage } from '../../pipeline/stage';
import type { Store } from '../../pipeline/store';
import { countUndated } from '../shared/corpus/overview';
import { loadModel, openCheckpointStore, saveModel } from '../shared/training/stored-model';
import { PeriodModels } from './result/period-models';
import type { ResultPeriod, TimeResult, ValidationSource } from './result/result';
import type { ResultReader } from './result/result-reader';
import { computePeriodSummaries } from './run/periods';
import { computeRankingFeatures } from './run/ranking-features';
import type { TimeSettings } from './settings';

/**
 * Returns `inputs`, with the versions of those `dependencies` that are above 1. `dependencies` are the upstream stages
 * whose keys are not part of `inputs`.
 */
function addDependencyVersions(inputs: unknown, dependencies: VersionedStage[]): unknown {
  const raised = dependencies.filter(({ version }) => version > 1);
  return raised.length > 0 ? { inputs, dependencies: getStageVersions(raised) } : inputs;
}

interface PeriodsKeyInput {
  corpusKey: string;
  settings: TimeSettings;
}

/** The token and vocabulary counts of each period. They are stored so that a study without texts can show them. */
export const periodsStage = defineStage({
  name: 'periods',
  version: 1,
  containsText: false,
  getKeyInputs({ corpusKey, settings }: PeriodsKeyInput) {
    const { spelling, periods, cap, filters, minCount } = settings;
    return [corpusKey, spelling, periods, cap, filters, minCount];
  },
  run: ({ view, settings }: PeriodsKeyInput & { view: CorpusView }, task) =>
    computePeriodSummaries(view, settings, task),
});

/** Identifies one model: that of a single period, or the global model of all `periods`. */
export interface ModelKeyInput {
  corpusKey: string;
  settings: TimeSettings;
  periods: Period[];
  training: TrainingSettings;
}

interface ModelInput extends ModelKeyInput {
  context: StudyContext;
  view: CorpusView;
  selection: TokenSelection;
  /** Names the model's text in errors. */
  label: string;
  backend: Backend;
  /** Shared by all models of the run, of which there are `modelCount`. */
  tracker: TrainingProgressTracker;
  modelCount: number;
}

/** A subword skip-gram model. The value is its vocabulary; its weights and checkpoints are stored below the key. */
export const modelStage = defineStage({
  name: 'model',
  version: 1,
  group: 'models',
  containsText: false,
  getKeyInputs({ corpusKey, settings, periods, training }: ModelKeyInput) {
    const { spelling, cap, filters, repeatable, backend } = settings;
    const yearRanges = periods.map(({ from, to }) => [from, to]);
    return [corpusKey, spelling, yearRanges, cap, filters, training, repeatable ? 'repeatable' : backend];
  },
  async run(input: ModelInput, _task, key) {
    const { context, view, selection, training, backend, tracker } = input;
    const { lexicon, blocks } = view;
    const text = createTokenStream(blocks, lexicon, selection);
    const vocabulary = buildVocabulary(lexicon, await countWords(text, lexicon), training.minCount, input.label);
    const checkpoints = await openCheckpointStore(context.store, key, training.epochs);
    const progressLabel = createMessage('time.progress.training', { models: input.modelCount });
    tracker.skip((checkpoints.last?.epochs ?? 0) * vocabulary.tokens);
    const { model, ngrams } = await trainSkipGram({
      text,
      lexiconSize: lexicon.words.length,
      vocabulary,
      settings: training,
      checkpoints,
      createKernel: createKernelFactory(backend, context.runtime, input.settings.repeatable),
      onTokens: (tokenCount) => tracker.add(progressLabel, backend, tokenCount),
    });
    await saveModel(context.store, key, model, ngrams);
    return { words: model.words, counts: model.counts, tokens: model.tokens };
  },
});

type AdversarialOptions = NonNullable<Parameters<typeof alignModel>[2]>;

interface AlignmentKeyInput {
  /** From `readModelId`, as is `globalModelId`. */
  modelId: string;
  globalModelId: string;
  /** Undefined for Procrustes. */
  adversarial?: Pick<AdversarialOptions, 'settings'>;
}

interface AlignmentInput extends AlignmentKeyInput {
  store: Store;
  modelKey: string;
  /** Returns the global model with standardised vectors. */
  loadGlobalModel(): Promise<SkipGramModel>;
  adversarial?: AdversarialOptions;
}

/** The linear map from one period's model to the global model. */
export const alignmentStage = defineStage({
  name: 'alignment',
  version: 1,
  containsText: false,
  getKeyInputs: ({ modelId, globalModelId, adversarial }: AlignmentKeyInput) => [
    modelId,
    globalModelId,
    adversarial?.settings,
  ],
  run: async ({ store, modelKey, loadGlobalModel, adversarial }: AlignmentInput): Promise<Alignment> =>
    alignModel(await loadModel(store, modelKey), await loadGlobalModel(), adversarial),
});

/** The inputs of the stages that follow training and alignment. */
interface AlignedModels {
  store: Store;
  view: CorpusView;
  globalModelId: string;
  globalModel: SkipGramModel;
  periods: ResultPeriod[];
  /** The text of each of `periods`. */
  selections: TokenSelection[];
}

function getAlignmentKeys(periods: ResultPeriod[]): string[] {
  return periods.map(({ alignmentKey }) => alignmentKey);
}

/** The count of each word of the global model in each bin of documents. */
export const frequencyStage = defineStage({
  name: 'usage',
  version: 1,
  containsText: false,
  getKeyInputs: ({ globalModelId }: Pick<AlignedModels, 'globalModelId'>) => globalModelId,
  run: ({ view, globalModel, selections }: AlignedModels, task) =>
    countWordsByBin({ ...view, forms: view.corpus.forms }, globalModel, selections, task),
});

/** The `RankingFeatures`, with which the default ranking answers queries without the models. */
export const featuresStage = defineStage({
  name: 'analysis',
  version: 1,
  containsText: false,
  getKeyInputs: ({ periods }: Pick<AlignedModels, 'periods'>) =>
    addDependencyVersions(getAlignmentKeys(periods), [frequencyStage]),
  run({ store, view, globalModel, periods, selections, counts }: AlignedModels & { counts: BinnedCounts }, task) {
    const selectedPeriods = periods.map((period, index) => ({ ...period, selection: selections[index] }));
    return computeRankingFeatures({ store, corpus: view, global: globalModel, periods: selectedPeriods }, counts, task);
  },
});

interface ResultInput
  extends AlignedModels, Pick<TimeResult, 'settings' | 'epochs' | 'backend' | 'width' | 'leftOut' | 'globalKey'> {
  /** The text of all periods. */
  globalSelection: TokenSelection;
  counts: BinnedCounts;
  /** Null under the preset `thesis`. */
  features: RankingFeatures | null;
}

async function discoverFindings(
  { store, view, settings, globalKey, globalModel, globalSelection, periods, counts, features }: ResultInput,
  task: TaskOptions,
): Promise<Pick<TimeResult, 'findings' | 'control'>> {
  reportProgress(task, { label: createMessage('time.progress.discovering') });
  if (features) {
    const stream = createTokenStream(view.blocks, view.lexicon, globalSelection);
    const wordIndices = indexLexicon(view.lexicon, globalModel.words);
    return discoverSubstitutions(createRankedFrequencyTable(counts, features), features, stream, wordIndices, task);
  }
  const frequencies = new FrequencyTable(counts);
  const wordIndices = selectFrequentWords(frequencies);
  const words = wordIndices.map((index) => frequencies.words[index]);
  const modelKeys = periods.map(({ modelKey }) => modelKey);
  const neighbours = await new PeriodModels(store, globalKey, modelKeys).findNeighbours(words, settings.energy.k, task);
  return { findings: discoverByEnergy(frequencies, wordIndices, neighbours, settings.energy), control: null };
}

/** The findings, with the parameters of the run and the keys of its other artifacts. */
export const resultStage = defineStage({
  name: 'result',
  version: 1,
  containsText: false,
  getKeyInputs: ({ periods, settings }: Pick<ResultInput, 'periods' | 'settings'>) =>
    addDependencyVersions([getAlignmentKeys(periods), settings], listUpstreamStages(settings)),
  async run(input: ResultInput, task, key): Promise<TimeResult> {
    const { view, settings, epochs, backend, width, periods, leftOut, globalKey, features } = input;
    return {
      key,
      version: APP_VERSION,
      stageVersions: getStageVersions(listRunStages(settings)),
      undated: countUndated(view.corpus),
      corpusKey: view.corpus.key,
      settings,
      epochs,
      backend,
      width,
      periods,
      leftOut,
      globalKey,
      usageKey: frequencyStage.getKey(input),
      analysisKey: features && featuresStage.getKey(input),
      ...(await discoverFindings(input, task)),
    };
  },
});

interface ValidationKeyInput {
  resultKey: string;
  source: ValidationSource;
}

/** The accuracy of a result against a reference file. The key omits the file, so a new file replaces the last one. */
export const validationStage = defineStage({
  name: 'validation',
  version: 1,
  containsText: false,
  getKeyInputs: ({ resultKey, source }: ValidationKeyInput) => [resultKey, source],
  run: ({ source, reader, file }: ValidationKeyInput & { reader: ResultReader; file: InputFile }, task) =>
    (source === 'dictionary' ? validateByDictionary : validateByPairs)(reader, file, task),
});

/** Returns whether a run with `settings` ranks by `RankingFeatures`, as opposed to energy. */
export function needsRankingFeatures({ preset }: TimeSettings): boolean {
  return preset !== 'thesis';
}

function listUpstreamStages(settings: TimeSettings): VersionedStage[] {
  const stages = [periodsStage, modelStage, alignmentStage, frequencyStage];
  return needsRankingFeatures(settings) ? [...stages, featuresStage] : stages;
}

/** Returns the stages of a run with `settings`, in order. */
export function listRunStages(settings: TimeSettings): VersionedStage[] {
  return [...listUpstreamStages(settings), resultStage];
}

export const TIME_STAGES = [
  periodsStage,
  modelStage,
  alignmentStage,
  frequencyStage,
  featuresStage,
  resultStage,
  validationStage,
];
