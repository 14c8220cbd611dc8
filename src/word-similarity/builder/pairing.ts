import {
  INTENDED_RELATIONS,
  INTENT_COLUMNS,
  RELATEDNESS_LEVELS,
  type IntendedRelation,
  type RelatednessLevel,
} from '../pairs/intended-relations';
import type { AttributeColumn, PairSet, WordPair } from '../pairs/pair-set';
import type { Candidates } from './candidates';
import { allocateByLargestRemainder } from './pool';

/** An unrated pair with the labels that its author assigned. */
export interface DraftPair {
  words: WordPair;
  relation: IntendedRelation | null;
  level: RelatednessLevel;
}

export interface PairQuotas {
  /** The target number of pairs in total. */
  pairs: number;
  /** The target number of pairs of each intended relation. */
  perRelation: number;
  /** The relative weights of the relatedness levels, in the order of `RELATEDNESS_LEVELS`. */
  levelShares: number[];
}

export const DEFAULT_QUOTAS: PairQuotas = { pairs: 500, perRelation: 50, levelShares: [40, 30, 30] };
export const MIN_PAIRS_PER_WORD = 2;
export const MAX_PAIRS_PER_WORD = 5;
const MAX_SUGGESTIONS_PER_LEVEL = 6;

/** The part of the similarity ranking from which each level is suggested, from 0 (nearest) to 1 (furthest). */
const RANK_RANGES: Record<RelatednessLevel, [start: number, end: number]> = {
  high: [0, 0],
  medium: [0.08, 0.3],
  low: [0.6, 1],
};

export function countPairsPerWord(pairs: DraftPair[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of pairs.flatMap(({ words }) => words)) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** Returns the current and the target number of pairs for each intended relation, then for each relatedness level. */
export function computeQuotaProgress(
  pairs: DraftPair[],
  quotas: PairQuotas,
): { name: IntendedRelation | RelatednessLevel; count: number; target: number }[] {
  const levelTargets = allocateByLargestRemainder(quotas.pairs, quotas.levelShares);
  return [
    ...INTENDED_RELATIONS.map((name) => ({
      name,
      count: pairs.filter(({ relation }) => relation === name).length,
      target: quotas.perRelation,
    })),
    ...RELATEDNESS_LEVELS.map((name, index) => ({
      name,
      count: pairs.filter(({ level }) => level === name).length,
      target: levelTargets[index],
    })),
  ];
}

/**
 * Suggests second words for `word` at each relatedness level. `rankedWords` are in descending order of similarity to
 * `word`. Its existing partners in `pairs` and words in `MAX_PAIRS_PER_WORD` pairs are excluded. At the medium and low
 * levels, words in fewer pairs come first.
 */
export function findPartnerSuggestions(
  word: string,
  rankedWords: string[],
  pairs: DraftPair[],
): Record<RelatednessLevel, string[]> {
  const pairCounts = countPairsPerWord(pairs);
  const getPairCount = (other: string): number => pairCounts.get(other) ?? 0;
  const excluded = new Set([word, ...pairs.flatMap(({ words }) => (words.includes(word) ? words : []))]);
  const eligible = rankedWords.filter((other) => !excluded.has(other) && getPairCount(other) < MAX_PAIRS_PER_WORD);
  const limit = Math.min(MAX_SUGGESTIONS_PER_LEVEL, Math.ceil(eligible.length / RELATEDNESS_LEVELS.length));
  const [high, medium, low] = RELATEDNESS_LEVELS.map((level, levelIndex) => {
    const [startRank, endRank] = RANK_RANGES[level].map((fraction) => Math.round(fraction * eligible.length));
    const start = Math.max(startRank, levelIndex * limit);
    const inRange = eligible.slice(start, Math.max(endRank, start + limit));
    return (level === 'high' ? inRange : inRange.sort((a, b) => getPairCount(a) - getPairCount(b))).slice(0, limit);
  });
  return { high, medium, low };
}

/** Returns `pairs` as an unrated set. Their labels and their words' properties get the headings that `buildPairFacets` reads. */
export function buildPairSet(pairs: DraftPair[], { words, frequencies, rareGroups, attributes }: Candidates): PairSet {
  const rowsByWord = new Map(words.map((word, row) => [word, row]));
  const createWordColumns = (suffix: string, values?: (string | number | null)[]): AttributeColumn[] =>
    (values ? [0, 1] : []).map((side) => ({
      name: `W${side + 1}${suffix}`,
      values: pairs.map((pair) => values![rowsByWord.get(pair.words[side]) ?? -1]?.toString() ?? null),
    }));
  const intentColumns = [...INTENDED_RELATIONS, ...RELATEDNESS_LEVELS].map((name) => ({
    name: INTENT_COLUMNS[name],
    values: pairs.map(({ relation, level }) => (relation === name || level === name ? '1' : '0')),
  }));
  return {
    pairs: pairs.map((pair) => pair.words),
    scales: [],
    attributes: [
      ...intentColumns,
      ...createWordColumns('F', frequencies),
      ...createWordColumns('-RWG', rareGroups),
      ...attributes.flatMap(({ name, values }) => createWordColumns(`-${name}`, values)),
    ],
  };
}
