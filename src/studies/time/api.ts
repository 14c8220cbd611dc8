import { LRUCache } from 'lru-cache';
import { InputError } from '../../core/errors';
import { createMessage, type Message } from '../../core/message';
import { getOrLoad, type PromiseCache } from '../../core/promise-cache';
import type { TaskOptions } from '../../core/task';
import { searchConcordance, type ConcordanceLine } from '../../corpus-stats/concordance';
import { countFrequencies, type QueryFrequencies } from '../../corpus-stats/frequencies';
import type { Corpus } from '../../corpus/corpus';
import type { CorpusView } from '../../corpus/lexicon';
import { filterDocuments, selectPeriods } from '../../corpus/partition';
import type { Period } from '../../corpus/periods';
import type { ImportOptions } from '../../corpus/readers/list-files';
import { selectDocuments } from '../../corpus/selection';
import { getDefaultSpelling, type Spelling } from '../../corpus/spelling';
import { predictBackend, type BackendSelection } from '../../embedding/select-backend';
import type { InputFile } from '../../io/input-file';
import type { Direction } from '../../lexical-change/change-points/trends';
import type { FrequencySeries } from '../../lexical-change/frequency/frequency-series';
import type { Candidate } from '../../lexical-change/ranking/candidate-ranker';
import { MAX_K, type EnergyCosines, type EnergyNeighbour } from '../../lexical-change/ranking/energy';
import type { SemanticShift } from '../../lexical-change/semantic-shift';
import type { Validation } from '../../lexical-change/validation/validate';
import { createKey } from '../../pipeline/artifact';
import type { StudyContext } from '../../pipeline/context';
import type { PartialSettings } from '../../pipeline/settings';
import { listOutdatedStages, listVersionKeys } from '../../pipeline/stage';
import { importCorpus } from '../shared/corpus/import-corpus';
import { openCorpus, requireTexts } from '../shared/corpus/open-corpus';
import { countUndated, createCorpusOverview, type CorpusOverview } from '../shared/corpus/overview';
import { listUnreferencedKeys } from './artifacts';
import { streamAlignmentFrames, type AlignmentFrame } from './result/alignment-frames';
import { projectPeriods, type ProjectedWord } from './result/projection';
import type { TimeResult, ValidationSource } from './result/result';
import { ResultReader } from './result/result-reader';
import {
  estimateMemory,
  estimateSeconds,
  measureTrainingSpeed,
  type MemoryEstimate,
  type RunDescription,
  type RunEstimate,
} from './run/estimate';
import { countCappedTokens, createPeriodPartition, selectUsablePeriods, type PeriodSummary } from './run/periods';
import { runTimeStudy, type TimeProgress } from './run/run-study';
import {
  carryOverSettings,
  createDefaultSettings,
  getBackendOption,
  resolveTimeSettings,
  type SettingsState,
  type TimeSettings,
} from './settings';
import { listRunStages, periodsStage, validationStage } from './stages';
import type { TimeState } from './state';

/** Any subset of the settings. The others come from `preset` and from the corpus. */
export type TimeOptions = PartialSettings<TimeSettings>;

export interface TimeCorpusOverview extends CorpusOverview {
  /** The metadata columns, each with its distinct values. */
  columns: { name: string; values: string[] }[];
  defaults: TimeSettings;
}

export interface TimeConcordanceOptions {
  /** Its spelling, filters and cap apply. */
  settings?: TimeOptions;
  /** Defaults to all documents, dated or not. */
  period?: Period;
  /** The maximum number of lines. Defaults to 20. */
  limit?: number;
}

/** The text of a result's corpus that its run did not use, apart from filtered documents. */
export interface ExcludedText {
  undatedDocumentCount: number;
  /** The number of tokens that `settings.cap` removed. */
  cappedTokenCount: number;
}

export interface StoredValidation {
  validation: Validation;
  /** Whether an earlier version of the validation stage computed it. */
  isOutdated: boolean;
}

/**
 * The time study, for the page, the command line and the library. Methods that take a `corpusKey` need no trained
 * model. Methods that take a `resultKey` query a stored result as it was computed.
 *
 * @example
 * const { corpusKey } = await api.importFiles(files);
 * const result = await api.runStudy(corpusKey, { preset: 'classroom' });
 */
export class TimeApi {
  private readonly views: PromiseCache<CorpusView> = new LRUCache({ max: 1 });
  private readonly summaries: PromiseCache<PeriodSummary[]> = new LRUCache({ max: 1 });
  private readonly corpora: PromiseCache<Corpus> = new LRUCache({ max: 1 });
  private readonly readers: PromiseCache<ResultReader> = new LRUCache({ max: 1 });
  private probeSpeed?: Promise<number>;

  constructor(private readonly context: StudyContext) {}

  /**
   * Reads and stores a corpus. Returns its key and its default settings, or the settings of `previousState` adapted to
   * the new corpus.
   */
  async importFiles(
    files: InputFile[],
    options: ImportOptions = {},
    previousState?: TimeState,
    task: TaskOptions = {},
  ): Promise<{ corpusKey: string } & SettingsState> {
    const previous = previousState?.corpusKey && (await this.context.store.get<Corpus>(previousState.corpusKey));
    const corpus = await importCorpus(this.context.store, files, options, task);
    // In a study that was saved without its texts, the same key held the corpus with its forms in another order.
    for (const cache of [this.corpora, this.views, this.summaries]) cache.clear();
    if (!previous) return { corpusKey: corpus.key, settings: createDefaultSettings(corpus) };
    const { settings, typedKeys } = previousState;
    return { corpusKey: corpus.key, ...carryOverSettings({ settings: settings!, typedKeys }, previous, corpus) };
  }

  /** Returns the index of a stored corpus: its documents, dates, metadata and import report. */
  getCorpus(corpusKey: string): Promise<Corpus> {
    return getOrLoad(this.corpora, corpusKey, () => this.loadArtifact<Corpus>('corpus', corpusKey));
  }

  /** Summarises a corpus under `spelling`, which defaults to that of its detected language. */
  async getCorpusOverview(corpusKey: string, spelling?: Spelling): Promise<TimeCorpusOverview> {
    const corpus = await this.getCorpus(corpusKey);
    const { lexicon } = await this.openView(corpus, spelling ?? getDefaultSpelling(corpus.detectedLanguage));
    return {
      ...createCorpusOverview(corpus, lexicon),
      defaults: createDefaultSettings(corpus),
      columns: corpus.metadata.map(({ name, values }) => ({ name, values })),
    };
  }

  /** Returns the statistics of each period, including those that are too small to train on. */
  async summarizePeriods(
    corpusKey: string,
    options: TimeOptions = {},
    task: TaskOptions = {},
  ): Promise<PeriodSummary[]> {
    const { view, settings } = await this.openWithSettings(corpusKey, options);
    const input = { corpusKey, settings };
    // The page requests the table and the estimate at once, and counting reads the whole corpus.
    return getOrLoad(this.summaries, periodsStage.getKey(input), async () => {
      // Without texts nothing can be recomputed, so the summaries of any version of the stage are used.
      const hasTexts = view.corpus.blockKeys.length > 0;
      const stored = !hasTexts && (await this.findStored<PeriodSummary[]>(listVersionKeys(periodsStage, input)));
      if (stored) return stored.value;
      return periodsStage.loadOrRun(this.context.store, { ...input, view: requireTexts(view) }, task);
    });
  }

  /** Counts each of `patterns` in each period of the corpus. `*` and `?` are wildcards. No minimum count applies. */
  async countFrequencies(
    corpusKey: string,
    patterns: string[],
    options: TimeOptions = {},
    task: TaskOptions = {},
  ): Promise<QueryFrequencies[]> {
    const { view, settings } = await this.openWithSettings(corpusKey, options);
    return countFrequencies(requireTexts(view), createPeriodPartition(view.corpus, settings), patterns, task);
  }

  /** Returns a deterministic sample of the occurrences of `pattern`, in their original spelling and in date order. */
  async findConcordanceLines(
    corpusKey: string,
    pattern: string,
    { settings: options = {}, period, limit }: TimeConcordanceOptions = {},
    task: TaskOptions = {},
  ): Promise<ConcordanceLine[]> {
    const { view, settings } = await this.openWithSettings(corpusKey, options);
    const selection = period
      ? selectPeriods(view.corpus, [period], settings)
      : selectDocuments(view.corpus, filterDocuments(view.corpus, settings), settings.cap ?? Infinity);
    return searchConcordance(requireTexts(view), pattern, { selection, limit }, task);
  }

  /** Returns the backend that a run would use, without calibrating the GPU. */
  async getExpectedBackend(
    settings: Pick<TimeSettings, 'backend' | 'repeatable'>,
  ): Promise<BackendSelection & { threadCount: number }> {
    const { runtime } = this.context;
    return { ...(await predictBackend(runtime, getBackendOption(settings))), threadCount: runtime.threadCount };
  }

  /** Estimates the peak memory of a run, and proposes smaller settings if it exceeds the budget. */
  async estimateMemory(corpusKey: string, options: TimeOptions = {}): Promise<MemoryEstimate> {
    return estimateMemory(this.context.runtime, await this.describeRun(corpusKey, options));
  }

  /** Returns `estimateMemory` with the estimated duration. The first call trains for half a second to measure speed. */
  async estimateRun(corpusKey: string, options: TimeOptions = {}): Promise<RunEstimate> {
    const { runtime } = this.context;
    const run = await this.describeRun(corpusKey, options);
    const probeSpeed = await (this.probeSpeed ??= measureTrainingSpeed(runtime));
    const seconds = estimateSeconds(runtime, run, await this.getExpectedBackend(run.settings), probeSpeed);
    return { ...estimateMemory(runtime, run), seconds };
  }

  /** Trains and aligns the models, and finds substitutions. Stored stages and checkpoints are reused. */
  async runStudy(
    corpusKey: string,
    options: TimeOptions = {},
    task: TaskOptions<TimeProgress> = {},
  ): Promise<TimeResult> {
    const { view, settings } = await this.openWithSettings(corpusKey, options);
    return runTimeStudy(this.context, requireTexts(view), settings, task);
  }

  /** Deletes replaced corpora, earlier runs and unfinished runs. `state` must be stored, and no run may be active. */
  async deleteUnreferenced(state: TimeState): Promise<void> {
    const keys = await listUnreferencedKeys(this.context.store, state);
    await this.context.onBeforeDelete?.(keys);
    for (const key of keys) await this.context.store.delete(key);
  }

  async getResult(resultKey: string): Promise<TimeResult> {
    return (await this.openReader(resultKey)).result;
  }

  /** Returns a notice if a stage that computed the result now has a higher version, and otherwise `undefined`. */
  async describeNewerMethod(resultKey: string): Promise<Message | undefined> {
    const { settings, stageVersions } = await this.getResult(resultKey);
    const stages = listOutdatedStages(listRunStages(settings), stageVersions);
    return stages.length > 0 ? createMessage('common.newerMethod', { stages }) : undefined;
  }

  async countExcludedText(resultKey: string): Promise<ExcludedText> {
    const { corpusKey, periods, settings } = await this.getResult(resultKey);
    const corpus = await this.getCorpus(corpusKey);
    return {
      undatedDocumentCount: countUndated(corpus),
      cappedTokenCount: countCappedTokens(corpus, periods, settings),
    };
  }

  /** Returns rates with 95% intervals for the words of the result's vocabulary. Unlike `countFrequencies`, needs no text. */
  async getFrequencies(resultKey: string, patterns: string[]): Promise<FrequencySeries[]> {
    return (await this.openReader(resultKey)).getFrequencies(patterns);
  }

  /** Returns the `MAX_K` nearest neighbours of `word` in each period. */
  async findNeighbours(resultKey: string, word: string): Promise<EnergyNeighbour[][]> {
    return (await (await this.openReader(resultKey)).findEnergyNeighbours([word], MAX_K))[0];
  }

  /** Returns the ten likeliest successors (`forwards`) or predecessors (`backwards`) of each of `words`. */
  async rankCandidates(resultKey: string, words: string[], direction: Direction = 'forwards'): Promise<Candidate[][]> {
    return (await this.openReader(resultKey)).rankCandidates(words, direction);
  }

  /** Returns the cosines of two words in each period, or null where one has no vector. */
  async computeCosines(resultKey: string, firstWord: string, secondWord: string): Promise<(EnergyCosines | null)[]> {
    return (await this.openReader(resultKey)).computeCosines(firstWord, secondWord);
  }

  /** Returns the words whose early and late contexts differ most. Throws under the preset `thesis`. */
  async findSemanticShifts(resultKey: string): Promise<SemanticShift[]> {
    return (await this.openReader(resultKey)).findSemanticShifts();
  }

  /** Projects `words` and the most frequent words of the given periods onto two principal axes of the aligned space. */
  async projectWords(resultKey: string, periodIndices: number[], words: string[]): Promise<ProjectedWord[]> {
    const reader = await this.openReader(resultKey);
    const normalizedWords = words.map((word) => reader.normalizeWord(word));
    return projectPeriods(this.context.store, reader.result, periodIndices, normalizedWords);
  }

  /** Reports the first period before alignment and, given a `seed`, after each round of a new adversarial alignment. */
  async traceAdversarialAlignment(
    resultKey: string,
    seed: number | null,
    onFrame: (frame: AlignmentFrame) => void,
    task: TaskOptions = {},
  ): Promise<void> {
    return streamAlignmentFrames(this.context, await this.getResult(resultKey), seed, onFrame, task);
  }

  /** Scores a result against a reference `file`. The validation is stored, and replaces the last one of its `source`. */
  async validateResult(
    resultKey: string,
    source: ValidationSource,
    file: InputFile,
    task: TaskOptions = {},
  ): Promise<Validation> {
    const input = { resultKey, source, file, reader: await this.openReader(resultKey) };
    const key = validationStage.getKey(input);
    const validation = await validationStage.run(input, task, key);
    await this.context.store.put(key, validation);
    return validation;
  }

  /** Returns the last validation of a result against `source`, or `undefined` if there is none. */
  async getValidation(resultKey: string, source: ValidationSource): Promise<StoredValidation | undefined> {
    const stored = await this.findStored<Validation>(listVersionKeys(validationStage, { resultKey, source }));
    return stored && { validation: stored.value, isOutdated: stored.index > 0 };
  }

  /** Returns the value of the first of `keys` that is stored, and the index of that key. */
  private async findStored<Value>(keys: string[]): Promise<{ value: Value; index: number } | undefined> {
    for (const [index, key] of keys.entries()) {
      const value = await this.context.store.get<Value>(key);
      if (value !== undefined) return { value, index };
    }
    return undefined;
  }

  private async loadArtifact<Value>(kind: 'corpus' | 'result', key: string): Promise<Value> {
    const value = String(key).startsWith(`${kind}/`) ? await this.context.store.get<Value>(key) : undefined;
    if (value === undefined) throw new InputError('time.errors.unknownKey', { name: `${kind}Key`, key: String(key) });
    return value;
  }

  private openView(corpus: Corpus, spelling: Spelling): Promise<CorpusView> {
    return getOrLoad(this.views, createKey(corpus.key, spelling), async () =>
      openCorpus(this.context.store, corpus, spelling),
    );
  }

  /** Completes and validates `options`, and opens the corpus under the resulting spelling. */
  private async openWithSettings(corpusKey: string, options: TimeOptions): Promise<Omit<RunDescription, 'periods'>> {
    const corpus = await this.getCorpus(corpusKey);
    const settings = resolveTimeSettings(corpus, options);
    return { view: await this.openView(corpus, settings.spelling), settings };
  }

  private async describeRun(corpusKey: string, options: TimeOptions): Promise<RunDescription> {
    const { view, settings } = await this.openWithSettings(corpusKey, options);
    return {
      view,
      settings,
      periods: selectUsablePeriods(view.corpus, await this.summarizePeriods(corpusKey, settings)),
    };
  }

  private openReader(resultKey: string): Promise<ResultReader> {
    return getOrLoad(
      this.readers,
      resultKey,
      async () => new ResultReader(this.context.store, await this.loadArtifact<TimeResult>('result', resultKey)),
    );
  }
}
