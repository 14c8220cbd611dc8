import { Random } from '../../numeric/random';
import { computeQuantile, range, sum } from '../../numeric/statistics';
import { selectTopIndices } from '../../numeric/top-k';
import { getWordBins, type FrequencyTable } from '../frequency/frequency-table';
import { computeBoundaryGSquared, findSegments, type Segment } from './segmentation';

const RESAMPLE_COUNT = 100;
/** Subtracted from G² for each change point after the first, since each is a further parameter. */
const CHANGE_POINT_PENALTY = 6;
/** The initial odds are taken over the first periods that have this many occurrences of the old word. */
const MIN_INITIAL_COUNT = 10;

/** Occurrences per token in two adjacent segments. */
interface RateChange {
  before: number;
  after: number;
}

/** A significant change of the dominant word of a pair. `oldWord` is the one that is dominant first. */
export interface Crossover {
  oldWord: number;
  newWord: number;
  /** At least two. */
  segments: Segment[];
  /** The sum over the boundaries of `segments`, minus `CHANGE_POINT_PENALTY` for each after the first. */
  gSquared: number;
  /** The log odds ratio of the new word between the pair's first occurrences and the second segment. */
  logOddsRatio: number;
  /** The rates of the word that stops being dominant at the boundary with the highest G². */
  outgoingRate: RateChange;
  /** The rates of the other word at that boundary. */
  incomingRate: RateChange;
}

/** Weights each word's dispersion by the other's count, since the rarer word dominates the variance of a proportion. */
function computePairDispersion(frequencies: FrequencyTable, oldWord: number, newWord: number): number {
  const { dispersions } = frequencies;
  const [oldTotal, newTotal] = [frequencies.getTotalCount(oldWord), frequencies.getTotalCount(newWord)];
  return (dispersions[oldWord] * newTotal + dispersions[newWord] * oldTotal) / (oldTotal + newTotal);
}

/** See `Crossover.logOddsRatio`. Each count gets the Haldane–Anscombe correction of 0.5. */
function computeLogOddsRatio(oldCounts: Float64Array, newCounts: Float64Array, [first, second]: Segment[]): number {
  const minOldCount = Math.max(MIN_INITIAL_COUNT, first.oldCount / 10);
  let [initialOldCount, initialNewCount] = [0.5, 0.5];
  for (let period = 0; period < first.end && initialOldCount < minOldCount; period++) {
    initialOldCount += oldCounts[period];
    initialNewCount += newCounts[period];
  }
  return Math.log((initialOldCount / initialNewCount) * ((second.newCount + 0.5) / (second.oldCount + 0.5)));
}

/** Returns the crossover of two words, or `undefined` if they have none. The order of the arguments does not matter. */
export function findCrossover(frequencies: FrequencyTable, oldWord: number, newWord: number): Crossover | undefined {
  const [oldCounts, newCounts] = [frequencies.getCounts(oldWord), frequencies.getCounts(newWord)];
  const dispersion = computePairDispersion(frequencies, oldWord, newWord);
  const segments = findSegments(oldCounts, newCounts, dispersion);
  if (segments.length < 2) return undefined;
  if (segments[0].isNewDominant) {
    const isAmbiguous = findSegments(newCounts, oldCounts, dispersion)[0].isNewDominant;
    return isAmbiguous ? undefined : findCrossover(frequencies, newWord, oldWord);
  }
  const boundaryGSquared = computeBoundaryGSquared(segments, dispersion);
  const [strongestBoundary] = selectTopIndices(boundaryGSquared, 1);
  const [before, after] = segments.slice(strongestBoundary);

  // Periods are weighted by the pair's relative frequency, so those before the concept existed do not lower the rate.
  const computeRate = (counts: Float64Array, { start, end }: Segment): number => {
    let [count, tokenCount] = [0, 0];
    for (let period = start; period < end; period++) {
      const weight = (oldCounts[period] + newCounts[period]) / frequencies.tokenCounts[period];
      count += weight * counts[period];
      tokenCount += weight * frequencies.tokenCounts[period];
    }
    return count / tokenCount;
  };
  const [outgoingRate, incomingRate] = (after.isNewDominant ? [oldCounts, newCounts] : [newCounts, oldCounts]).map(
    (counts) => ({ before: computeRate(counts, before), after: computeRate(counts, after) }),
  );
  return {
    oldWord,
    newWord,
    segments,
    gSquared: sum(boundaryGSquared) - CHANGE_POINT_PENALTY * (segments.length - 2),
    logOddsRatio: computeLogOddsRatio(oldCounts, newCounts, segments),
    outgoingRate,
    incomingRate,
  };
}

export interface CrossoverBootstrap {
  /** The fraction of the resamples that have a change point from the old word to the new. */
  confidence: number;
  /** The 95% percentile interval of its period, extended if necessary to include the estimated period. */
  interval: [number, number];
}

/**
 * Bootstraps the first change point of a crossover by resampling the bins within each period. A resample's change point
 * is the maximum of the cumulative sum (CUSUM) of old minus new counts. The seed depends only on the two words.
 */
export function bootstrapCrossover(
  { binned }: FrequencyTable,
  { oldWord, newWord, segments: [before, after] }: Crossover,
): CrossoverBootstrap {
  const random = new Random(oldWord * 31 + newWord);
  const { binStarts } = binned;
  const [oldBins, newBins] = [getWordBins(binned, oldWord), getWordBins(binned, newWord)];
  const changePoints = range(RESAMPLE_COUNT).flatMap(() => {
    let [cumulativeSum, maxSum, changePoint] = [0, 0, 0];
    for (let period = before.start; period < after.end; period++) {
      const binCount = binStarts[period + 1] - binStarts[period];
      for (let draw = 0; draw < binCount; draw++) {
        const bin = binStarts[period] + random.nextInt(binCount);
        cumulativeSum += oldBins[bin] - newBins[bin];
      }
      if (cumulativeSum >= maxSum) [maxSum, changePoint] = [cumulativeSum, period + 1];
    }
    return maxSum > 0 && cumulativeSum < maxSum ? [changePoint] : [];
  });
  const computeBound = (probability: number): number =>
    changePoints.length > 0 ? Math.round(computeQuantile(changePoints, probability)) : after.start;
  return {
    confidence: changePoints.length / RESAMPLE_COUNT,
    interval: [Math.min(after.start, computeBound(0.025)), Math.max(after.start, computeBound(0.975))],
  };
}
