import { dot, getRow } from '../../numeric/matrix';
import { findCrossover, type Crossover } from '../change-points/crossover';
import type { FrequencyTable } from '../frequency/frequency-table';
import { getHubness, NEAREST_CANDIDATE_COUNT } from '../ranking/nearest-candidates';
import type { RankingFeatures } from '../ranking/ranking-features';

/** The minimum G² of a crossover; about p = 0.0005. The permutation test may set a higher threshold. */
export const MIN_G_SQUARED = 12;
/** The minimum factors by which the incoming word's rate rises and the outgoing word's falls. */
const MIN_RISE_RATIO = 2;
const MIN_FALL_RATIO = 1.25;
/** From this log odds ratio on, `hasOpposingTrends` relaxes its conditions. */
const STRONG_LOG_ODDS_RATIO = 3.5;
/** From this log odds ratio on, a replacement counts as complete. */
const COMPLETE_LOG_ODDS_RATIO = 6;
const WEIGHTS = { similarity: 0.25, imbalance: 0.015, incompleteness: 0.015 };

export interface ScoredPair extends Crossover {
  /** Half the CSLS (Conneau et al. 2018) of the two profiles, plus the terms in `WEIGHTS`. See docs/time-method.md. */
  score: number;
}

/** Returns the minimum score of a replacement. It grows with the vocabulary, as does the best score that chance gives. */
export function getReplacementThreshold({ words }: FrequencyTable): number {
  return 0.12 + 0.09 * Math.max(0, Math.log(words.length / 10_000));
}

/**
 * Returns whether one word rises and the other falls. A strong crossover needs no rise, since the concept itself may be
 * going out of use. If it has several change points, it needs no fall either.
 */
function hasOpposingTrends({ incomingRate, outgoingRate, logOddsRatio, segments }: Crossover): boolean {
  const isStrong = logOddsRatio >= STRONG_LOG_ODDS_RATIO;
  const hasRise = incomingRate.after >= MIN_RISE_RATIO * incomingRate.before;
  const hasFall = outgoingRate.before >= MIN_FALL_RATIO * outgoingRate.after;
  return (hasRise || isStrong) && (hasFall || (isStrong && segments.length > 2));
}

/** Returns the absolute log ratio of the incoming word's gain to the outgoing word's loss. A replacement has about 0. */
function computeImbalance({ incomingRate, outgoingRate }: Crossover): number {
  const gain = Math.max(incomingRate.after - incomingRate.before, incomingRate.after / MIN_RISE_RATIO);
  const loss = Math.max(outgoingRate.before - outgoingRate.after, outgoingRate.before / 5);
  return Math.abs(Math.log(gain / loss));
}

/** Returns the pairs in `nearestCandidates` that have a significant crossover and opposing trends, by descending score. */
export function findScoredPairs(
  frequencies: FrequencyTable,
  { profiles, nearestCandidates }: Omit<RankingFeatures, 'rises'>,
): ScoredPair[] {
  const wordCount = frequencies.words.length;
  const pairKeys = new Set<number>();
  for (const { indices } of Object.values(nearestCandidates)) {
    indices.forEach((candidate, index) => {
      const word = Math.floor(index / NEAREST_CANDIDATE_COUNT);
      if (candidate >= 0) pairKeys.add(Math.min(word, candidate) * wordCount + Math.max(word, candidate));
    });
  }

  const pairs = [...pairKeys].flatMap((key) => {
    const crossover = findCrossover(frequencies, Math.floor(key / wordCount), key % wordCount);
    if (!crossover || crossover.gSquared < MIN_G_SQUARED || !hasOpposingTrends(crossover)) return [];
    const { oldWord, newWord, logOddsRatio } = crossover;
    const similarity = dot(getRow(profiles.vectors, oldWord), getRow(profiles.vectors, newWord));
    const meanHubness =
      (getHubness(nearestCandidates, 'backwards', oldWord) + getHubness(nearestCandidates, 'forwards', newWord)) / 2;
    const score =
      similarity -
      meanHubness +
      WEIGHTS.similarity * similarity -
      WEIGHTS.imbalance * computeImbalance(crossover) -
      WEIGHTS.incompleteness * Math.max(0, COMPLETE_LOG_ODDS_RATIO - logOddsRatio);
    return [{ ...crossover, score }];
  });
  return pairs.sort((a, b) => b.score - a.score);
}

/**
 * Keeps the pairs that have the highest score for their old word or for their new word. If the other word has a better
 * pair, the difference between the scores is subtracted. Both `pairs` and the result are by descending score.
 */
export function selectBestPairs(pairs: ScoredPair[]): ScoredPair[] {
  const [bestByOldWord, bestByNewWord] = [new Map<number, number>(), new Map<number, number>()];
  const selected = pairs.flatMap((pair) => {
    const [oldWordBest, newWordBest] = [bestByOldWord.get(pair.oldWord), bestByNewWord.get(pair.newWord)];
    bestByOldWord.set(pair.oldWord, oldWordBest ?? pair.score);
    bestByNewWord.set(pair.newWord, newWordBest ?? pair.score);
    if (oldWordBest !== undefined && newWordBest !== undefined) return [];
    return [{ ...pair, score: 2 * pair.score - (oldWordBest ?? newWordBest ?? pair.score) }];
  });
  return selected.sort((a, b) => b.score - a.score);
}
