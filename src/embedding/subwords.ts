import { Int32List } from '../numeric/int32-list';
import { PairIndex } from '../numeric/pair-index';
import { Random } from '../numeric/random';

const MIN_NGRAM_LENGTH = 3;
const MAX_NGRAM_LENGTH = 6;
const ROOT = -1;

/** The n-grams of a vocabulary as a trie: node `i` extends node `parents[i]` by code point `letters[i]`. Stored. */
export interface NgramTable {
  parents: Int32Array;
  letters: Int32Array;
  /** The input row of each node that is an n-gram. */
  rowOfNode: Int32Array;
}

/**
 * A sparse matrix in CSR form: word `w` is Σ `weights[e]` × input row `rows[e]`, for `starts[w]` ≤ e < `starts[w + 1]`.
 */
export interface WordRows {
  starts: Int32Array;
  rows: Int32Array;
  weights: Float32Array;
}

export interface SubwordIndex {
  ngrams: NgramTable;
  wordRows: WordRows;
  /** The number of fastText rows (words and n-grams) merged into each input row. */
  rowSizes: Int32Array;
}

/** Visits the trie node of each 3- to 6-gram of `<word>`. `getChild` returns a node's child, or −1. */
function iterateNgrams(
  word: string,
  getChild: (node: number, codePoint: number) => number,
  visit: (node: number) => void,
): void {
  const letters: number[] = [];
  for (const codePoint of `<${word}>`) letters.push(codePoint.codePointAt(0)!);
  for (let start = 0; start + MIN_NGRAM_LENGTH <= letters.length; start++) {
    let node = ROOT;
    for (let length = 1; length <= MAX_NGRAM_LENGTH && start + length <= letters.length; length++) {
      node = getChild(node, letters[start + length - 1]);
      if (node < 0) break;
      if (length >= MIN_NGRAM_LENGTH) visit(node);
    }
  }
}

/**
 * Indexes the n-grams of `words` exactly, without hashing into buckets. N-grams that occur in exactly the same words
 * always receive the same gradient, so they share one row, weighted by their count. The model is equivalent and much
 * smaller.
 */
export function indexSubwords(words: string[]): SubwordIndex {
  const trie = new PairIndex();
  const nodes = new Int32List();
  const nodeStarts = [0];
  const add = trie.add.bind(trie);
  for (const word of words) {
    iterateNgrams(word, add, (node) => nodes.push(node));
    nodeStarts.push(nodes.length);
  }

  // Zobrist-style hashing: a set of words is identified by the sum of their random 64-bit keys.
  const random = new Random(1);
  const wordKeys = Int32Array.from({ length: 2 * words.length }, () => random.nextUint32());
  const setHashes = new Int32Array(2 * trie.size);
  for (let word = 0; word < words.length; word++) {
    for (let index = nodeStarts[word]; index < nodeStarts[word + 1]; index++) {
      setHashes[2 * nodes.values[index]] += wordKeys[2 * word];
      setHashes[2 * nodes.values[index] + 1] += wordKeys[2 * word + 1];
    }
  }

  const sets = new PairIndex();
  const rowOfNode = new Int32Array(trie.size).fill(-1);
  const starts = new Int32Array(words.length + 1);
  const rows = new Int32List();
  const weights = new Float32Array(nodes.length + words.length);
  const rowSizes = new Int32Array(trie.size + words.length);
  const lastEntryOfRow = new Int32Array(rowSizes.length).fill(-1);
  for (let word = 0; word < words.length; word++) {
    const weight = 1 / (1 + nodeStarts[word + 1] - nodeStarts[word]);
    const addRow = (row: number): void => {
      if (lastEntryOfRow[row] < starts[word]) {
        lastEntryOfRow[row] = rows.length;
        rows.push(row);
      }
      weights[lastEntryOfRow[row]] += weight;
    };
    const ownRow = sets.add(wordKeys[2 * word], wordKeys[2 * word + 1]);
    rowSizes[ownRow]++;
    addRow(ownRow);
    for (let index = nodeStarts[word]; index < nodeStarts[word + 1]; index++) {
      const node = nodes.values[index];
      if (rowOfNode[node] < 0) rowSizes[(rowOfNode[node] = sets.add(setHashes[2 * node], setHashes[2 * node + 1]))]++;
      addRow(rowOfNode[node]);
    }
    starts[word + 1] = rows.length;
  }

  return {
    ngrams: { parents: trie.firsts.toArray(), letters: trie.seconds.toArray(), rowOfNode },
    wordRows: { starts, rows: rows.toArray(), weights: weights.slice(0, rows.length) },
    rowSizes: rowSizes.slice(0, sets.size),
  };
}

/** Returns a function that lists the input rows of a word's known n-grams. */
export function createNgramRowFinder({ parents, letters, rowOfNode }: NgramTable): (word: string) => number[] {
  const trie = new PairIndex();
  parents.forEach((parent, node) => trie.add(parent, letters[node]));
  return (word) => {
    const rows: number[] = [];
    iterateNgrams(word, trie.find.bind(trie), (node) => rows.push(rowOfNode[node]));
    return rows;
  };
}
