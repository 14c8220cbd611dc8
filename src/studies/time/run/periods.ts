import { InputError } from '../../../core/errors';
import type { TaskOptions } from '../../../core/task';
import { getYearRange, type Corpus } from '../../../corpus/corpus';
import type { CorpusView, Lexicon } from '../../../corpus/lexicon';
import { partitionByPeriod, type DocumentGroup, type Partition } from '../../../corpus/partition';
import { formatPeriod, resolvePeriods, type Period } from '../../../corpus/periods';
import { countWords, createTokenStream } from '../../../corpus/token-stream';
import { MIN_VOCABULARY_SIZE } from '../../../embedding/vocabulary';
import { describeFiles } from '../../../io/input-file';
import { sum } from '../../../numeric/statistics';
import type { TimeSettings } from '../settings';

export const MIN_PERIOD_WORDS = 2000;
const MAX_PERIODS = 120;
/** In a period with fewer tokens, only the most frequent words get reliable vectors. */
export const SMALL_PERIOD_WORDS = 100_000;

/** The statistics of one period. The field names are stored. */
export interface PeriodSummary extends Period {
  label: string;
  /** The number of documents that contribute tokens. */
  documents: number;
  /** The number of tokens. */
  tokens: number;
  /** The number of distinct words that reach the minimum count. */
  vocabulary: number;
  /** The mean token length in code points. Null for an empty period. */
  meanLength: number | null;
  /** Whether it has enough text to train on. */
  usable: boolean;
}

/** Partitions `corpus` by the periods, filters and cap of `settings`. Throws if it is undated or has too many periods. */
export function createPeriodPartition(corpus: Corpus, settings: TimeSettings): Partition<DocumentGroup & Period> {
  if (!getYearRange(corpus)) throw new InputError('time.errors.undated', { files: describeFiles(corpus.files) });
  const periods = resolvePeriods(settings.periods, corpus.documentYears);
  if (periods.length > MAX_PERIODS) {
    throw new InputError('time.errors.tooManyPeriods', { periodCount: periods.length, max: MAX_PERIODS });
  }
  return partitionByPeriod(corpus, periods, settings);
}

/** Returns the number of tokens that `settings.cap` removes from the documents of `periods`. */
export function countCappedTokens(corpus: Corpus, periods: Period[], settings: TimeSettings): number {
  const { cap } = settings;
  if (cap === null) return 0;
  const documents = partitionByPeriod(corpus, periods, settings).groups.flatMap((group) => group.documents);
  const starts = corpus.documentStarts;
  return sum(documents.map((document) => Math.max(0, starts[document + 1] - starts[document] - cap)));
}

function countVocabulary(counts: Uint32Array, minCount: number): number {
  return counts.reduce((wordCount, count) => wordCount + Number(count >= minCount), 0);
}

/** Returns a summary of each group of `createPeriodPartition`. Reads all selected tokens. */
export async function computePeriodSummaries(
  { corpus, lexicon, blocks }: CorpusView,
  settings: TimeSettings,
  task: TaskOptions = {},
): Promise<PeriodSummary[]> {
  const { groups } = createPeriodPartition(corpus, settings);
  // Without its low surrogates, the length of a string is its number of code points.
  const wordLengths = Uint8Array.from(lexicon.words, (word) => word.replace(/[\udc00-\udfff]/g, '').length);
  const summaries: PeriodSummary[] = [];
  for (const { from, to, label, selection } of groups) {
    const counts = await countWords(createTokenStream(blocks, lexicon, selection), lexicon, task);
    const tokens = sum(counts);
    const vocabulary = countVocabulary(counts, settings.minCount);
    const totalLength = counts.reduce((total, count, wordId) => total + count * wordLengths[wordId], 0);
    summaries.push({
      from,
      to,
      label,
      documents: new Set(selection.flatMap(({ ranges }) => ranges.map(({ document }) => document))).size,
      tokens,
      vocabulary,
      meanLength: tokens > 0 ? totalLength / tokens : null,
      usable: tokens >= MIN_PERIOD_WORDS && vocabulary >= MIN_VOCABULARY_SIZE,
    });
  }
  return summaries;
}

/** Returns the usable periods among `summaries`. If there are fewer than two, throws an `InputError` with the cause. */
export function selectUsablePeriods(corpus: Corpus, summaries: PeriodSummary[]): PeriodSummary[] {
  const usablePeriods = summaries.filter(({ usable }) => usable);
  if (usablePeriods.length >= 2) return usablePeriods;
  const { first, last } = getYearRange(corpus)!;
  const years = formatPeriod({ from: first, to: last });
  const files = describeFiles(corpus.files);
  const unusablePeriod = summaries.find(({ usable }) => !usable);
  if (!unusablePeriod) throw new InputError('time.errors.onePeriod', { files, years });
  const { label, tokens } = unusablePeriod;
  if (tokens === 0) throw new InputError('time.errors.emptyPeriod', { files, label, years });
  const limits = { minTokens: MIN_PERIOD_WORDS, minVocabulary: MIN_VOCABULARY_SIZE };
  throw new InputError('time.errors.smallPeriod', { files, label, tokens, ...limits });
}

export interface ModelSize {
  /** The number of training tokens. */
  tokens: number;
  /** The estimated vocabulary size. */
  words: number;
}

/** The exponent of Heaps' law: vocabulary size is proportional to text length to this power. */
const HEAPS_EXPONENT = 0.6;

/**
 * Returns the size of the global model, followed by that of each period's model, at the minimum count `minCount`.
 * `summaryMinCount` is the minimum count with which `periods` were summarised.
 */
export function estimateModelSizes(
  { counts }: Lexicon,
  periods: PeriodSummary[],
  summaryMinCount: number,
  minCount = summaryMinCount,
): ModelSize[] {
  const summaryVocabularySize = countVocabulary(counts, summaryMinCount);
  const vocabularySize = countVocabulary(counts, minCount);
  const totalTokens = sum(periods.map(({ tokens }) => tokens));
  return [
    { tokens: totalTokens, words: vocabularySize * (totalTokens / sum(counts)) ** HEAPS_EXPONENT },
    ...periods.map(({ tokens, vocabulary }) => ({
      tokens,
      words: (vocabulary * vocabularySize) / summaryVocabularySize,
    })),
  ];
}
