/** The n-grams of one order in a text. The id of an n-gram is the position at which its first occurrence ends. */
export interface NgramCounts {
  /** By position, the id of the n-gram that ends there, or `NONE` if it would start before the line does. */
  first: Int32Array;
  /** By n-gram id. */
  count: Uint32Array;
}

export const NONE = -1;

/** A smoothed n-gram model as a back-off automaton whose states are histories. The GPU uses the same memory layout. */
export interface NgramModel {
  order: number;
  /**
   * Four words per state: the back-off state, the back-off cost in bits (f32), the index of its first arc, and a mask
   * with bit `symbol % 32` set for each arc. A sentinel state marks the end of the arcs.
   */
  states: Int32Array;
  /**
   * Three words per arc: the symbol, the next state, and the cost in bits (f32). The arcs of each state are a separate
   * open-addressing hash table, which gives the frequently used short histories cache locality.
   */
  arcs: Int32Array;
  /** The state at the start of a line. */
  startState: number;
  /** The cost of an out-of-vocabulary symbol, after backing off from the root state. */
  oovBits: number;
}

/** Segment `i` is `symbols` from `offsets[i]` up to `offsets[i + 1]`. `offsets[0]` is 1, after the initial boundary. */
export interface SegmentedText {
  symbols: Uint32Array;
  offsets: Uint32Array;
}

/** Implemented by both backends, with identical counts. */
export interface NgramKernels {
  /** Returns the counts of each order from 1 to `order`. */
  count(symbols: Uint32Array, order: number): Promise<NgramCounts[]>;
  /** Returns the total surprisal of each segment under `model`, in bits. */
  score(model: NgramModel, segments: SegmentedText): Promise<Float64Array>;
}

/** Returns the smallest power of two that gives a load factor below 2/3. */
export function computeHashTableSize(entryCount: number): number {
  return 2 ** Math.ceil(Math.log2(1.5 * entryCount + 2));
}
