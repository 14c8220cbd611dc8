import { range } from '../numeric/statistics';

/** `matrix[a][b]`, with one row and one column per variety. */
export type SquareMatrix = number[][];

/** Two varieties have only one pair, for which a correlation is undefined. */
export const MIN_MANTEL_VARIETY_COUNT = 3;

/**
 * Returns a `size` × `size` matrix with a zero diagonal. Calls `computeValue` once per pair, in the order of
 * `listPairs`.
 */
export function createSymmetricMatrix(size: number, computeValue: (a: number, b: number) => number): SquareMatrix {
  const matrix = range(size).map(() => new Array<number>(size).fill(0));
  for (let a = 0; a < size; a++) for (let b = a + 1; b < size; b++) matrix[a][b] = matrix[b][a] = computeValue(a, b);
  return matrix;
}

/** Returns every `[a, b]` with `a < b < size`, in row-major order. */
export function listPairs(size: number): [number, number][] {
  return range(size).flatMap((a) => range(size - a - 1).map((offset): [number, number] => [a, a + 1 + offset]));
}

/** Returns all pairs in ascending order of `distance`. */
export function sortPairsByDistance(distance: SquareMatrix): [number, number][] {
  return listPairs(distance.length).sort(([a, b], [c, d]) => distance[a][b] - distance[c][d]);
}

/** Returns the values above the diagonal, in the order of `listPairs`. */
export function getUpperTriangle(matrix: SquareMatrix): number[] {
  return matrix.flatMap((row, a) => row.slice(a + 1));
}

/** Returns the rows and columns `indices` of `matrix`, in that order. */
export function selectSubmatrix<Value>(matrix: Value[][], indices: number[]): Value[][] {
  return indices.map((a) => indices.map((b) => matrix[a][b]));
}

/** Returns the other varieties in ascending order of their distance from `variety`. */
export function rankNeighbours(distance: SquareMatrix, variety: number): number[] {
  const row = distance[variety];
  return range(row.length)
    .filter((other) => other !== variety)
    .sort((a, b) => row[a] - row[b]);
}
