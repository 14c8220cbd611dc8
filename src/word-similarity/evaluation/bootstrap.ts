// Percentile bootstrap intervals (Efron, 1979) for Spearman's correlation, with the word pair as the resampling unit.
import { Random } from '../../numeric/random';
import { computeQuantile, computeRanks, computeSpearman } from '../../numeric/statistics';

export interface Estimate {
  value: number;
  /** The 95% interval. Absent for fewer than 10 pairs. */
  interval?: [low: number, high: number];
}

export const RESAMPLE_COUNT = 1000;
/** The correlation of two pairs is always ±1. */
export const MIN_PAIRS_FOR_CORRELATION = 3;
/** With fewer pairs, a percentile interval is much too narrow. */
const MIN_PAIRS_FOR_INTERVAL = 10;

/** Ranks any resample of fixed values in linear time, by counting sort. */
class ResampleRanker {
  /** The bucket of each value. Equal values share a bucket, and buckets are in ascending order of value. */
  private readonly buckets: Int32Array;
  private readonly bucketRanks: Float64Array;
  /** The rank of each value in the current resample, minus the mean rank. */
  readonly centredRanks: Float64Array;

  constructor(values: number[]) {
    this.buckets = Int32Array.from(computeRanks(values), (rank) => Math.floor(rank) - 1);
    this.bucketRanks = new Float64Array(values.length);
    this.centredRanks = new Float64Array(values.length);
  }

  /** Sets `centredRanks` for the resample that contains value `i` `drawCounts[i]` times. */
  updateRanks(drawCounts: Int32Array): void {
    const { buckets, bucketRanks, centredRanks } = this;
    const size = drawCounts.length;
    bucketRanks.fill(0);
    for (let i = 0; i < size; i++) bucketRanks[buckets[i]] += drawCounts[i];
    for (let bucket = 0, lowerCount = 0; bucket < size; bucket++) {
      const tieCount = bucketRanks[bucket];
      bucketRanks[bucket] = lowerCount + (tieCount - size) / 2;
      lowerCount += tieCount;
    }
    for (let i = 0; i < size; i++) centredRanks[i] = bucketRanks[buckets[i]];
  }
}

/** Returns the weighted Pearson correlation of `xs` and `ys`, whose weighted means are 0. NaN if either is constant. */
function computeWeightedCorrelation(xs: Float64Array, ys: Float64Array, weights: Int32Array): number {
  let xy = 0;
  let xx = 0;
  let yy = 0;
  for (let i = 0; i < weights.length; i++) {
    xy += weights[i] * xs[i] * ys[i];
    xx += weights[i] * xs[i] * xs[i];
    yy += weights[i] * ys[i] * ys[i];
  }
  return xy / Math.sqrt(xx * yy);
}

/** Bootstraps `computeStatistic`, which gets each model's correlation with `humanScores` on the same resample. */
function estimateStatistic(
  humanScores: number[],
  scoresByModel: number[][],
  seed: number,
  computeStatistic: (correlations: number[]) => number,
): Estimate | undefined {
  const pairCount = humanScores.length;
  const observed = scoresByModel.map((modelScores) => computeSpearman(humanScores, modelScores));
  if (pairCount < MIN_PAIRS_FOR_CORRELATION || observed.includes(undefined)) return undefined;
  const value = computeStatistic(observed as number[]);
  if (pairCount < MIN_PAIRS_FOR_INTERVAL) return { value };

  const random = new Random(seed);
  const rankers = [humanScores, ...scoresByModel].map((scores) => new ResampleRanker(scores));
  const [humanRanks, ...ranksByModel] = rankers.map(({ centredRanks }) => centredRanks);
  const drawCounts = new Int32Array(pairCount);
  const samples: number[] = [];
  for (let resample = 0; resample < RESAMPLE_COUNT; resample++) {
    drawCounts.fill(0);
    for (let i = 0; i < pairCount; i++) drawCounts[random.nextInt(pairCount)]++;
    for (const ranker of rankers) ranker.updateRanks(drawCounts);
    const sample = computeStatistic(
      ranksByModel.map((modelRanks) => computeWeightedCorrelation(humanRanks, modelRanks, drawCounts)),
    );
    if (!Number.isNaN(sample)) samples.push(sample);
  }
  return { value, interval: [computeQuantile(samples, 0.025), computeQuantile(samples, 0.975)] };
}

/** Estimates Spearman's correlation. Returns undefined for fewer than 3 pairs, or if either input is constant. */
export function estimateSpearman(humanScores: number[], modelScores: number[], seed: number): Estimate | undefined {
  return estimateStatistic(humanScores, [modelScores], seed, ([correlation]) => correlation);
}

/** Estimates the correlation of `firstScores` with `humanScores` minus that of `secondScores`, by a paired bootstrap. */
export function estimateSpearmanDifference(
  humanScores: number[],
  firstScores: number[],
  secondScores: number[],
  seed: number,
): Estimate | undefined {
  return estimateStatistic(humanScores, [firstScores, secondScores], seed, ([first, second]) => first - second);
}
