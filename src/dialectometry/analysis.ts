import { createMessage } from '../core/message';
import { reportProgress, type TaskOptions } from '../core/task';
import type { DistanceResult } from '../language-distance/measure';
import type { SquareMatrix } from '../language-distance/square-matrix';
import type { Point } from '../numeric/matrix';
import { computeBootstrapIntervals, computeBootstrapReplicates, type DistanceIntervals } from './bootstrap';
import { computeClassicalScaling, computeKamadaKawaiLayout, type ScalingResult } from './layout';
import { computeMinimumSpanningTree } from './spanning-tree';
import { buildNeighbourJoiningTree, type Tree } from './tree';

export interface BootstrapOptions {
  /** The number of bootstrap replicates. With 0 there are no intervals and no branch support. */
  replicates: number;
  seed: number;
}

/** What is derived from the distances of any measure. Varieties are indices into `distance`. The field names are stored. */
export interface DistanceAnalysis {
  distance: SquareMatrix;
  /** Absent without bootstrap replicates. */
  interval?: DistanceIntervals;
  tree: Tree;
  /** The edges of the minimum spanning tree, shortest first. */
  spanningTree: [number, number][];
  scaling: ScalingResult;
  /** The Kamada-Kawai (spring model) position of each variety. */
  springs: Point[];
}

/** Computes the intervals, trees and layouts for the `result` of a `DistanceMeasure` on two or more varieties. */
export function analyzeDistances(
  result: DistanceResult,
  { replicates: replicateCount = 200, seed = 1 }: Partial<BootstrapOptions> = {},
  task: TaskOptions = {},
): DistanceAnalysis {
  reportProgress(task, { label: createMessage('distance.progress.trees') });
  const { distance } = result;
  const replicates = computeBootstrapReplicates(result, replicateCount, seed, task);
  const scaling = computeClassicalScaling(distance);
  return {
    distance,
    interval: replicates.length > 0 ? computeBootstrapIntervals(distance, replicates) : undefined,
    tree: buildNeighbourJoiningTree(distance, replicates),
    spanningTree: computeMinimumSpanningTree(distance),
    scaling,
    springs: computeKamadaKawaiLayout(distance, scaling.points),
  };
}
