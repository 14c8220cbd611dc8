import { computeSymmetricEigen } from '../../numeric/decompositions';
import { getFirstRows, getRow, type Matrix } from '../../numeric/matrix';
import { multiply, transpose } from '../../numeric/products';
import { mean } from '../../numeric/statistics';

/** The ridge, as a fraction of the mean eigenvalue. It keeps whitening from amplifying low-variance directions. */
const RELATIVE_RIDGE = 0.1;

/** Returns `left + sign × right`. */
function addMatrices(left: Matrix, right: Matrix, sign: 1 | -1): Matrix {
  return { ...left, values: left.values.map((value, index) => value + sign * right.values[index]) };
}

function computeGramMatrix(matrix: Matrix): Matrix {
  return multiply(transpose(matrix), matrix);
}

/** Scales each row of `matrix` in place. */
function scaleRows(matrix: Matrix, getScale: (row: number) => number): Matrix {
  for (let row = 0; row < matrix.rows; row++)
    getRow(matrix, row).set(getRow(matrix, row).map((value) => value * getScale(row)));
  return matrix;
}

/**
 * Computes a ridge-regularized canonical correlation analysis (CCA; Hotelling 1936) between `earlyVectors` and
 * `lateVectors`, with one projection shared by both. Both are centered, anchor words × dimensions. Returns a
 * dimensions × `componentCount` matrix whose columns are the canonical directions, each scaled by its correlation.
 */
export function computeCcaProjection(earlyVectors: Matrix, lateVectors: Matrix, componentCount: number): Matrix {
  const sumGram = computeGramMatrix(addMatrices(earlyVectors, lateVectors, 1));
  const differenceGram = computeGramMatrix(addMatrices(earlyVectors, lateVectors, -1));
  // These equal 2(EᵀE + LᵀL) and 2(EᵀL + LᵀE).
  const covariance = addMatrices(sumGram, differenceGram, 1);
  const crossCovariance = addMatrices(sumGram, differenceGram, -1);

  const { values: variances, vectors: axes } = computeSymmetricEigen(covariance);
  const ridge = RELATIVE_RIDGE * mean(variances) || 1;
  const whitening = scaleRows(axes, (axis) => 1 / Math.sqrt(variances[axis] + ridge));
  const { values: correlations, vectors: directions } = computeSymmetricEigen(
    multiply(multiply(whitening, crossCovariance), transpose(whitening)),
  );
  const components = scaleRows(getFirstRows(directions, componentCount), (axis) => Math.max(0, correlations[axis]));
  return transpose(multiply(components, whitening));
}
