import { InputError } from '../../core/errors';
import type { TaskOptions } from '../../core/task';
import type { Comparison } from '../../dialectometry/comparison';
import { toNewick } from '../../dialectometry/exchange/phylogeny';
import { readCoordinates } from '../../dialectometry/exchange/read-coordinates';
import { readDistanceMatrix, type NamedMatrix } from '../../dialectometry/exchange/read-matrix';
import { computeMantelTest } from '../../dialectometry/mantel';
import { pairWithGeography, pairWithReference, type PairedDistances } from '../../dialectometry/paired-distances';
import type { InputFile } from '../../io/input-file';
import { findDistinctiveSequences, type DistinctiveSequence } from '../../language-distance/distinctive-sequences';
import type { ErrorRates } from '../../language-distance/error-rate/error-rates';
import {
  identifyVariety,
  scorePassage,
  type Identification,
  type PassageScore,
} from '../../language-distance/perplexity/identification';
import { computeIdentificationAccuracy } from '../../language-distance/perplexity/measure';
import type { ConventionName } from '../../language-distance/transcription/conventions';
import { findGraphemeKey } from '../../language-distance/transcription/edits';
import { computeGraphemeInventory, type InventoryEntry } from '../../language-distance/transcription/inventory';
import type { Alphabet } from '../../language-distance/transcription/transcriber';
import type { StudyContext } from '../../pipeline/context';
import { validateSettings } from '../../pipeline/settings';
import { findStoredArtifacts } from './artifacts';
import type { CorrelationTest, PlaceReport } from './exports';
import { PLACE_SETTINGS } from './settings';
import { comparisonStage, errorRatesStage, type StageInput } from './stages';
import { getSampleNames, type ComparisonInput, type PlaceState, type Sample } from './state';
import { importSamples, type SampleImport, type SampleImportOptions, type SampleSource } from './texts/import-samples';
import { deleteUnusedTexts } from './texts/text-store';
import { TranscriptCache } from './texts/transcript-cache';
import { hasEqualLineCounts } from './warnings';

export interface LoadedComparison {
  comparison: Comparison;
  /** Whether an older version of the method computed it. `compareVarieties` applies the current one. */
  isOutdated: boolean;
  /** Whether the texts are stored, without which it cannot be recomputed. */
  hasTexts: boolean;
}

/** The optional parts of a `PlaceReport`. */
export interface ReportExtras {
  errorRates?: ErrorRates;
  identification?: Identification;
}

/**
 * The operations of a place study. It holds no study state: each method takes the state that it needs and leaves it
 * unchanged. Texts and results are kept in `context.store`. A variety is identified by its index in `samples`.
 */
export class PlaceApi {
  private readonly transcriptCache: TranscriptCache;

  constructor(private readonly context: StudyContext) {
    this.transcriptCache = new TranscriptCache(context.store);
  }

  /**
   * Stores the texts of `sources`, and returns `existing` with one new sample per text. An archive stands for its
   * files. A file that cannot be read is reported in `rejected`, and the others are still added.
   */
  addSamples(
    sources: SampleSource[],
    existing: Sample[] = [],
    options: SampleImportOptions = {},
    task: TaskOptions = {},
  ): Promise<SampleImport> {
    return importSamples(this.context.store, sources, existing, options, task);
  }

  /** Deletes the text of each of `removed`, unless one of `remaining` has the same text. */
  deleteUnusedTexts(removed: Sample[], remaining: Sample[]): Promise<void> {
    return deleteUnusedTexts(this.context.store, removed, remaining);
  }

  /** Returns `samples` with the coordinates from the table in `file`, and the names that the table lacks. */
  async importCoordinates(
    file: InputFile,
    samples: Sample[],
  ): Promise<{ samples: Sample[]; unmatchedNames: string[] }> {
    const names = getSampleNames(samples);
    const coordinates = await readCoordinates(file, names);
    return {
      samples: samples.map((sample, index) => ({ ...sample, place: coordinates[index] ?? sample.place })),
      unmatchedNames: names.filter((_, index) => !coordinates[index]),
    };
  }

  /** Returns the distances among `samples` in the table in `file`, for `PlaceState.reference`. */
  readReferenceMatrix(file: InputFile, samples: Sample[]): Promise<NamedMatrix> {
    return readDistanceMatrix(file, getSampleNames(samples));
  }

  /** Returns the comparison of `input` by the current method. It is computed once, and then loaded from the store. */
  async compareVarieties(input: ComparisonInput, task: TaskOptions = {}): Promise<Comparison> {
    return comparisonStage.loadOrRun(this.context.store, this.createStageInput(input), task);
  }

  /** Returns the stored comparison of `input`, whichever version of the method computed it. Computes it if there is none. */
  async loadComparison(input: ComparisonInput, task: TaskOptions = {}): Promise<LoadedComparison> {
    const { store } = this.context;
    const { comparison: reference, hasTexts } = await findStoredArtifacts(store, input);
    const stored = reference && (await store.get<Comparison>(reference.key));
    if (stored) return { comparison: stored, isOutdated: reference.isOutdated, hasTexts };
    return { comparison: await this.compareVarieties(input, task), isOutdated: false, hasTexts };
  }

  /**
   * Returns the word and character error rates of `input`, whose texts must have equal line counts. Without the
   * texts, it returns the stored rates, whichever version of the method computed them.
   */
  async computeErrorRates(input: ComparisonInput, task: TaskOptions = {}): Promise<ErrorRates> {
    if (!hasEqualLineCounts(input.samples)) {
      const lineCounts = input.samples.map(({ name, lines }) => `${name} ${lines}`);
      throw new InputError('place.errors.notAligned', { lineCounts });
    }
    const { store } = this.context;
    const { errorRates: reference, hasTexts } = await findStoredArtifacts(store, input);
    const stored = reference && !hasTexts ? await store.get<ErrorRates>(reference.key) : undefined;
    return stored ?? errorRatesStage.loadOrRun(store, this.createStageInput(input), task);
  }

  /** Returns the Mantel test of `paired`, or undefined if either of its matrices is constant. */
  async testCorrelation(paired: PairedDistances, seed: number): Promise<CorrelationTest | undefined> {
    const result = computeMantelTest(paired.linguistic, paired.other, seed);
    return result && { ...result, omitted: paired.omittedNames };
  }

  /** Returns the summary of `comparison`, with its Mantel tests, as plain data. */
  async createReport(
    state: PlaceState,
    comparison: Comparison,
    { errorRates, identification }: ReportExtras = {},
  ): Promise<PlaceReport> {
    const { samples, settings } = state;
    const { perplexity, distance, interval, tree, confusion, backend } = comparison;
    const names = getSampleNames(samples);
    const reference = pairWithReference(state, distance);
    return {
      varieties: names,
      perplexity,
      distance,
      interval,
      tree: toNewick(tree, names),
      places: samples.map(({ place }) => place ?? null),
      mantel: {
        geography: await this.testCorrelation(pairWithGeography(state, distance), settings.seed),
        against: reference && (await this.testCorrelation(reference, settings.seed)),
      },
      accuracy: confusion && computeIdentificationAccuracy(confusion),
      errorRates,
      nearest: identification?.ranking.map(({ variety, perplexity }) => ({ variety: names[variety], perplexity })),
      backend,
    };
  }

  /** Ranks the varieties by the perplexity of their models on the unlabelled `text`. */
  async identifyVariety(input: ComparisonInput, text: string, task: TaskOptions = {}): Promise<Identification> {
    return identifyVariety(await this.transcriptCache.getModels(input, task), input.settings.alphabet, text, task);
  }

  /** Returns the surprisal of held-out passage `passageIndex` of variety `textIndex` under the model of `modelIndex`. */
  async scorePassage(
    input: ComparisonInput,
    modelIndex: number,
    textIndex: number,
    passageIndex = 0,
  ): Promise<PassageScore> {
    return scorePassage(await this.transcriptCache.getModels(input), modelIndex, textIndex, passageIndex);
  }

  /** Returns two lists: the sequences that are most typical of `first` relative to `second`, and the reverse. */
  async findDistinctiveSequences(first: Sample, second: Sample, alphabet: Alphabet): Promise<DistinctiveSequence[][]> {
    return findDistinctiveSequences([
      await this.transcriptCache.getTranscript(first, alphabet),
      await this.transcriptCache.getTranscript(second, alphabet),
    ]);
  }

  /** Returns the orthographic conventions detected in `sample`, and its graphemes with their transcriptions. */
  async getGraphemeInventory(
    sample: Sample,
    alphabet: Alphabet,
  ): Promise<{ conventions: ConventionName[]; entries: InventoryEntry[] }> {
    const transcript = await this.transcriptCache.getTranscript(sample, alphabet);
    return { conventions: transcript.transcriber.conventions, entries: computeGraphemeInventory(transcript) };
  }

  /** Returns the key for an edit of the grapheme `letters`. Throws if that edit would change no word of `sample`. */
  async resolveGraphemeKey(sample: Sample, alphabet: Alphabet, letters: string): Promise<string> {
    const transcript = await this.transcriptCache.getTranscript(sample, alphabet);
    const key = findGraphemeKey(transcript, alphabet, sample.edits[alphabet] ?? [], letters);
    if (key === undefined) throw new InputError('place.errors.unusedGrapheme', { letters, name: sample.name });
    return key;
  }

  private createStageInput({ samples, settings }: ComparisonInput): StageInput {
    validateSettings(PLACE_SETTINGS, settings);
    return { samples, settings, transcriptCache: this.transcriptCache, runtime: this.context.runtime };
  }
}
