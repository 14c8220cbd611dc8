import { Random } from '../../numeric/random';
import { range, sum } from '../../numeric/statistics';
import type { Facet } from '../evaluation/facet';

/** The size and balance of a word pool. */
export interface PoolPlan {
  /** The target number of words. */
  size: number;
  /** The relative weight of each slice within its facet, by slice id. The default is 1. */
  weights: Record<string, number>;
  /** The ids of the facets that are not balanced. */
  ignored: string[];
}

export const DEFAULT_POOL_PLAN: PoolPlan = { size: 320, weights: {}, ignored: [] };
const MAX_SWAP_PASSES = 20;

/** Returns integers proportional to `weights` that sum to `total`, or zeros if all weights are 0. */
export function allocateByLargestRemainder(total: number, weights: number[]): number[] {
  const totalWeight = sum(weights);
  if (totalWeight === 0) return weights.map(() => 0);
  const quotas = weights.map((weight) => (total * weight) / totalWeight);
  const counts = quotas.map(Math.floor);
  const byRemainder = range(counts.length).sort((a, b) => (quotas[b] % 1) - (quotas[a] % 1));
  for (const index of byRemainder.slice(0, total - sum(counts))) counts[index]++;
  return counts;
}

/** Returns the target number of pool words in each slice of a facet. */
export function computeSliceTargets({ slices }: Facet, { size, weights }: PoolPlan): number[] {
  return allocateByLargestRemainder(
    size,
    slices.map(({ id }) => weights[id] ?? 1),
  );
}

/** The candidates that belong to exactly the same slices, and are therefore interchangeable. */
interface Stratum {
  sliceIndices: number[];
  /** The indices of its candidates that are not in the pool. */
  available: number[];
}

/**
 * Returns `fixedIndices` followed by further candidate indices, up to `plan.size` in total. It reduces the sum of
 * squared deviations from the slice targets by greedy selection, then by single swaps until a local minimum. `seed`
 * breaks ties.
 */
export function fillPool(
  candidateCount: number,
  facets: Facet[],
  plan: PoolPlan,
  fixedIndices: number[],
  seed: number,
): number[] {
  const balancedFacets = facets.filter(({ id }) => !plan.ignored.includes(id));
  const deficits = balancedFacets.flatMap((facet) => computeSliceTargets(facet, plan));
  const slicesByCandidate = range(candidateCount).map((): number[] => []);
  for (const [sliceIndex, { members }] of balancedFacets.flatMap((facet) => facet.slices).entries()) {
    for (const candidate of members) slicesByCandidate[candidate].push(sliceIndex);
  }
  const updateDeficits = (sliceIndices: number[], addedCount: number): void =>
    sliceIndices.forEach((sliceIndex) => (deficits[sliceIndex] -= addedCount));
  for (const candidate of fixedIndices) updateDeficits(slicesByCandidate[candidate], 1);

  const fixed = new Set(fixedIndices);
  const strata = new Map<string, Stratum>();
  for (const candidate of new Random(seed).shuffle(range(candidateCount))) {
    const key = slicesByCandidate[candidate].join();
    if (!strata.has(key)) strata.set(key, { sliceIndices: slicesByCandidate[candidate], available: [] });
    if (!fixed.has(candidate)) strata.get(key)!.available.push(candidate);
  }

  // Adding a word to a slice with deficit d lowers the objective by d² − (d − 1)² = 2d − 1.
  const computeGain = ({ sliceIndices }: Stratum): number =>
    sliceIndices.reduce((gain, sliceIndex) => gain + 2 * deficits[sliceIndex] - 1, 0);

  /** Adds a candidate from the stratum with the highest gain. `current` wins ties. */
  function addBestCandidate(current?: Stratum): { stratum: Stratum; candidate: number } {
    let [best, bestGain] = [current, current ? computeGain(current) : -Infinity];
    for (const stratum of strata.values()) {
      if (stratum.available.length === 0) continue;
      const gain = computeGain(stratum);
      if (gain > bestGain) [best, bestGain] = [stratum, gain];
    }
    updateDeficits(best!.sliceIndices, 1);
    return { stratum: best!, candidate: best!.available.pop()! };
  }

  const addedCount = Math.max(0, Math.min(plan.size, candidateCount) - fixedIndices.length);
  const added = range(addedCount).map(() => addBestCandidate());
  for (let pass = 0, hasSwapped = true; hasSwapped && pass < MAX_SWAP_PASSES; pass++) {
    hasSwapped = false;
    for (const [index, { stratum, candidate }] of added.entries()) {
      updateDeficits(stratum.sliceIndices, -1);
      stratum.available.push(candidate);
      added[index] = addBestCandidate(stratum);
      hasSwapped ||= added[index].stratum !== stratum;
    }
  }
  return [...fixedIndices, ...added.map(({ candidate }) => candidate)];
}
