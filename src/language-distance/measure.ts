import type { TaskOptions } from '../core/task';
import type { SquareMatrix } from './square-matrix';

/** Returns the distance matrix with resampling unit `i` weighted by `weights[i]`. Weights are positive and unnormalised. */
export type WeightedDistance = (weights: number[]) => SquareMatrix;

/** The output of a `DistanceMeasure`, and all that trees, layouts, maps and tests may depend on. */
export interface DistanceResult {
  /** Symmetric and non-negative with a zero diagonal, in the order of the input's varieties. */
  distance: SquareMatrix;
  /** The number of resampling units, which is the length of the `weights` of `computeWeightedDistance`. */
  unitCount: number;
  /** Called once per bootstrap replicate, so it should reuse per-unit statistics. Weights of 1 give `distance`. */
  computeWeightedDistance: WeightedDistance;
}

/**
 * A distance between language varieties. `Input` holds the data of all varieties, such as one transcript each. `Result`
 * may add output that is specific to the measure.
 */
export interface DistanceMeasure<Input, Options = object, Result extends DistanceResult = DistanceResult> {
  readonly name: string;
  /**
   * What the bootstrap treats as independent: a `block` of running text, an aligned `passage` of a parallel text, or an
   * `item` of a word list. Unit `i` has the same weight in every variety.
   */
  readonly resamplingUnit: 'block' | 'passage' | 'item';
  compute(input: Input, options: Options, task?: TaskOptions): Promise<Result>;
}

/** Returns the `DistanceResult` whose `distance` weights all `unitCount` units equally. */
export function createDistanceResult(unitCount: number, computeWeightedDistance: WeightedDistance): DistanceResult {
  return {
    distance: computeWeightedDistance(new Array<number>(unitCount).fill(1)),
    unitCount,
    computeWeightedDistance,
  };
}
