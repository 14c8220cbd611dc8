/**
 * `replacement` and `respelling` are lexical changes. The others are false positives: proper nouns (`name`), OCR
 * variants (`ocr`), two forms of one lemma (`inflection`), and words that only have similar contexts (`context`).
 */
export const FINDING_KINDS = ['replacement', 'respelling', 'name', 'ocr', 'inflection', 'context'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

export interface SubstitutionPair {
  old: string;
  new: string;
}

/** A discovered substitution. Periods are indices into the study's periods. Stored, and printed by `--json`. */
export interface Finding extends SubstitutionPair {
  kind: FindingKind;
  /** The pair score under the default ranking, and the highest energy under the thesis's. */
  score: number;
  /** The first period in which the new word is dominant. */
  switchPeriod: number;
  /** Every period in which the dominant word changes. */
  switches: number[];
  /** Other inflected forms of the same substitution. */
  forms: SubstitutionPair[];
  /** Default ranking only. See `CrossoverBootstrap`. */
  confidence?: number;
  /** Default ranking only. See `CrossoverBootstrap`. */
  interval?: [number, number];
  /** Thesis ranking only: whether the query word has no other candidate with an energy above θ. */
  onlyCandidate?: boolean;
}
