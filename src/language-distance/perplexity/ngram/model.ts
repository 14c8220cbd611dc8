import type { NgramKernels, NgramModel } from './kernels';
import { computeDiscountedProbabilities, type NgramModelSpec } from './smoothing';
import { BOUNDARY } from './symbol-table';
import { buildTrie, type Trie } from './trie';

export const ROOT = 0;
export const EMPTY = -1;

function estimateModel(trie: Trie, spec: NgramModelSpec): NgramModel {
  const { context, suffix, symbol } = trie;
  const stateCount = trie.starts[spec.order - 1];
  // The text starts with a boundary, so that unigram is node 1.
  const startState = spec.order > 1 ? 1 : ROOT;

  const probability = computeDiscountedProbabilities(trie, spec);
  const backoffWeights = new Float64Array(stateCount).fill(1);
  for (let node = 1; node < symbol.length; node++) backoffWeights[context[node]] -= probability[node];

  const states = new Int32Array(4 * (stateCount + 1));
  const stateBits = new Float32Array(states.buffer);
  for (let state = 0; state < stateCount; state++) {
    const followerCount = trie.followerCounts[state];
    // A power of two, with a load factor below 0.8 if there are more than two arcs.
    const slotCount = followerCount < 3 ? followerCount : 2 << (31 - Math.clz32(followerCount + (followerCount >> 2)));
    states[4 * state] = suffix[state];
    stateBits[4 * state + 1] = -Math.log2(backoffWeights[state]);
    states[4 * state + 6] = states[4 * state + 2] + slotCount;
  }

  const arcs = new Int32Array(3 * states[4 * stateCount + 2]).fill(EMPTY);
  const arcBits = new Float32Array(arcs.buffer);
  probability[ROOT] = 1 / spec.alphabetSize;
  for (let node = 1; node < symbol.length; node++) {
    const state = context[node];
    probability[node] += backoffWeights[state] * probability[suffix[node]];
    states[4 * state + 3] |= 1 << symbol[node];
    const firstArc = states[4 * state + 2];
    const mask = states[4 * state + 6] - firstArc - 1;
    let slot = symbol[node] & mask;
    while (arcs[3 * (firstArc + slot)] !== EMPTY) slot = (slot + 1) & mask;
    const arc = 3 * (firstArc + slot);
    arcs[arc] = symbol[node];
    arcs[arc + 1] = symbol[node] === BOUNDARY ? startState : node < stateCount ? node : suffix[node];
    arcBits[arc + 2] = -Math.log2(probability[node]);
  }
  return { order: spec.order, arcs, states, startState, oovBits: Math.log2(spec.alphabetSize) };
}

/** Counts the n-grams of `symbols` with `kernels`, and smooths them on the CPU. */
export async function trainNgramModel(
  kernels: NgramKernels,
  symbols: Uint32Array,
  spec: NgramModelSpec,
): Promise<NgramModel> {
  return estimateModel(buildTrie(symbols, await kernels.count(symbols, spec.order)), spec);
}
