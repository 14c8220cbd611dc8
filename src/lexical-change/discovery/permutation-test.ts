import type { TaskOptions } from '../../core/task';
import { Random } from '../../numeric/random';
import { range } from '../../numeric/statistics';
import { findRises } from '../change-points/trends';
import { FrequencyTable } from '../frequency/frequency-table';
import { findNearestCandidates, getHubness } from '../ranking/nearest-candidates';
import type { RankingFeatures } from '../ranking/ranking-features';
import {
  findScoredPairs,
  getReplacementThreshold,
  MIN_G_SQUARED,
  selectBestPairs,
  type ScoredPair,
} from './scored-pairs';

const MAX_FALSE_DISCOVERY_RATE = 0.01;
/** Permutations are repeated until they cover this many words, since a small vocabulary gives few null pairs in each. */
const MIN_PERMUTED_WORDS = 40_000;
const MAX_PERMUTATIONS = 10;
/** Multiplies the highest null G² if no threshold reaches the rate, since a few permutations underestimate the maximum. */
const FALLBACK_MARGIN = 1.2;

/** Stored, and printed by `--json` as `control`. */
export interface PermutationTest {
  /** The number of permutations. */
  shuffles: number;
  /** The threshold that a pair's G² must exceed. */
  leastEvidence: number;
  /** The mean number of pairs per permutation that exceed it. */
  byChance: number;
}

/** Returns the table with its bins permuted across periods, which removes any dependence on time. */
function permuteBins({ binned }: FrequencyTable, random: Random): FrequencyTable {
  const order = random.shuffle(range(binned.binTokens.length));
  const binCounts = binned.binCounts.map(
    (_, index) => binned.binCounts[index - (index % order.length) + order[index % order.length]],
  );
  return new FrequencyTable({ ...binned, binCounts, binTokens: order.map((bin) => binned.binTokens[bin]) });
}

/** Returns the G² of those of `pairs` that reach the replacement threshold. */
function getReplacementStatistics(frequencies: FrequencyTable, pairs: ScoredPair[]): number[] {
  const threshold = getReplacementThreshold(frequencies);
  return pairs.filter(({ score }) => score >= threshold).map(({ gSquared }) => gSquared);
}

/** Repeats the search for pairs on one permutation, with the same profiles, and returns their G². */
async function sampleNullStatistics(
  frequencies: FrequencyTable,
  features: RankingFeatures,
  random: Random,
): Promise<number[]> {
  const { profiles } = features;
  const permuted = permuteBins(frequencies, random);
  const nearestCandidates = await findNearestCandidates(profiles.vectors, findRises(permuted), { risingOnly: true });
  // A word that was not queried keeps its hubness from the real data.
  for (const direction of ['forwards', 'backwards'] as const) {
    const { hubness } = nearestCandidates[direction];
    for (let word = 0; word < hubness.length; word++) {
      if (Number.isNaN(hubness[word])) hubness[word] = getHubness(features.nearestCandidates, direction, word);
    }
  }
  return getReplacementStatistics(
    frequencies,
    selectBestPairs(findScoredPairs(permuted, { profiles, nearestCandidates })),
  );
}

/**
 * Finds the lowest threshold for G² at which the false discovery rate among `pairs`, estimated from permuted dates, is
 * at most 1%. `pairs` is the result of `selectBestPairs` on the real data. The permutations have a fixed seed.
 */
export async function runPermutationTest(
  frequencies: FrequencyTable,
  features: RankingFeatures,
  pairs: ScoredPair[],
  task: TaskOptions = {},
): Promise<PermutationTest> {
  const permutationCount = Math.min(MAX_PERMUTATIONS, Math.ceil(MIN_PERMUTED_WORDS / frequencies.words.length));
  const random = new Random(1);
  const samples: number[][] = [];
  while (samples.length < permutationCount) {
    task.signal?.throwIfAborted();
    samples.push(await sampleNullStatistics(frequencies, features, random));
  }
  const nullStatistics = samples.flat().sort((a, b) => a - b);
  const observedStatistics = getReplacementStatistics(frequencies, pairs);
  const countAbove = (values: number[], threshold: number): number =>
    values.filter((value) => value > threshold).length;
  const meetsRate = (threshold: number): boolean =>
    (countAbove(nullStatistics, threshold) + 1) / permutationCount <=
    MAX_FALSE_DISCOVERY_RATE * countAbove(observedStatistics, threshold);
  const threshold =
    [MIN_G_SQUARED, ...nullStatistics].find(meetsRate) ?? FALLBACK_MARGIN * (nullStatistics.at(-1) ?? MIN_G_SQUARED);
  return {
    shuffles: permutationCount,
    leastEvidence: threshold,
    byChance: countAbove(nullStatistics, threshold) / permutationCount,
  };
}
