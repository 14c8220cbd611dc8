import { computeHashTableSize, NONE, type NgramCounts, type NgramKernels, type NgramModel } from './kernels';
import { EMPTY, ROOT } from './model';
import { BOUNDARY } from './symbol-table';

/**
 * Counts the n-grams of `order` in the hash `table`. The key is the id of the preceding (n − 1)-gram and the last
 * symbol.
 */
function countOrder(symbols: Uint32Array, order: number, table: Int32Array, lowerOrder?: NgramCounts): NgramCounts {
  const first = new Int32Array(symbols.length).fill(NONE);
  const count = new Uint32Array(symbols.length);
  const mask = table.length - 1;
  const contexts = lowerOrder?.first;
  table.fill(NONE);
  for (let position = contexts ? 1 : 0; position < symbols.length; position++) {
    const context = contexts ? contexts[position - 1] : 0;
    if (context === NONE || (order > 2 && symbols[position - 1] === BOUNDARY)) continue;
    let ngramId = position;
    // An n-gram whose context occurs once is unique, which avoids most lookups at high orders.
    if (!lowerOrder || lowerOrder.count[context] > 1) {
      const hash = Math.imul(context, 0x9e3779b1) + Math.imul(symbols[position], 0x85ebca6b);
      let slot = (hash ^ (hash >>> 15)) & mask;
      for (; (ngramId = table[slot]) !== NONE; slot = (slot + 1) & mask) {
        if (symbols[ngramId] === symbols[position] && (!contexts || contexts[ngramId - 1] === context)) break;
      }
      if (ngramId === NONE) ngramId = table[slot] = position;
    }
    first[position] = ngramId;
    count[ngramId]++;
  }
  return { first, count };
}

/** Returns the total surprisal in bits of each segment of `symbols`. See `SegmentedText` for `offsets`. */
export function computeSegmentSurprisals(
  model: NgramModel,
  symbols: Uint32Array,
  offsets: ArrayLike<number>,
): Float64Array {
  const { arcs, states, startState, oovBits } = model;
  const arcBits = new Float32Array(arcs.buffer);
  const stateBits = new Float32Array(states.buffer);
  const bits = new Float64Array(offsets.length - 1);
  let state = startState;
  for (let segment = 0; segment < bits.length; segment++) {
    let total = 0;
    nextSymbol: for (let position = offsets[segment], end = offsets[segment + 1]; position < end; position++) {
      const symbol = symbols[position] | 0;
      for (; ; state = states[4 * state]) {
        if (states[4 * state + 3] & (1 << symbol)) {
          const firstArc = states[4 * state + 2];
          const mask = states[4 * state + 6] - firstArc - 1;
          for (let probe = 0; probe <= mask; probe++) {
            const arc = 3 * (firstArc + ((symbol + probe) & mask));
            if (arcs[arc] === symbol) {
              total += arcBits[arc + 2];
              state = arcs[arc + 1];
              continue nextSymbol;
            }
            if (arcs[arc] === EMPTY) break;
          }
        }
        total += stateBits[4 * state + 1];
        if (state === ROOT) break;
      }
      total += oovBits;
    }
    bits[segment] = total;
  }
  return bits;
}

export const cpuNgramKernels: NgramKernels = {
  async count(symbols, order) {
    const table = new Int32Array(computeHashTableSize(symbols.length));
    const orders: NgramCounts[] = [];
    while (orders.length < order) orders.push(countOrder(symbols, orders.length + 1, table, orders.at(-1)));
    return orders;
  },
  score: async (model, { symbols, offsets }) => computeSegmentSurprisals(model, symbols, offsets),
};
