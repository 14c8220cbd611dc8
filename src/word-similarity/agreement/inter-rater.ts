import { computeQuantile, computeSpearman, mean, range } from '../../numeric/statistics';
import { MIN_PAIRS_FOR_CORRELATION } from '../evaluation/bootstrap';
import { RATING_TYPES, type RatingType } from '../pairs/pair-set';
import type { Participant, SessionRatings } from './participants';

/** A participant is flagged if their mean correlation is more than this below the median over participants. */
export const LOW_AGREEMENT_GAP = 0.2;

/** Pairwise Spearman correlations between participants, for one rating type. */
export interface InterRaterAgreement {
  /** Symmetric, over all participants including excluded ones. Null on the diagonal and where it is undefined. */
  matrix: (number | null)[][];
  /** Each participant's mean correlation with the other included participants. */
  means: (number | null)[];
  /** Over all pairs of included participants. Absent if no such pair has a correlation. */
  summary?: { mean: number; min: number; max: number };
}

function dropNulls(values: (number | null)[]): number[] {
  return values.filter((value) => value !== null);
}

/**
 * Returns Spearman's correlation over the pairs that both sessions rated, or null if it is undefined. Skipped ratings
 * are not imputed, since mean imputation would inflate the correlation.
 */
export function computeSessionCorrelation(a: SessionRatings, b: SessionRatings, rating: RatingType): number | null {
  const sharedIndices = range(a[rating].length).filter(
    (index) => a[rating][index] !== null && b[rating][index] !== null,
  );
  const [xs, ys] = [a, b].map((session) => sharedIndices.map((index) => session[rating][index]!));
  return sharedIndices.length < MIN_PAIRS_FOR_CORRELATION ? null : (computeSpearman(xs, ys) ?? null);
}

/** Computes the agreement on `rating`. `includedIndices` are indices into `participants`. */
export function computeAgreement(
  rating: RatingType,
  participants: Participant[],
  includedIndices: number[],
): InterRaterAgreement {
  const matrix: InterRaterAgreement['matrix'] = participants.map(() => participants.map(() => null));
  for (const [i, participant] of participants.entries()) {
    for (let j = 0; j < i; j++)
      matrix[i][j] = matrix[j][i] = computeSessionCorrelation(participant, participants[j], rating);
  }
  const correlations = dropNulls(
    includedIndices.flatMap((i) => includedIndices.filter((j) => j < i).map((j) => matrix[i][j])),
  ).sort((a, b) => a - b);
  return {
    matrix,
    means: matrix.map((row) => {
      const values = dropNulls(includedIndices.map((index) => row[index]));
      return values.length > 0 ? mean(values) : null;
    }),
    summary:
      correlations.length > 0
        ? { mean: mean(correlations), min: correlations[0], max: correlations.at(-1)! }
        : undefined,
  };
}

/**
 * Returns one flag per participant: whether, on either rating type, their mean correlation is undefined or more than
 * `LOW_AGREEMENT_GAP` below the median of the included participants. A rating type without a median flags nobody.
 */
export function detectLowAgreement(
  agreement: Record<RatingType, InterRaterAgreement>,
  includedIndices: number[],
): boolean[] {
  const [similarityFlags, relatednessFlags] = RATING_TYPES.map((rating) => {
    const { means } = agreement[rating];
    const includedMeans = dropNulls(includedIndices.map((index) => means[index]));
    if (includedMeans.length === 0) return means.map(() => false);
    const threshold = computeQuantile(includedMeans, 0.5) - LOW_AGREEMENT_GAP;
    return means.map((value) => value === null || value < threshold);
  });
  return similarityFlags.map((isLow, index) => isLow || relatednessFlags[index]);
}
