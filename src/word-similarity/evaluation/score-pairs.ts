import { dot } from '../../numeric/matrix';
import type { WordPair } from '../pairs/pair-set';
import { getRareGroup } from '../pairs/rare-words';
import type { VectorLookup, WordVector } from './vector-lookup';

/** One model's output for a list of pairs. Each array has one entry per pair. */
export interface PairScores {
  /** Null if a word has no vector, not even from subwords. */
  cosines: (number | null)[];
  /** The number of out-of-vocabulary (OOV) words in the pair, from 0 to 2. */
  unseen: number[];
  /** The rare-word group of the rarer word in the training corpus. Absent if the model has no counts. */
  rareGroups?: number[];
}

export interface ScoredModel {
  name: string;
  scores: PairScores;
}

/**
 * How a pair with an OOV word is scored. `subwords` uses subword vectors, and excludes the pair if there are none;
 * `zero` uses them, and otherwise scores the pair 0; `drop` always excludes it.
 */
export const OOV_POLICIES = ['subwords', 'drop', 'zero'] as const;
export type OovPolicy = (typeof OOV_POLICIES)[number];

/** Computes the cosine of each of `pairs`. With `ignoreCase`, a word that the model lacks is also tried in lower case. */
export async function scorePairs(lookup: VectorLookup, pairs: WordPair[], ignoreCase: boolean): Promise<PairScores> {
  const vectors = new Map<string, WordVector | undefined>();
  for (const word of new Set(pairs.flat())) vectors.set(word, await lookup.findVector(word, ignoreCase));
  const vectorPairs = pairs.map((pair) => pair.map((word) => vectors.get(word)));
  const corpus = lookup.getCounts([...vectors.keys()], ignoreCase);
  return {
    // Rounding to the precision of the vectors keeps equal cosines tied.
    cosines: vectorPairs.map(([a, b]) => (a && b ? (a === b ? 1 : Math.fround(dot(a.vector, b.vector))) : null)),
    unseen: vectorPairs.map((pair) => pair.filter((vector) => vector?.row === undefined).length),
    rareGroups:
      corpus &&
      pairs.map((pair) => getRareGroup(Math.min(...pair.map((word) => corpus.counts.get(word)!)), corpus.typeCount)),
  };
}

/** Returns the prediction for each pair under `policy`; null for an excluded pair. */
export function applyOovPolicy({ cosines, unseen: oovCounts }: PairScores, policy: OovPolicy): (number | null)[] {
  if (policy === 'drop') return cosines.map((cosine, index) => (oovCounts[index] > 0 ? null : cosine));
  return policy === 'zero' ? cosines.map((cosine) => cosine ?? 0) : cosines;
}

/** Returns whether the prediction for the pair at `pairIndex` under `policy` is a cosine of the model's vectors. */
export function isPairCovered(
  { cosines, unseen: oovCounts }: PairScores,
  policy: OovPolicy,
  pairIndex: number,
): boolean {
  return policy === 'drop' ? oovCounts[pairIndex] === 0 : cosines[pairIndex] !== null;
}
