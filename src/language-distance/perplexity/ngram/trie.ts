import { NONE, type NgramCounts } from './kernels';

/**
 * The distinct n-grams of a text as parallel arrays indexed by node, in ascending order of n. Node 0 is the empty
 * n-gram.
 */
export interface Trie {
  /** The nodes of order `n` are those from `starts[n - 1]` up to `starts[n]`. */
  starts: number[];
  /** The node of the n-gram without its last symbol. */
  context: Int32Array;
  /** The node of the n-gram without its first symbol. */
  suffix: Int32Array;
  symbol: Uint32Array;
  count: Uint32Array;
  /** The number of distinct symbols that follow the n-gram. */
  followerCounts: Uint32Array;
}

export function buildTrie(symbols: Uint32Array, orders: NgramCounts[]): Trie {
  const starts = [1];
  for (const { count } of orders) {
    let end = starts.at(-1)!;
    for (let position = 0; position < count.length; position++) if (count[position] > 0) end++;
    starts.push(end);
  }
  const nodeCount = starts.at(-1)!;
  const [context, suffix] = [new Int32Array(nodeCount), new Int32Array(nodeCount)];
  const [symbol, count, followerCounts] = [
    new Uint32Array(nodeCount),
    new Uint32Array(nodeCount),
    new Uint32Array(nodeCount),
  ];
  let lowerOrderNodes = new Int32Array(symbols.length);
  let nodes = new Int32Array(symbols.length);
  let node = 1;
  for (const { first, count: occurrences } of orders) {
    for (let position = 0; position < symbols.length; position++) {
      if (first[position] === position) {
        context[node] = position && lowerOrderNodes[position - 1];
        followerCounts[context[node]]++;
        suffix[node] = lowerOrderNodes[position];
        symbol[node] = symbols[position];
        count[node] = occurrences[position];
        nodes[position] = node++;
      } else if (first[position] !== NONE) nodes[position] = nodes[first[position]];
    }
    [lowerOrderNodes, nodes] = [nodes, lowerOrderNodes];
  }
  // The initial boundary is only a context, so it is not counted.
  count[1]--;
  return { starts, context, suffix, symbol, count, followerCounts };
}
