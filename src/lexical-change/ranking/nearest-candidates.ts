import { findTopK } from '../../compute/find-top-k';
import { selectRows, type Matrix } from '../../numeric/matrix';
import { mean, range } from '../../numeric/statistics';
import type { Direction, Rises } from '../change-points/trends';

export const NEAREST_CANDIDATE_COUNT = 10;
const MAX_CANDIDATES = 8000;
/** The minimum size of the candidate set, as a fraction of the vocabulary. A smaller set would underestimate hubness. */
const MIN_CANDIDATE_FRACTION = 1 / 3;
/** A word is rising if its rate grows by half, and by two standard errors. */
const MIN_RISE_LOG_RATIO = Math.log(1.5);
const MIN_RISE_G_SQUARED = 4;

/** For each word that rises in one direction of time, the most similar of the words that rise in the other. */
export interface NearestCandidates {
  /** Row-major word indices, words × `NEAREST_CANDIDATE_COUNT`, by descending similarity and padded with −1. */
  indices: Int32Array;
  /** Each word's mean similarity to those, as in CSLS (Conneau et al. 2018). NaN if the word was not queried. */
  hubness: Float32Array;
}

function isRising({ logRatio, gSquared }: Rises, word: number): boolean {
  return logRatio[word] >= MIN_RISE_LOG_RATIO && gSquared[word] >= MIN_RISE_G_SQUARED;
}

/** Returns the most frequent rising words or, if those are too few, the words with the highest G². */
function selectCandidates(rises: Rises): number[] {
  const words = range(rises.logRatio.length);
  const risingWords = words.filter((word) => isRising(rises, word));
  const minCount = Math.min(MAX_CANDIDATES, Math.ceil(MIN_CANDIDATE_FRACTION * words.length));
  if (risingWords.length >= minCount) return risingWords.slice(0, MAX_CANDIDATES);
  return words.sort((a, b) => rises.gSquared[b] - rises.gSquared[a]).slice(0, minCount);
}

async function searchCandidates(vectors: Matrix, queries: number[], candidates: number[]): Promise<NearestCandidates> {
  const rowByCandidate = new Map(candidates.map((word, row) => [word, row]));
  const matches = await findTopK(
    selectRows(vectors, queries),
    selectRows(vectors, candidates),
    NEAREST_CANDIDATE_COUNT,
    {
      excludedRows: queries.map((word) => [rowByCandidate.get(word) ?? -1]),
    },
  );
  const indices = new Int32Array(vectors.rows * NEAREST_CANDIDATE_COUNT).fill(-1);
  const hubness = new Float32Array(vectors.rows).fill(NaN);
  queries.forEach((word, index) => {
    indices.set(
      matches[index].map(({ row }) => candidates[row]),
      word * NEAREST_CANDIDATE_COUNT,
    );
    hubness[word] = mean(matches[index].map(({ score }) => score)) || 0;
  });
  return { indices, hubness };
}

/**
 * Finds each word's nearest words of the opposite trend. `vectors` has one unit row per word. Every word is queried in
 * at least one direction. With `risingOnly`, only rising and falling words are, which suffices for discovery.
 */
export async function findNearestCandidates(
  vectors: Matrix,
  rises: Record<Direction, Rises>,
  { risingOnly = false } = {},
): Promise<Record<Direction, NearestCandidates>> {
  const searchDirection = (own: Rises, opposite: Rises): Promise<NearestCandidates> => {
    const isQuery = (word: number): boolean =>
      risingOnly ? isRising(own, word) : own.logRatio[word] >= Math.min(MIN_RISE_LOG_RATIO, opposite.logRatio[word]);
    return searchCandidates(vectors, range(vectors.rows).filter(isQuery), selectCandidates(opposite));
  };
  return {
    forwards: await searchDirection(rises.forwards, rises.backwards),
    backwards: await searchDirection(rises.backwards, rises.forwards),
  };
}

/** Returns the hubness of `word` in `direction`, or in the other direction if it was only queried in that one. */
export function getHubness(
  { forwards, backwards }: Record<Direction, NearestCandidates>,
  direction: Direction,
  word: number,
): number {
  const [own, opposite] = direction === 'forwards' ? [forwards, backwards] : [backwards, forwards];
  return Number.isNaN(own.hubness[word]) ? opposite.hubness[word] : own.hubness[word];
}
