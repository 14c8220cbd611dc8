import { EigenvalueDecomposition, Matrix as DenseMatrix, SingularValueDecomposition } from 'ml-matrix';
import { createMatrix, getRow, type Matrix } from './matrix';
import { multiply, transpose } from './products';

function toDense({ rows, columns, values }: Matrix): DenseMatrix {
  return DenseMatrix.from1DArray(rows, columns, values as unknown as number[]);
}

function toRowMajor(matrix: DenseMatrix): Matrix {
  return { rows: matrix.rows, columns: matrix.columns, values: Float32Array.from(matrix.to1DArray()) };
}

/** Returns the orthogonal matrix nearest to a square `matrix` in the Frobenius norm: U Vᵀ of its SVD. */
export function computeNearestOrthogonal(matrix: Matrix): Matrix {
  const svd = new SingularValueDecomposition(toDense(matrix));
  return multiply(toRowMajor(svd.leftSingularVectors), transpose(toRowMajor(svd.rightSingularVectors)));
}

/** Subtracts the mean of the first `sampleRows` rows from every row, in place. Returns `matrix`. */
export function centerColumns(matrix: Matrix, sampleRows = matrix.rows): Matrix {
  const { rows, columns, values } = matrix;
  const count = Math.min(rows, sampleRows);
  const means = new Float64Array(columns);
  for (let row = 0; row < count; row++) {
    for (let column = 0; column < columns; column++) means[column] += values[row * columns + column] / count;
  }
  for (let row = 0, offset = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) values[offset++] -= means[column];
  }
  return matrix;
}

/** Returns the eigenvalues of a symmetric `matrix` in descending order, and the eigenvectors as rows. */
export function computeSymmetricEigen(matrix: Matrix): { values: number[]; vectors: Matrix } {
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(toDense(matrix), {
    assumeSymmetric: true,
  });
  const vectors = createMatrix(matrix.rows, matrix.rows);
  for (let row = 0; row < vectors.rows; row++)
    getRow(vectors, row).set(eigenvectorMatrix.getColumn(vectors.rows - 1 - row));
  return { values: realEigenvalues.toReversed(), vectors };
}

/** Returns the principal axes of centred `points` (one per row) as rows, by descending variance. */
export function computePrincipalAxes(points: Matrix): Matrix {
  return computeSymmetricEigen(multiply(transpose(points), points)).vectors;
}
