import { computeGSquared, sum } from '../../numeric/statistics';

/** The minimum G² between adjacent segments; about p = 0.002. */
const MIN_BOUNDARY_G_SQUARED = 10;
const INITIAL_PENALTY = 0.25;

/** A run of periods, from `start` up to but excluding `end`, in which one word of a pair is dominant. */
export interface Segment {
  start: number;
  end: number;
  isNewDominant: boolean;
  oldCount: number;
  newCount: number;
}

/**
 * Returns the periods in which the order of two words' counts changes, with no significance test. A tie keeps the
 * previous order. These are the switches of Almahdi (2020).
 */
export function findOrderChanges(firstCounts: ArrayLike<number>, secondCounts: ArrayLike<number>): number[] {
  const changes: number[] = [];
  let previousOrder = 0;
  for (let period = 0; period < firstCounts.length; period++) {
    const order = Math.sign(firstCounts[period] - secondCounts[period]);
    if (order * previousOrder < 0) changes.push(period);
    previousOrder = order || previousOrder;
  }
  return changes;
}

/**
 * Labels each period with its dominant word by the Viterbi algorithm. A label that contradicts a period's counts costs
 * their log-likelihood ratio against equal frequencies, divided by `dispersion`. Each change of label costs `penalty`.
 */
function decodeSegments(
  oldCounts: Float64Array,
  newCounts: Float64Array,
  dispersion: number,
  penalty: number,
): Segment[] {
  // Path 0 ends with the old word dominant, and path 1 with the new word.
  let paths = [0, 1].map(() => ({ cost: 0, labels: [] as boolean[] }));
  for (let period = 0; period < oldCounts.length; period++) {
    const [oldCount, newCount] = [oldCounts[period], newCounts[period]];
    const computeTerm = (count: number): number => count && count * Math.log((2 * count) / (oldCount + newCount));
    const mismatchCost = (computeTerm(oldCount) + computeTerm(newCount)) / dispersion;
    paths = paths.map((continued, state, previousPaths) => {
      const switched = { ...previousPaths[1 - state], cost: previousPaths[1 - state].cost + penalty };
      // A tie selects the later change point, so that a period without either word does not date a switch.
      const { cost, labels } = switched.cost <= continued.cost ? switched : continued;
      const isNewDominant = state === 1;
      const agreesWithCounts = newCount > oldCount === isNewDominant;
      return { cost: cost + (agreesWithCounts ? 0 : mismatchCost), labels: [...labels, isNewDominant] };
    });
  }
  const { labels } = paths[0].cost <= paths[1].cost ? paths[0] : paths[1];
  const starts = [...labels.keys()].filter((period) => labels[period] !== labels[period - 1]);
  return starts.map((start, index) => {
    const end = starts[index + 1] ?? labels.length;
    return {
      start,
      end,
      isNewDominant: labels[start],
      oldCount: sum(oldCounts.subarray(start, end)),
      newCount: sum(newCounts.subarray(start, end)),
    };
  });
}

/**
 * Returns, for each boundary between `segments`, the G² (Dunning 1993) of the change in the new word's fraction of the
 * pair's occurrences, divided by `dispersion`.
 */
export function computeBoundaryGSquared(segments: Segment[], dispersion: number): number[] {
  return segments.slice(1).map((after, index) => {
    const before = segments[index];
    const [beforeTotal, afterTotal] = [before.oldCount + before.newCount, after.oldCount + after.newCount];
    return computeGSquared(before.newCount, beforeTotal, after.newCount, afterTotal) / dispersion;
  });
}

/**
 * Detects the change points of a word pair from its counts per period, and returns the segments between them. The
 * penalty per change point is doubled until every boundary is significant.
 */
export function findSegments(oldCounts: Float64Array, newCounts: Float64Array, dispersion: number): Segment[] {
  for (let penalty = INITIAL_PENALTY; ; penalty *= 2) {
    const segments = decodeSegments(oldCounts, newCounts, dispersion, penalty);
    if (computeBoundaryGSquared(segments, dispersion).every((gSquared) => gSquared >= MIN_BOUNDARY_G_SQUARED))
      return segments;
  }
}
