import { computeGSquared } from '../../numeric/statistics';
import type { FrequencyTable } from '../frequency/frequency-table';

/** The direction of time: `forwards` finds successors, and `backwards` finds predecessors by the same rules. */
export type Direction = 'forwards' | 'backwards';

/**
 * Each word's rise: the run of consecutive periods whose relative frequency exceeds that of all earlier periods with
 * the highest G². Arrays are indexed by word. `logRatio` and `gSquared` are negative for a word that only falls.
 */
export interface Rises {
  /** The natural log of the ratio of the run's relative frequency to the earlier one. */
  logRatio: Float32Array;
  /** The signed G² of that difference, divided by the word's dispersion. */
  gSquared: Float32Array;
  /** The natural log of the run's relative frequency. */
  logRate: Float32Array;
}

function findRisesInDirection(frequencies: FrequencyTable, direction: Direction): Rises {
  const { words, periodCount, dispersions } = frequencies;
  const rises = {
    logRatio: new Float32Array(words.length),
    gSquared: new Float32Array(words.length).fill(-Infinity),
    logRate: new Float32Array(words.length),
  };
  const orderPeriods = <Values extends { toReversed(): Values }>(values: Values): Values =>
    direction === 'forwards' ? values : values.toReversed();
  const tokenCounts = orderPeriods(frequencies.tokenCounts);
  for (let word = 0; word < words.length; word++) {
    const counts = orderPeriods(frequencies.getCounts(word));
    let [earlierCount, earlierTokens] = [0, 0];
    for (let start = 1; start < periodCount; start++) {
      earlierCount += counts[start - 1];
      earlierTokens += tokenCounts[start - 1];
      let [runCount, runTokens] = [0, 0];
      for (let last = start; last < periodCount; last++) {
        runCount += counts[last];
        runTokens += tokenCounts[last];
        const sign = Math.sign(runCount / runTokens - earlierCount / earlierTokens);
        const gSquared = (sign * computeGSquared(earlierCount, earlierTokens, runCount, runTokens)) / dispersions[word];
        if (gSquared <= rises.gSquared[word]) continue;
        rises.gSquared[word] = gSquared;
        rises.logRate[word] = Math.log((runCount + 0.5) / runTokens);
        rises.logRatio[word] = rises.logRate[word] - Math.log((earlierCount + 0.5) / earlierTokens);
      }
    }
  }
  return rises;
}

/** Finds each word's rise in both directions of time, in O(words × periods²). A rise `backwards` is a fall. */
export function findRises(frequencies: FrequencyTable): Record<Direction, Rises> {
  return {
    forwards: findRisesInDirection(frequencies, 'forwards'),
    backwards: findRisesInDirection(frequencies, 'backwards'),
  };
}
