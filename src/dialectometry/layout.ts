import { EigenvalueDecomposition } from 'ml-matrix';
import { getUpperTriangle, type SquareMatrix } from '../language-distance/square-matrix';
import type { Point } from '../numeric/matrix';
import { mean, sum } from '../numeric/statistics';

export interface ScalingResult {
  points: Point[];
  /** The fraction of the variance that each axis explains. */
  explained: [number, number];
}

/** Classical multidimensional scaling (Torgerson 1952) of `distance` onto two axes. Negative eigenvalues count as 0. */
export function computeClassicalScaling(distance: SquareMatrix): ScalingResult {
  const squared = distance.map((row) => row.map((value) => value ** 2));
  const rowMeans = squared.map(mean);
  const grandMean = mean(rowMeans);
  const centred = squared.map((row, a) => row.map((value, b) => (rowMeans[a] + rowMeans[b] - grandMean - value) / 2));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(centred, { assumeSymmetric: true });
  const variances = realEigenvalues.map((value) => Math.max(0, value));
  const [firstAxis, secondAxis] = [...variances.keys()].sort((a, b) => variances[b] - variances[a]);
  const getCoordinate = (variety: number, axis: number): number =>
    eigenvectorMatrix.get(variety, axis) * Math.sqrt(variances[axis]);
  const totalVariance = sum(variances) || 1;
  return {
    points: distance.map((_, variety) => [getCoordinate(variety, firstAxis), getCoordinate(variety, secondAxis)]),
    explained: [variances[firstAxis] / totalVariance, variances[secondAxis] / totalVariance],
  };
}

const ITERATION_COUNT = 300;

/**
 * Returns the points p that minimise the energy Σ (|p(a) − p(b)| − d)² / d² (Kamada and Kawai 1989), by stress
 * majorisation of one point at a time, starting from `initialPoints`.
 */
export function computeKamadaKawaiLayout(distance: SquareMatrix, initialPoints: Point[]): Point[] {
  const minDistance = mean(getUpperTriangle(distance)) / 1000 || 1;
  // The points are perturbed, because the gradient is undefined where two coincide.
  const xs = Float64Array.from(initialPoints, ([x], a) => x + minDistance * Math.cos(a));
  const ys = Float64Array.from(initialPoints, ([, y], a) => y + minDistance * Math.sin(a));
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    distance.forEach((row, a) => {
      let [x, y, weightSum] = [0, 0, 0];
      for (let b = 0; b < row.length; b++) {
        if (b === a) continue;
        const targetDistance = Math.max(row[b], minDistance);
        const dx = xs[a] - xs[b];
        const dy = ys[a] - ys[b];
        const ratio = targetDistance / (Math.sqrt(dx * dx + dy * dy) || 1);
        x += (xs[b] + ratio * dx) / (targetDistance * targetDistance);
        y += (ys[b] + ratio * dy) / (targetDistance * targetDistance);
        weightSum += 1 / (targetDistance * targetDistance);
      }
      [xs[a], ys[a]] = [x / weightSum, y / weightSum];
    });
  }
  return Array.from(xs, (x, a) => [x, ys[a]]);
}
