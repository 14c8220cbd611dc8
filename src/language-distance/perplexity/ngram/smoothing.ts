import type { Trie } from './trie';

export const SMOOTHINGS = ['kneser-ney', 'witten-bell', 'good-turing', 'add-k'] as const;
export type Smoothing = (typeof SMOOTHINGS)[number];

export interface NgramModelSpec {
  order: number;
  smoothing: Smoothing;
  /** The pseudocount of `add-k`. Other smoothings ignore it. */
  k: number;
  alphabetSize: number;
}

/** For each count from 0 to `highest`, the number of n-grams that have it. */
function computeCountsOfCounts(counts: Uint32Array, maxCount: number): number[] {
  const histogram = new Array<number>(maxCount + 1).fill(0);
  for (let i = 0; i < counts.length; i++) if (counts[i] <= maxCount) histogram[counts[i]]++;
  return histogram;
}

/**
 * Returns the discounts of the counts 1, 2 and 3 or more (Chen and Goodman 1998). A character model often has too few
 * rare n-grams for a valid estimate; the discounts are then half of each count.
 */
function estimateKneserNeyDiscounts(counts: Uint32Array): number[] {
  const n = computeCountsOfCounts(counts, 4);
  const y = n[1] / (n[1] + 2 * n[2]);
  const discounts = [1, 2, 3].map((count) => count - ((count + 1) * y * n[count + 1]) / n[count]);
  return discounts.every((discount, i) => discount > 0 && discount < i + 1) ? discounts : [0.5, 1, 1.5];
}

/**
 * Returns the discount r − (r + 1) n(r + 1) / n(r) of each count r from 1 to 5, or 0.5 where that is outside (0, r).
 */
function estimateGoodTuringDiscounts(counts: Uint32Array): number[] {
  const n = computeCountsOfCounts(counts, 6);
  return [1, 2, 3, 4, 5].map((count) => {
    const discount = count - ((count + 1) * n[count + 1]) / n[count];
    return discount > 0 && discount < count ? discount : 0.5;
  });
}

/**
 * Returns α(h, c) for each node hc of the trie. Every smoothing has the form P(c | h) = α(h, c) + (1 − Σ α(h, ·)) · P(c
 * | h′), where h′ is h without its first symbol.
 */
export function computeDiscountedProbabilities(
  { starts, context, suffix, count, followerCounts }: Trie,
  spec: NgramModelSpec,
): Float64Array {
  const nodeCount = count.length;
  // Zero for the n-grams without a left extension: those of the highest order, and those that start a line.
  const predecessorCounts = new Uint32Array(nodeCount);
  for (let node = starts[1]; node < nodeCount; node++) predecessorCounts[suffix[node]]++;
  const counts =
    spec.smoothing === 'kneser-ney'
      ? predecessorCounts.map((predecessorCount, node) => predecessorCount || count[node])
      : count;

  const contextCounts = new Uint32Array(nodeCount);
  for (let node = 1; node < nodeCount; node++) contextCounts[context[node]] += counts[node];

  const discounted = new Float64Array(nodeCount);
  for (let order = 1; order < starts.length; order++) {
    const [start, end] = [starts[order - 1], starts[order]];
    if (spec.smoothing === 'witten-bell') {
      for (let node = start; node < end; node++) {
        discounted[node] = counts[node] / (contextCounts[context[node]] + followerCounts[context[node]]);
      }
    } else if (spec.smoothing === 'add-k') {
      // Lower orders have α = 0, so the remaining probability is uniform over the alphabet.
      for (let node = start; node < end; node++) {
        if (predecessorCounts[node] === 0)
          discounted[node] = counts[node] / (contextCounts[context[node]] + spec.k * spec.alphabetSize);
      }
    } else {
      const estimateDiscounts =
        spec.smoothing === 'kneser-ney' ? estimateKneserNeyDiscounts : estimateGoodTuringDiscounts;
      const discounts = estimateDiscounts(counts.subarray(start, end));
      for (let node = start; node < end; node++) {
        discounted[node] =
          (counts[node] - discounts[Math.min(counts[node], discounts.length) - 1]) / contextCounts[context[node]];
      }
    }
  }
  return discounted;
}
