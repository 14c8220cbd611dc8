// The formulas are in docs/place-method.md.
import { createMessage } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import { MAX_BLOCK_COUNT, UNIFORM_BLOCK_WEIGHTS } from '../blocks';
import { createDistanceResult, type DistanceMeasure, type DistanceResult } from '../measure';
import { createSymmetricMatrix } from '../square-matrix';
import { sampleEvenly, splitPassages, type Transcript } from '../transcription/transcript';
import { OverlapMatrix } from './overlap-matrix';
import { computeSparseGramMatrix, createPatternVectorizer } from './pattern-vectors';
import { countPossiblePatterns, PATTERN_LEVELS } from './patterns';

/** About 200 words: long enough for frequent words to recur, and short enough that a short text has several passages. */
const PASSAGE_SYMBOL_COUNT = 1500;
/** Distances have converged at this many passages per text. */
const MAX_PASSAGE_COUNT = 500;
/**
 * The lower bound of a distance, as a fraction of the cosine distance. Translations of one text can overlap more than
 * its own blocks do, which would otherwise give a negative distance.
 */
const MIN_COSINE_DISTANCE_FRACTION = 0.2;

/** Returns `PASSAGE_SYMBOL_COUNT`, halved until the text has at least two passages. */
function selectPassageSize({ symbolCount }: Transcript): number {
  let passageSize = PASSAGE_SYMBOL_COUNT;
  while (symbolCount < 1.8 * passageSize) passageSize /= 2;
  return passageSize;
}

/**
 * Returns the weighted sum over `PATTERN_LEVELS` of the block overlaps. Each level is divided by a geometric mean of the
 * pair's self-overlaps, which puts fine and coarse levels on one scale. A text too short for `passageSize` has no blocks.
 */
function computeOverlaps(transcripts: Transcript[], passageSize: number, task: TaskOptions): OverlapMatrix {
  const passages = transcripts.map((transcript) =>
    selectPassageSize(transcript) < passageSize
      ? []
      : sampleEvenly(splitPassages(transcript, passageSize), MAX_PASSAGE_COUNT),
  );
  const blockCounts = passages.map(({ length }) => Math.min(MAX_BLOCK_COUNT, length));
  const overlaps = new OverlapMatrix(blockCounts);
  for (const level of PATTERN_LEVELS) {
    task.signal?.throwIfAborted();
    const vectorize = createPatternVectorizer(level);
    const blockVectors = transcripts.flatMap((transcript, variety) => vectorize(transcript, passages[variety]));
    const levelOverlaps = new OverlapMatrix(
      blockCounts,
      computeSparseGramMatrix(blockVectors, countPossiblePatterns(level)),
    );
    const selfOverlaps = blockCounts.map((_, variety) =>
      levelOverlaps.computeSelfOverlap(variety, UNIFORM_BLOCK_WEIGHTS),
    );
    overlaps.addScaled(levelOverlaps, (a, b) => {
      // A text with few blocks may cover one topic, which inflates its self-overlap, so it gets a lower exponent.
      const [exponentA, exponentB] = [a, b].map((variety) => Math.max(1, blockCounts[variety] - 1));
      const product = selfOverlaps[a] ** exponentA * selfOverlaps[b] ** exponentB;
      return level.weight * product ** (-1 / (exponentA + exponentB));
    });
  }
  return overlaps;
}

/**
 * The synchronous form of `soundPatternMeasure.compute`. Each pair is compared at the smaller of its two passage sizes,
 * so that a short text affects only its own pairs.
 */
export function computeSoundPatternDistances(transcripts: Transcript[], task: TaskOptions = {}): DistanceResult {
  reportProgress(task, { label: createMessage('distance.progress.soundPatterns') });
  const passageSizes = transcripts.map(selectPassageSize);
  const overlapsBySize = [...new Set(passageSizes)].map(
    (passageSize) => [passageSize, computeOverlaps(transcripts, passageSize, task)] as const,
  );
  return createDistanceResult(MAX_BLOCK_COUNT, (weights) => {
    const statisticsBySize = new Map(
      overlapsBySize.map(([passageSize, overlaps]) => {
        const selfOverlaps = passageSizes.map((_, variety) => overlaps.computeSelfOverlap(variety, weights));
        const squaredNorms = passageSizes.map((_, variety) => overlaps.computeMeanOverlap(variety, variety, weights));
        return [passageSize, { overlaps, selfOverlaps, squaredNorms }];
      }),
    );
    return createSymmetricMatrix(passageSizes.length, (a, b) => {
      const { overlaps, selfOverlaps, squaredNorms } = statisticsBySize.get(
        Math.min(passageSizes[a], passageSizes[b]),
      )!;
      const overlap = overlaps.computeMeanOverlap(a, b, weights);
      const cosineDistance = 1 - overlap / Math.sqrt(squaredNorms[a] * squaredNorms[b]);
      const relativeDistance = 1 - overlap / Math.sqrt(selfOverlaps[a] * selfOverlaps[b]);
      return Math.max(relativeDistance, MIN_COSINE_DISTANCE_FRACTION * cosineDistance, 0);
    });
  });
}

/**
 * One minus the overlap of two texts' sound patterns, relative to the overlap between different blocks of each text.
 * It is near 0 for two samples of one variety and 1 for texts with no common pattern, and depends on no third text.
 * The transcripts must be non-empty and in the alphabet `sounds`. There are no options.
 */
export const soundPatternMeasure: DistanceMeasure<Transcript[]> = {
  name: 'sound-pattern',
  resamplingUnit: 'block',
  compute: async (transcripts, _options, task) => computeSoundPatternDistances(transcripts, task),
};
