import { sum } from '../../numeric/statistics';

/**
 * Word counts by bin. The documents of each period are divided among several bins, so that the variance between bins
 * estimates how unevenly a word is distributed over documents. Stored as the `usage` artifact.
 */
export interface BinnedCounts {
  /** By descending frequency. Throughout `lexical-change`, a numeric `word` is an index into this array. */
  words: string[];
  /** Period `p` has the bins from `binStarts[p]` up to but excluding `binStarts[p + 1]`. */
  binStarts: number[];
  /** The number of tokens in each bin. */
  binTokens: number[];
  /** Row-major, words × bins. */
  binCounts: Uint32Array;
  /** For each word, the fraction of its occurrences that are capitalized, excluding those that start a sentence. */
  capitalShares: Float32Array;
}

/** Returns a view of `binned` with only its `wordCount` most frequent words. */
export function truncateVocabulary(binned: BinnedCounts, wordCount: number): BinnedCounts {
  return {
    ...binned,
    words: binned.words.slice(0, wordCount),
    binCounts: binned.binCounts.subarray(0, wordCount * binned.binTokens.length),
  };
}

/** Returns a view of the counts of `word` in every bin. */
export function getWordBins({ binCounts, binTokens }: BinnedCounts, word: number): Uint32Array {
  return binCounts.subarray(word * binTokens.length, (word + 1) * binTokens.length);
}

/** Each word's count per period and its dispersion, aggregated from `binned`. */
export class FrequencyTable {
  readonly words: string[];
  readonly periodCount: number;
  /** The number of tokens in each period. */
  readonly tokenCounts: number[];
  /** For each word, the ratio of the variance of its bin counts to that of a Poisson count; at least 1. */
  readonly dispersions: Float32Array;
  /** Row-major, words × periods. */
  private readonly counts: Float64Array;
  private readonly indexByWord: Map<string, number>;

  constructor(readonly binned: BinnedCounts) {
    const { words, binStarts, binTokens } = binned;
    this.words = words;
    this.indexByWord = new Map(words.map((word, index) => [word, index]));
    this.periodCount = binStarts.length - 1;
    this.tokenCounts = binStarts.slice(1).map((end, period) => sum(binTokens.slice(binStarts[period], end)));
    this.counts = new Float64Array(words.length * this.periodCount);
    this.dispersions = Float32Array.from(words, (_, word) => this.aggregateBins(word));
  }

  getWordIndex(word: string): number | undefined {
    return this.indexByWord.get(word);
  }

  /** Returns a view of the counts of `word` in every period. */
  getCounts(word: number): Float64Array {
    return this.counts.subarray(word * this.periodCount, (word + 1) * this.periodCount);
  }

  getTotalCount(word: number): number {
    return sum(this.getCounts(word));
  }

  /** Returns the occurrences per token in the periods from `start` up to but excluding `end`, with 0.5 added to the count. */
  getSmoothedRate(word: number, start: number, end: number): number {
    let [count, tokenCount] = [0.5, 0];
    for (let period = start; period < end; period++) {
      count += this.counts[word * this.periodCount + period];
      tokenCount += this.tokenCounts[period];
    }
    return count / tokenCount;
  }

  /** Writes the period counts of `word`, and returns its dispersion. */
  private aggregateBins(word: number): number {
    const { binStarts, binTokens } = this.binned;
    const bins = getWordBins(this.binned, word);
    const counts = this.getCounts(word);
    let variance = 0;
    for (let period = 0; period < this.periodCount; period++) {
      const [start, end] = [binStarts[period], binStarts[period + 1]];
      for (let bin = start; bin < end; bin++) counts[period] += bins[bin];
      const rate = counts[period] / this.tokenCounts[period];
      const besselCorrection = (end - start) / Math.max(1, end - start - 1);
      for (let bin = start; bin < end; bin++) variance += besselCorrection * (bins[bin] - rate * binTokens[bin]) ** 2;
    }
    return Math.max(1, variance / sum(counts));
  }
}
