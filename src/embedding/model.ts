import { getRow, type Matrix } from '../numeric/matrix';
import { createRowAccumulator } from '../numeric/products';
import { mean } from '../numeric/statistics';
import type { Embedding } from './embedding';
import { createNgramRowFinder, type NgramTable, type WordRows } from './subwords';
import type { ModelVocabulary } from './vocabulary';
import type { RowChunks } from './weights';

export interface SkipGramModel extends ModelVocabulary {
  /** One row per word: the mean of the word's own input row and the rows of its n-grams, as in fastText. */
  vectors: Matrix;
}

/** Computes the word vectors (`dim` columns) in one pass over the chunks of the `input` table. */
export async function computeWordVectors(
  input: RowChunks,
  { starts, rows, weights }: WordRows,
  dim: number,
): Promise<Matrix> {
  const { sums: vectors, term, add } = createRowAccumulator(starts.length - 1, dim);
  // The entries that refer to each input row form a linked list, terminated by −1.
  const firstEntry = new Int32Array(rows.reduce((max, row) => Math.max(max, row)) + 1).fill(-1);
  const [nextEntry, wordOfEntry] = [new Int32Array(rows.length), new Int32Array(rows.length)];
  for (let word = 0; word < vectors.rows; word++) {
    for (let entry = starts[word]; entry < starts[word + 1]; entry++) {
      wordOfEntry[entry] = word;
      nextEntry[entry] = firstEntry[rows[entry]];
      firstEntry[rows[entry]] = entry;
    }
  }
  let firstRow = 0;
  for await (const chunk of input) {
    for (let row = 0; row < chunk.rows; row++) {
      term.set(getRow(chunk, row));
      for (let entry = firstEntry[firstRow + row]; entry >= 0; entry = nextEntry[entry])
        add(wordOfEntry[entry], weights[entry]);
    }
    firstRow += chunk.rows;
  }
  return vectors;
}

/** Returns a function that maps a word to the mean of its known n-grams' rows, or to `undefined` if it has none. */
export function createSubwordComposer(
  ngrams: NgramTable,
  readInputRow: (row: number) => Promise<Float32Array>,
): NonNullable<Embedding['compose']> {
  const findRows = createNgramRowFinder(ngrams);
  return async (word) => {
    const terms = await Promise.all(findRows(word).map(readInputRow));
    if (terms.length === 0) return undefined;
    return terms[0].map((_, column) => mean(terms.map((term) => term[column])));
  };
}
