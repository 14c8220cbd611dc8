/** One participant's pass through a questionnaire. The field names are stored. */
export interface ResponseSession {
  id: string;
  /** The questionnaire's id. */
  questionnaire: string;
  participant: string;
  /** The seed of the shuffle that orders the pairs. */
  seed: number;
  /** The current index into the shuffled pairs. Equals the pair count on the last page. */
  step: number;
  startedAt: string;
}

export type PairRating = [similarity: number | null, relatedness: number | null];

export interface StoredRating {
  /** An index into the questionnaire's pairs. */
  pair: number;
  rating: PairRating;
}

export interface StoredResponseSession {
  responseSession: ResponseSession;
  ratings: StoredRating[];
}
