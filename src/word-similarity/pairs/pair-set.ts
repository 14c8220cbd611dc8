import type { Table } from '../../io/table';

export type WordPair = [first: string, second: string];

export const RATING_TYPES = ['similarity', 'relatedness'] as const;
export type RatingType = (typeof RATING_TYPES)[number];
/** Ratings run from 0 to this value. */
export const MAX_RATING = 10;

/** A column of human scores. */
export interface ScoreColumn {
  /** The heading in the file. */
  name: string;
  /** Set if the heading identifies the rating type. */
  rating?: RatingType;
  /** One per pair. */
  scores: number[];
}

/** A column that holds neither words nor scores. */
export interface AttributeColumn {
  name: string;
  /** One per row; null for an empty cell or a spreadsheet error. */
  values: (string | null)[];
}

/** A word-similarity dataset, stored by column. */
export interface PairSet {
  pairs: WordPair[];
  /** The score columns. Empty if the pairs have not been rated. */
  scales: ScoreColumn[];
  attributes: AttributeColumn[];
}

/** Returns a set of `pairs` without scores or attributes. */
export function createUnratedSet(pairs: WordPair[]): PairSet {
  return { pairs, scales: [], attributes: [] };
}

/** Returns a set as a table. The headings are AnlamVer's and are never translated, so `readPairSet` accepts its CSV. */
export function toPairSetTable({
  pairs,
  scales,
  attributes,
}: Omit<PairSet, 'scales'> & { scales: { name: string; scores: (number | null)[] }[] }): Table {
  return {
    columns: [
      { label: 'W1' },
      { label: 'W2' },
      ...scales.map(({ name }) => ({ label: name, decimals: 2 })),
      ...attributes.map(({ name }) => ({ label: name })),
    ],
    rows: pairs.map((pair, index) => [
      ...pair,
      ...scales.map(({ scores }) => scores[index]),
      ...attributes.map(({ values }) => values[index]),
    ]),
  };
}

/** Returns a key that identifies `pair` regardless of the order of its words. */
export function getPairKey(pair: WordPair): string {
  return JSON.stringify(pair.toSorted());
}
