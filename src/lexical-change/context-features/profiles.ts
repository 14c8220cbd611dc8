import { centerColumns } from '../../numeric/decompositions';
import {
  concatenateColumns,
  createMatrix,
  dot,
  getRow,
  normalizeRows,
  normalizeVector,
  selectRows,
  type Matrix,
} from '../../numeric/matrix';
import { multiply } from '../../numeric/products';
import { range, sum } from '../../numeric/statistics';
import type { FrequencyTable } from '../frequency/frequency-table';
import { computeCcaProjection } from './cca-projection';

const CCA_COMPONENT_COUNT = 160;
/** The weight of the global model's cosine in the similarity of two profiles. */
const GLOBAL_WEIGHT = 0.2;
/** A word has an early and a late profile if both halves of its occurrences have at least this size. */
const MIN_HALF_COUNT = 10;
const MAX_SPLIT_WORDS = 20_000;
/** A split word is a CCA anchor if its early and late relative frequencies are within this factor. */
const MAX_ANCHOR_FREQUENCY_RATIO = 4;
const MAX_ANCHORS = 10_000;

/** Descriptions of the words' contexts, in coordinates that all periods share. See docs/time-method.md. */
export interface Profiles {
  /** One unit row per word. The dot product of two rows is the similarity of the two words. */
  vectors: Matrix;
  /** The words that have an early and a late profile, in ascending order. */
  splitWords: Int32Array;
  /** For each of `splitWords`, the cosine between those two profiles. */
  selfSimilarities: Float32Array;
}

interface OccurrenceSplit {
  /** Occurrences before this period are early, and the others are late. */
  splitPeriod: number;
  /** The smaller of the early and the late count. */
  minCount: number;
}

/** Splits the occurrences of `word` at the period boundary that is nearest to their median. */
export function splitOccurrences(frequencies: FrequencyTable, word: number): OccurrenceSplit {
  const counts = frequencies.getCounts(word);
  const totalCount = sum(counts);
  let [splitPeriod, earlyCount] = [0, 0];
  while (earlyCount + counts[splitPeriod] / 2 < totalCount / 2) earlyCount += counts[splitPeriod++];
  return { splitPeriod, minCount: Math.min(earlyCount, totalCount - earlyCount) };
}

/** Accumulates `viewCount` feature vectors per word over the periods, one view of one period at a time. */
export class ProfileBuilder {
  /** The count-weighted sums over all periods: words × (views × dimensions). */
  private readonly totalSums: Matrix;
  /** The same over the early periods, with one row for each of `splitWords`. */
  private readonly earlySums: Matrix;
  private readonly splitWords: number[];
  /** Indices into `splitWords`. */
  private readonly anchorRows: number[];
  private readonly splits: OccurrenceSplit[];

  /** `globalVectors` has one unit row per word of `frequencies`. */
  constructor(
    private readonly frequencies: FrequencyTable,
    private readonly globalVectors: Matrix,
    viewCount: number,
  ) {
    const { words, periodCount } = frequencies;
    this.splits = words.map((_, word) => splitOccurrences(frequencies, word));
    this.splitWords = range(words.length)
      .filter((word) => this.splits[word].minCount >= MIN_HALF_COUNT)
      .slice(0, MAX_SPLIT_WORDS);
    const hasStableFrequency = (word: number): boolean => {
      const { splitPeriod } = this.splits[word];
      const earlyRate = frequencies.getSmoothedRate(word, 0, splitPeriod);
      const lateRate = frequencies.getSmoothedRate(word, splitPeriod, periodCount);
      return Math.abs(Math.log(earlyRate / lateRate)) < Math.log(MAX_ANCHOR_FREQUENCY_RATIO);
    };
    this.anchorRows = range(this.splitWords.length)
      .filter((row) => hasStableFrequency(this.splitWords[row]))
      .slice(0, MAX_ANCHORS);
    this.totalSums = createMatrix(words.length, viewCount * globalVectors.columns);
    this.earlySums = createMatrix(this.splitWords.length, this.totalSums.columns);
  }

  /**
   * Adds `vectors`, which has one row for each of `words` in the global model's coordinates. A row's weight is
   * `viewWeight` times its word's count in `period`.
   */
  addView(period: number, view: number, words: number[], vectors: Matrix, viewWeight = 1): void {
    const { columns } = vectors;
    const earlyRowByWord = new Map(this.splitWords.map((word, row) => [word, row]));
    words.forEach((word, row) => {
      const weight = viewWeight * this.frequencies.getCounts(word)[period];
      const earlyRow = period < this.splits[word].splitPeriod ? earlyRowByWord.get(word) : undefined;
      const accumulators = [getRow(this.totalSums, word)];
      if (earlyRow !== undefined) accumulators.push(getRow(this.earlySums, earlyRow));
      for (const sums of accumulators) {
        for (let column = 0; column < columns; column++)
          sums[view * columns + column] += weight * vectors.values[row * columns + column];
      }
    });
  }

  /** Projects the sums by CCA. It normalizes them in place, so the builder cannot be used afterwards. */
  buildProfiles(): Profiles {
    const { totalSums, earlySums, splitWords, anchorRows } = this;
    const splitTotals = selectRows(totalSums, splitWords);
    const lateSums = {
      ...splitTotals,
      values: splitTotals.values.map((value, index) => value - earlySums.values[index]),
    };
    const [earlyVectors, lateVectors] = [normalizeRows(earlySums), normalizeRows(lateSums)];
    const selectAnchors = (vectors: Matrix): Matrix => centerColumns(selectRows(vectors, anchorRows));
    // With too few anchors to estimate a projection, the concatenated views are used as they are.
    const projection =
      anchorRows.length >= 2 * CCA_COMPONENT_COUNT
        ? computeCcaProjection(selectAnchors(earlyVectors), selectAnchors(lateVectors), CCA_COMPONENT_COUNT)
        : undefined;
    const projectRows = (vectors: Matrix): Matrix =>
      normalizeRows(projection ? multiply(vectors, projection) : vectors);

    for (let word = 0; word < totalSums.rows; word++) normalizeVector(getRow(totalSums, word));
    const [earlyProfiles, lateProfiles] = [projectRows(earlyVectors), projectRows(lateVectors)];
    return {
      vectors: concatenateColumns([
        [projectRows(totalSums), Math.sqrt(1 - GLOBAL_WEIGHT)],
        [this.globalVectors, Math.sqrt(GLOBAL_WEIGHT)],
      ]),
      splitWords: Int32Array.from(splitWords),
      selfSimilarities: Float32Array.from(splitWords, (_, row) =>
        dot(getRow(earlyProfiles, row), getRow(lateProfiles, row)),
      ),
    };
  }
}
