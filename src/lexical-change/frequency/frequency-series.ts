import { findMatchingWords } from '../../corpus-stats/query';
import { FrequencyTable, getWordBins, type BinnedCounts } from './frequency-table';

const Z_95 = 1.96;

export interface PeriodFrequency {
  count: number;
  /** Occurrences per million tokens. */
  rate: number;
  /** The lower bound of the 95% confidence interval of `rate`. */
  low: number;
  /** The upper bound of that interval. */
  high: number;
}

export interface FrequencySeries {
  pattern: string;
  /** The words that match `pattern`, by descending frequency. */
  words: string[];
  byPeriod: PeriodFrequency[];
}

/**
 * Returns the pooled frequency, per period, of the words that match the wildcard `pattern`. The interval is the score
 * interval of a Poisson count, with the variance multiplied by the dispersion.
 */
export function computeFrequencySeries(binned: BinnedCounts, pattern: string): FrequencySeries {
  const matchingWords = findMatchingWords(binned.words, pattern);
  const binCounts = new Uint32Array(binned.binTokens.length);
  for (const word of matchingWords) getWordBins(binned, word).forEach((count, bin) => (binCounts[bin] += count));
  const pooled = new FrequencyTable({ ...binned, words: [pattern], binCounts });
  const scaledZSquared = Z_95 ** 2 * (pooled.dispersions[0] || 1);
  return {
    pattern,
    words: matchingWords.map((word) => binned.words[word]),
    byPeriod: pooled.tokenCounts.map((tokenCount, period) => {
      const count = pooled.getCounts(0)[period];
      const center = count + scaledZSquared / 2;
      const halfWidth = Math.sqrt(scaledZSquared * (count + scaledZSquared / 4));
      const perMillion = 1e6 / tokenCount;
      return {
        count,
        rate: count * perMillion,
        low: Math.max(0, center - halfWidth) * perMillion,
        high: (center + halfWidth) * perMillion,
      };
    }),
  };
}
