import { mean, range } from '../numeric/statistics';
import { splitOccurrences, type Profiles } from './context-features/profiles';
import { createProperNounTest } from './discovery/classify-pair';
import type { FrequencyTable } from './frequency/frequency-table';

/** The number of words of similar sample size against which a self-similarity is standardized. */
const REFERENCE_WORD_COUNT = 200;
const MIN_WORD_LENGTH = 3;

export interface SemanticShift {
  word: string;
  /** The first period of the word's late occurrences. */
  splitPeriod: number;
  /** The cosine between its early and its late profile. */
  similarity: number;
  /** The number of standard deviations by which `similarity` is below the mean of words of similar sample size. */
  zScore: number;
}

/**
 * Returns the `limit` words whose contexts changed most, by descending `zScore`. Proper nouns and words of under three
 * letters are excluded. Standardizing by effective sample size removes the bias towards rare words, whose profiles are noisy.
 */
export function rankSemanticShifts(
  frequencies: FrequencyTable,
  { splitWords, selfSimilarities }: Profiles,
  limit: number,
): SemanticShift[] {
  const isProperNoun = createProperNounTest(frequencies);
  const splits = Array.from(splitWords, (word) => splitOccurrences(frequencies, word));
  const sampleSizes = splits.map(({ minCount }, row) => minCount / frequencies.dispersions[splitWords[row]]);
  const rows = range(splitWords.length)
    .filter((row) => !isProperNoun(splitWords[row]) && frequencies.words[splitWords[row]].length >= MIN_WORD_LENGTH)
    .sort((a, b) => sampleSizes[a] - sampleSizes[b]);
  const similarities = Float32Array.from(rows, (row) => selfSimilarities[row]);
  return rows
    .map((row, index) => {
      const windowStart = Math.max(0, Math.min(index - REFERENCE_WORD_COUNT / 2, rows.length - REFERENCE_WORD_COUNT));
      const reference = similarities.subarray(windowStart, windowStart + REFERENCE_WORD_COUNT);
      const expected = mean(reference);
      const standardDeviation = Math.sqrt(mean(reference.map((value) => (value - expected) ** 2))) || 1;
      const similarity = similarities[index];
      return {
        word: frequencies.words[splitWords[row]],
        splitPeriod: splits[row].splitPeriod,
        similarity,
        zScore: (expected - similarity) / standardDeviation,
      };
    })
    .sort((a, b) => b.zScore - a.zScore)
    .slice(0, limit);
}
