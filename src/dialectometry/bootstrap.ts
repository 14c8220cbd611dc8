import type { TaskOptions } from '../core/task';
import type { DistanceResult } from '../language-distance/measure';
import { createSymmetricMatrix, type SquareMatrix } from '../language-distance/square-matrix';
import { Random } from '../numeric/random';
import { computeQuantile, range } from '../numeric/statistics';

/** The bounds of the 95% confidence interval of each distance. */
export interface DistanceIntervals {
  low: SquareMatrix;
  high: SquareMatrix;
}

/** Added to each weight, so that no sum of weights is zero. */
const MIN_WEIGHT = 1e-6;

/**
 * Returns `replicateCount` distance matrices by the Bayesian bootstrap (Rubin 1981), with exponentially distributed
 * weights on the resampling units. Unlike sampling with replacement, it never leaves a variety with a single unit.
 */
export function computeBootstrapReplicates(
  { unitCount, computeWeightedDistance }: DistanceResult,
  replicateCount: number,
  seed: number,
  task: TaskOptions = {},
): SquareMatrix[] {
  const random = new Random(seed);
  return range(replicateCount).map(() => {
    task.signal?.throwIfAborted();
    return computeWeightedDistance(range(unitCount).map(() => MIN_WEIGHT - Math.log(1 - random.nextFloat())));
  });
}

/**
 * Returns the central 95% of `replicates` for each pair, shifted so that their median is at `estimate`. The shift
 * removes the upward bias that unequal weights cause. Bounds are clamped at 0.
 */
export function computeBootstrapIntervals(estimate: SquareMatrix, replicates: SquareMatrix[]): DistanceIntervals {
  const computeBound = (probability: number): SquareMatrix =>
    createSymmetricMatrix(estimate.length, (a, b) => {
      const values = replicates.map((replicate) => replicate[a][b]);
      return Math.max(0, estimate[a][b] + computeQuantile(values, probability) - computeQuantile(values, 0.5));
    });
  return { low: computeBound(0.025), high: computeBound(0.975) };
}
