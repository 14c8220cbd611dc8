import type { SubstitutionPair } from '../finding';
import type { FrequencyTable } from '../frequency/frequency-table';

/** The values of k for which top-k accuracy is reported. */
export const ACCURACY_CUTOFFS = [1, 5, 10] as const;
/** A word is attested in a period if it has at least this many occurrences there. */
const MIN_ATTESTED_COUNT = 20;

/** Returns the 1-based rank of the first of `candidates` that is in `correctWords`, or null if none is. */
export function findFirstCorrectRank(candidates: { word: string }[], correctWords: Set<string>): number | null {
  return candidates.findIndex(({ word }) => correctWords.has(word)) + 1 || null;
}

/** Returns, for each of `ACCURACY_CUTOFFS`, the fraction of `ranks` that do not exceed it. A null rank is a miss. */
export function computeTopKAccuracies(ranks: (number | null)[]): number[] {
  return ACCURACY_CUTOFFS.map((k) => ranks.filter((rank) => rank !== null && rank <= k).length / (ranks.length || 1));
}

/** Returns the new words by old word, over the `pairs` whose new word is attested in a later period than the old. */
export function selectTestablePairs(frequencies: FrequencyTable, pairs: SubstitutionPair[]): Map<string, Set<string>> {
  const getAttestation = (word: string): boolean[] => {
    const index = frequencies.getWordIndex(word);
    return index === undefined ? [] : Array.from(frequencies.getCounts(index), (count) => count >= MIN_ATTESTED_COUNT);
  };
  const newWordsByOldWord = new Map<string, Set<string>>();
  for (const pair of pairs) {
    const firstPeriod = getAttestation(pair.old).indexOf(true);
    if (firstPeriod >= 0 && getAttestation(pair.new).lastIndexOf(true) > firstPeriod)
      newWordsByOldWord.set(pair.old, (newWordsByOldWord.get(pair.old) ?? new Set()).add(pair.new));
  }
  return newWordsByOldWord;
}
