import type { ModelVocabulary } from '../embedding/vocabulary';
import { centerColumns } from '../numeric/decompositions';
import { getRow, normalizeRows, normalizeVector, type Matrix } from '../numeric/matrix';
import { multiply } from '../numeric/products';
import { countSelfMatches, findCslsMatches } from './csls';
import { selectPairedRows, type RowPair } from './procrustes';

const CENTERING_ROW_COUNT = 20_000;
const MAX_ANCHORS = 5000;
/** A word whose relative frequency changes by a larger factor may also have changed its meaning. */
const MAX_ANCHOR_FREQUENCY_RATIO = 4;
/** An alignment is evaluated by matching the most frequent words against a larger set of frequent words. */
const EVALUATION_QUERY_COUNT = 1000;
const EVALUATION_TARGET_COUNT = 3000;
/** A failed alignment matches almost no word to itself, and a successful one most. */
const MIN_SELF_MATCH_FRACTION = 0.3;

/**
 * Returns a copy of `vectors` that is normalized, centered on the mean of its first 20,000 rows, and normalized again.
 * Every alignment operates on standardized vectors.
 */
export function standardizeVectors(vectors: Matrix): Matrix {
  const result = centerColumns(normalizeRows(vectors), CENTERING_ROW_COUNT);
  for (let row = 0; row < result.rows; row++) normalizeVector(getRow(result, row));
  return result;
}

/** Pairs every row of `period`, in order, with the same word's row in `global`, which must have all its words. */
export function findSharedWords(period: ModelVocabulary, global: ModelVocabulary): RowPair[] {
  const globalRowByWord = new Map(global.words.map((word, row) => [word, row]));
  return period.words.map((word, row) => [row, globalRowByWord.get(word)!]);
}

/**
 * Returns the first 5,000 of `sharedWords` whose relative frequency in the period is similar to that in the other
 * periods. If fewer than twice `dimensions` qualify, which is too few to determine a rotation, all are eligible.
 */
export function selectAnchorWords(
  sharedWords: RowPair[],
  period: ModelVocabulary,
  global: ModelVocabulary,
  dimensions: number,
): RowPair[] {
  const stableWords = sharedWords.filter(([row, globalRow]) => {
    const otherPeriodsRate = (global.counts[globalRow] - period.counts[row]) / (global.tokens - period.tokens);
    return (
      Math.abs(Math.log(period.counts[row] / period.tokens / otherPeriodsRate)) < Math.log(MAX_ANCHOR_FREQUENCY_RATIO)
    );
  });
  return (stableWords.length >= 2 * dimensions ? stableWords : sharedWords).slice(0, MAX_ANCHORS);
}

/** Stored, and printed by `--json` as a period's `alignment`. */
export interface AlignmentQuality {
  /** The number of words that were evaluated. */
  tested: number;
  /** The number of those whose best CSLS match in the target is the same word. */
  onThemselves: number;
  /** Whether that is under 30%. */
  failed: boolean;
}

/** Evaluates `map` from `source` to `target` on the first of `sharedWords`, which are by descending frequency. */
export async function evaluateAlignment(
  source: Matrix,
  target: Matrix,
  map: Matrix,
  sharedWords: RowPair[],
): Promise<AlignmentQuality> {
  const [pairedSource, pairedTarget] = selectPairedRows(source, target, sharedWords.slice(0, EVALUATION_TARGET_COUNT));
  const matches = (await findCslsMatches(multiply(pairedSource, map), pairedTarget)).slice(0, EVALUATION_QUERY_COUNT);
  const selfMatchCount = countSelfMatches(matches);
  return {
    tested: matches.length,
    onThemselves: selfMatchCount,
    failed: selfMatchCount < MIN_SELF_MATCH_FRACTION * matches.length,
  };
}
