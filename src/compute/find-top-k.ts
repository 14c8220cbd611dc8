import type { TaskOptions } from '../core/task';
import { getRow, type Matrix } from '../numeric/matrix';
import { createDotProductScanner } from '../numeric/products';
import { range } from '../numeric/statistics';
import { selectTopIndices } from '../numeric/top-k';
import { NeighbourIndex } from './neighbour-index';

export interface TopKMatch {
  /** A row of the targets. */
  row: number;
  score: number;
}

export interface TopKOptions extends Pick<TaskOptions, 'signal'> {
  /** For each query, the target rows that must not be returned. Entries that are not rows, such as −1, are ignored. */
  excludedRows?: readonly (readonly number[])[];
}

/** Queries between two checks of the abort signal. */
const QUERY_BLOCK_SIZE = 256;

/**
 * Finds the `k` highest-scoring targets of each row of `queries`, exactly. Matches are in descending order of score,
 * with ties in row order.
 *
 * @param targets With a matrix, the score is the dot product. With a `NeighbourIndex`, which is faster for repeated
 * searches, it is the cosine similarity, and `queries` must have unit-length rows.
 */
export async function findTopK(
  queries: Matrix,
  targets: Matrix | NeighbourIndex,
  k: number,
  { excludedRows = [], signal }: TopKOptions = {},
): Promise<TopKMatch[][]> {
  if (!Number.isInteger(k) || k < 1) throw new RangeError(`k must be a positive integer, but is ${k}`);
  if (queries.columns !== targets.columns) {
    throw new RangeError(`queries have ${queries.columns} columns, but targets have ${targets.columns}`);
  }
  const matches: TopKMatch[][] = [];
  if (targets instanceof NeighbourIndex) {
    const all = range(queries.rows).map((row) => ({
      unit: getRow(queries, row),
      excludedRows: excludedRows[row] ?? [],
    }));
    for (let first = 0; first < all.length; first += QUERY_BLOCK_SIZE) {
      signal?.throwIfAborted();
      for (const nearest of targets.search(all.slice(first, first + QUERY_BLOCK_SIZE), k))
        matches.push(nearest.map(({ row, cosine }) => ({ row, score: cosine })));
    }
  } else {
    createDotProductScanner(targets)(queries, (query, dots) => {
      if (query % QUERY_BLOCK_SIZE === 0) signal?.throwIfAborted();
      for (const row of excludedRows[query] ?? []) dots[row] = -Infinity;
      matches.push(selectTopIndices(dots, k).map((row) => ({ row, score: dots[row] })));
    });
  }
  return matches;
}
