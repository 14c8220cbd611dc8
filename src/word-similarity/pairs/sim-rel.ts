// The Sim-Rel space of Ercan and Yıldız (2018), in which a pair is the point (similarity, relatedness).
import { MAX_RATING, RATING_TYPES, type PairSet } from './pair-set';

/** The quadrants: similar (S) or dissimilar (D), and related (R) or unrelated (U). */
export const SUBSPACES = ['SR', 'DR', 'SU', 'DU'] as const;
export type Subspace = (typeof SUBSPACES)[number];
export const RELATION_TYPES = ['synonym', 'antonym', 'irrelevant', 'other'] as const;
export type RelationType = (typeof RELATION_TYPES)[number];
export type SimRelPoint = [similarity: number, relatedness: number];

export const RATING_MIDPOINT = MAX_RATING / 2;

/** Returns the quadrant of a point. A rating equal to `RATING_MIDPOINT` counts as similar or related. */
export function classifySubspace([similarity, relatedness]: SimRelPoint): Subspace {
  return `${similarity >= RATING_MIDPOINT ? 'S' : 'D'}${relatedness >= RATING_MIDPOINT ? 'R' : 'U'}`;
}

/** Returns the corner region that contains a point. `margin`, the paper's t, is the side length of each region. */
export function classifyRelationType([similarity, relatedness]: SimRelPoint, margin: number): RelationType {
  const upperThreshold = MAX_RATING - margin;
  if (relatedness >= upperThreshold && similarity >= upperThreshold) return 'synonym';
  if (relatedness >= upperThreshold && similarity <= margin) return 'antonym';
  return relatedness <= margin && similarity <= margin ? 'irrelevant' : 'other';
}

/** Returns one point per pair, or undefined unless the set has both rating types, all within [0, `MAX_RATING`]. */
export function getSimRelPoints({ scales }: PairSet): SimRelPoint[] | undefined {
  const [similarity, relatedness] = RATING_TYPES.map(
    (rating) => scales.find((column) => column.rating === rating)?.scores,
  );
  if (!similarity || !relatedness) return undefined;
  const points = similarity.map((score, index): SimRelPoint => [score, relatedness[index]]);
  return points.flat().every((score) => score >= 0 && score <= MAX_RATING) ? points : undefined;
}
