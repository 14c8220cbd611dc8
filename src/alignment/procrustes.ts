import { computeNearestOrthogonal } from '../numeric/decompositions';
import { selectRows, type Matrix } from '../numeric/matrix';
import { multiply, transpose } from '../numeric/products';

export type RowPair = [sourceRow: number, targetRow: number];

/** Returns the rows of `source` and of `target` that `pairs` lists, so that equal row indices correspond. */
export function selectPairedRows(source: Matrix, target: Matrix, pairs: RowPair[]): [source: Matrix, target: Matrix] {
  const [sourceRows, targetRows] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  return [selectRows(source, sourceRows), selectRows(target, targetRows)];
}

/**
 * Solves the orthogonal Procrustes problem (Schönemann 1966): returns the orthogonal dimensions × dimensions matrix W
 * that minimizes the Frobenius norm of `source × W − target` over `pairs`.
 */
export function solveProcrustes(source: Matrix, target: Matrix, pairs: RowPair[]): Matrix {
  const [pairedSource, pairedTarget] = selectPairedRows(source, target, pairs);
  return computeNearestOrthogonal(multiply(transpose(pairedSource), pairedTarget));
}
