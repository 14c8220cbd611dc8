import { sum } from '../numeric/statistics';

const SUBSAMPLING_THRESHOLD = 1e-4;
const NEGATIVE_EXPONENT = 0.5;
const UINT32_MAX = 2 ** 32 - 1;

/** Returns each word's keep probability for fastText's frequent-word subsampling, scaled to 2³². */
export function computeKeepThresholds(counts: Uint32Array, tokenCount: number): Uint32Array {
  return counts.map((count) => {
    const ratio = (SUBSAMPLING_THRESHOLD * tokenCount) / count;
    return Math.min(1, Math.sqrt(ratio) + ratio) * UINT32_MAX;
  });
}

/**
 * Builds an alias table (Walker, 1977) for negative sampling, with probabilities proportional to √count. To sample,
 * draw a word uniformly, keep it if a random 32-bit integer is below entry `2 × word`, and otherwise take entry `2 ×
 * word + 1`. Unlike fastText's table of ten million samples, it fits in cache.
 */
export function buildAliasTable(counts: Uint32Array): Uint32Array {
  const weights = Float64Array.from(counts, (count) => count ** NEGATIVE_EXPONENT);
  const scale = weights.length / sum(weights);
  const table = new Uint32Array(2 * counts.length);
  const underfull: number[] = [];
  const overfull: number[] = [];
  for (let word = 0; word < weights.length; word++) {
    ((weights[word] *= scale) < 1 ? underfull : overfull).push(word);
    table.set([UINT32_MAX, word], 2 * word);
  }
  while (underfull.length > 0 && overfull.length > 0) {
    const [small, large] = [underfull.pop()!, overfull.pop()!];
    table.set([weights[small] * UINT32_MAX, large], 2 * small);
    ((weights[large] -= 1 - weights[small]) < 1 ? underfull : overfull).push(large);
  }
  return table;
}
