import { range } from '../../numeric/statistics';
import { findOrderChanges } from '../change-points/segmentation';
import type { Finding } from '../finding';
import type { FrequencyTable } from '../frequency/frequency-table';
import { rankByEnergy, type EnergyNeighbour, type EnergySettings } from '../ranking/energy';

/** The minimum relative frequency of a query word in Almahdi (2020). */
export const MIN_QUERY_PROBABILITY = 1e-4;

/** Returns the indices of the words that reach `MIN_QUERY_PROBABILITY` in some period. */
export function selectFrequentWords(frequencies: FrequencyTable): number[] {
  return range(frequencies.words.length).filter((word) =>
    frequencies
      .getCounts(word)
      .some((count, period) => count >= MIN_QUERY_PROBABILITY * frequencies.tokenCounts[period]),
  );
}

/**
 * Pairs each of `queryWords` with its highest-energy candidate whose counts change order with its own. `neighbours` is
 * indexed by query and then by period. Returns one finding per pair, by descending energy.
 */
export function discoverByEnergy(
  frequencies: FrequencyTable,
  queryWords: number[],
  neighbours: EnergyNeighbour[][][],
  settings: EnergySettings,
): Finding[] {
  const findingByPair = new Map<string, Finding>();
  queryWords.forEach((queryWord, index) => {
    const candidates = rankByEnergy(neighbours[index], settings);
    const queryCounts = frequencies.getCounts(queryWord);
    for (const candidate of candidates) {
      const candidateCounts = frequencies.getCounts(frequencies.getWordIndex(candidate.word)!);
      const switches = findOrderChanges(queryCounts, candidateCounts);
      if (switches.length === 0) continue;
      const [switchPeriod] = switches;
      const query = frequencies.words[queryWord];
      const isQueryNew = queryCounts[switchPeriod] > candidateCounts[switchPeriod];
      const pair = isQueryNew ? { old: candidate.word, new: query } : { old: query, new: candidate.word };
      const pairKey = `${pair.old} ${pair.new}`;
      // The same pair may have been found with its other word as the query.
      const previous = findingByPair.get(pairKey);
      findingByPair.set(pairKey, {
        ...pair,
        kind: 'replacement',
        score: Math.max(candidate.energy, previous?.score ?? -Infinity),
        switchPeriod,
        switches,
        forms: [],
        onlyCandidate: candidates.length === 1 || previous?.onlyCandidate === true,
      });
      break;
    }
  });
  return [...findingByPair.values()].sort((a, b) => b.score - a.score);
}
