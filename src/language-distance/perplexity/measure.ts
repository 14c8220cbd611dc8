import type { Backend } from '../../compute/runtime';
import { range, sum } from '../../numeric/statistics';
import { getBlockIndex, MAX_BLOCK_COUNT, UNIFORM_BLOCK_WEIGHTS } from '../blocks';
import { createDistanceResult, type DistanceMeasure, type DistanceResult } from '../measure';
import { createSymmetricMatrix, type SquareMatrix } from '../square-matrix';
import type { Transcript } from '../transcription/transcript';
import { NgramModelSet, type NgramOptions } from './model-set';
import { scoreAllModels, type ScoringOptions, type SurprisalMatrix } from './score-models';
import type { TrainTestSplit } from './split';

export interface PerplexityOptions extends NgramOptions, ScoringOptions {}

/** The output of `perplexityMeasure` other than the distances. The field names are stored. */
export interface PerplexityDetails {
  /** `perplexity[model][text]`. */
  perplexity: SquareMatrix;
  /** `confusion[variety][model]`: the variety's test passages that the model predicts best. Only with `heldOut`. */
  confusion?: SquareMatrix;
  /** The backend that completed the scoring. */
  backend: Backend;
}

/** Returns a function from block weights to the matrix `perplexity[model][text]`. */
export function createWeightedPerplexity(
  { test, segmentVarieties }: TrainTestSplit,
  surprisals: SurprisalMatrix,
): (weights: number[]) => SquareMatrix {
  const varietyCount = surprisals.length;
  const segmentCounts = new Int32Array(varietyCount);
  for (const variety of segmentVarieties) segmentCounts[variety]++;
  const nextSegmentIndices = new Int32Array(varietyCount);
  const segmentBlocks = segmentVarieties.map(
    (variety) => variety * MAX_BLOCK_COUNT + getBlockIndex(nextSegmentIndices[variety]++, segmentCounts[variety]),
  );
  const sumByBlock = (getValue: (segment: number) => number): Float64Array => {
    const blockSums = new Float64Array(varietyCount * MAX_BLOCK_COUNT);
    segmentBlocks.forEach((block, segment) => (blockSums[block] += getValue(segment)));
    return blockSums;
  };
  const blockLengths = sumByBlock((segment) => test.offsets[segment + 1] - test.offsets[segment]);
  const blockSurprisals = surprisals.map((row) => sumByBlock((segment) => row[segment]));

  return (weights) => {
    const sumWeighted = (blockSums: Float64Array, variety: number): number =>
      weights.reduce((total, weight, block) => total + weight * blockSums[variety * MAX_BLOCK_COUNT + block], 0);
    const symbolCounts = range(varietyCount).map((variety) => sumWeighted(blockLengths, variety));
    return blockSurprisals.map((row) => symbolCounts.map((count, variety) => 2 ** (sumWeighted(row, variety) / count)));
  };
}

function computeConfusionMatrix({ segmentVarieties }: TrainTestSplit, surprisals: SurprisalMatrix): SquareMatrix {
  const confusion = createSymmetricMatrix(surprisals.length, () => 0);
  segmentVarieties.forEach((variety, segment) => {
    const bestModel = surprisals.reduce(
      (best, row, model) => (row[segment] < surprisals[best][segment] ? model : best),
      0,
    );
    confusion[variety][bestModel]++;
  });
  return confusion;
}

/** Returns the balanced accuracy (mean recall) of `confusion`, whose chance level is 1 / n for any text sizes. */
export function computeIdentificationAccuracy(confusion: SquareMatrix): number {
  return sum(confusion.map((row, variety) => row[variety] / (sum(row) || 1))) / confusion.length;
}

/** The mean of the perplexities of each variety's character n-gram model on the other's text (Almahdi 2020). */
export const perplexityMeasure: DistanceMeasure<Transcript[], PerplexityOptions, DistanceResult & PerplexityDetails> = {
  name: 'perplexity',
  resamplingUnit: 'block',
  async compute(transcripts, options, task = {}) {
    const { split, spec } = new NgramModelSet(transcripts, options);
    const { surprisals, backend } = await scoreAllModels(split, spec, options, task);
    const computePerplexity = createWeightedPerplexity(split, surprisals);
    const result = createDistanceResult(MAX_BLOCK_COUNT, (weights) => {
      const perplexity = computePerplexity(weights);
      return createSymmetricMatrix(perplexity.length, (a, b) => (perplexity[a][b] + perplexity[b][a]) / 2);
    });
    return {
      ...result,
      perplexity: computePerplexity(UNIFORM_BLOCK_WEIGHTS),
      confusion: options.heldOut ? computeConfusionMatrix(split, surprisals) : undefined,
      backend,
    };
  },
};
