import { computePrincipalAxes } from '../numeric/decompositions';
import { createIdentity, getFirstRows, getRow, multiplyVector, normalizeRows, type Matrix } from '../numeric/matrix';
import { multiply, transpose } from '../numeric/products';
import { Random } from '../numeric/random';
import { mean, sum } from '../numeric/statistics';
import { AdversarialTrainer, type AdversarialLosses } from './adversarial-trainer';
import { findCslsMatches, type CslsMatch } from './csls';
import { solveProcrustes, type RowPair } from './procrustes';
import type { AdversarialSchedule } from './schedules';

/** Only the most frequent words are used, since the vectors of rare words are noisy. */
const TRAINING_WORD_COUNT = 2000;
const REFINEMENT_ITERATIONS = 5;
/** The increase of the criterion that resets early stopping. */
const MIN_IMPROVEMENT = 0.002;

/** The mean losses of one round, and the evaluation after it. Stored. */
export interface AdversarialRound extends AdversarialLosses {
  /** The number of steps so far. */
  step: number;
  /** The unsupervised validation criterion: the mean CSLS between each mapped word and its best match. */
  criterion: number;
}

export interface AdversarialOptions {
  schedule: AdversarialSchedule;
  /** The number of units in each hidden layer of the discriminator. */
  width: number;
  seed: number;
  /** Is awaited after each round. An error that it throws stops the training. */
  onRound(round: AdversarialRound, map: Matrix): unknown;
}

/** Returns the principal axes as rows. Each is oriented towards positive skew, on which two models tend to agree. */
function computeOrientedAxes(points: Matrix): Matrix {
  const axes = computePrincipalAxes(points);
  for (let index = 0; index < axes.rows; index++) {
    const axis = getRow(axes, index);
    if (sum(multiplyVector(points, axis).map((value) => value ** 3)) < 0) axis.set(axis.map((value) => -value));
  }
  return axes;
}

/**
 * Learns an orthogonal map from `sourceVectors` to `targetVectors` without word pairs, by adversarial training followed
 * by Procrustes refinement (Conneau et al. 2018). Both are standardized, with rows by descending frequency. It runs on
 * the active tfjs backend; see `activateTensorBackend`.
 */
export async function trainAdversarialMap(
  sourceVectors: Matrix,
  targetVectors: Matrix,
  { schedule, width, seed, onRound }: AdversarialOptions,
): Promise<Matrix> {
  const [source, target] = [sourceVectors, targetVectors].map((vectors) => getFirstRows(vectors, TRAINING_WORD_COUNT));
  const findMatches = (map: Matrix): Promise<CslsMatch[]> =>
    findCslsMatches(normalizeRows(multiply(source, map)), target);
  const initialMap =
    schedule.start === 'identity'
      ? createIdentity(source.columns)
      : multiply(transpose(computeOrientedAxes(source)), computeOrientedAxes(target));

  const trainer = new AdversarialTrainer(source, target, initialMap, width, schedule, new Random(seed));
  let best = { map: initialMap, criterion: -Infinity };
  let lastImprovement = { round: 0, criterion: -Infinity };
  try {
    for (let round = 1; round * schedule.stepsPerRound <= schedule.maxSteps; round++) {
      if (round - lastImprovement.round > schedule.maxRoundsWithoutImprovement) break;
      const losses = await trainer.trainSteps(schedule.stepsPerRound);
      const map = await trainer.readMap();
      const criterion = mean((await findMatches(map)).map(({ csls }) => csls));
      if (!Number.isFinite(criterion)) break;
      await onRound({ step: round * schedule.stepsPerRound, ...losses, criterion }, map);
      if (criterion > best.criterion) best = { map, criterion };
      if (criterion > lastImprovement.criterion + MIN_IMPROVEMENT) lastImprovement = { round, criterion };
    }
  } finally {
    trainer.dispose();
  }

  let { map } = best;
  for (let iteration = 0; iteration < REFINEMENT_ITERATIONS; iteration++) {
    const mutualPairs = (await findMatches(map)).flatMap(({ targetRow, isMutual }, sourceRow): RowPair[] =>
      isMutual ? [[sourceRow, targetRow]] : [],
    );
    map = solveProcrustes(source, target, mutualPairs);
  }
  return map;
}
