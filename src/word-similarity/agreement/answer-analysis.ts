import type { Table } from '../../io/table';
import { mean, range, sum } from '../../numeric/statistics';
import { RATING_TYPES, toPairSetTable, type PairSet, type RatingType, type WordPair } from '../pairs/pair-set';
import type { Answers } from '../questionnaire/formats';
import {
  computeAgreement,
  computeSessionCorrelation,
  detectLowAgreement,
  type InterRaterAgreement,
} from './inter-rater';
import { countRatings, groupParticipants, listSessionIds, type Participant } from './participants';

/** The author's corrections to the list of participants. */
export interface ParticipantFilter {
  /** Session ids. A participant with any of these sessions is excluded. */
  removed: string[];
  /** The ids of sessions that belong to a different person from the other sessions with the same name. */
  namesakes: string[];
}

/** The correlation between a participant's primary session and the repeated session `sessionId`. */
export interface SelfCorrelation extends Record<RatingType, number | null> {
  name: string;
  sessionId: string;
  /** The number of ratings in the repeated session. */
  ratingCount: number;
}

export interface AnswerAnalysis {
  participants: Participant[];
  /** The indices of the participants that the filter does not exclude. */
  includedIndices: number[];
  /** One per participant. See `detectLowAgreement`. */
  hasLowAgreement: boolean[];
  agreement: Record<RatingType, InterRaterAgreement>;
  selfCorrelations: SelfCorrelation[];
  /** One row per pair, and one column per rating type and included participant. A skipped rating is null. */
  ratingTable: Table;
  /** The number of skipped ratings among the pairs of `ratedSet`. */
  blankCount: number;
  /** The pairs that have a mean for both rating types, with those means and their original attributes. */
  ratedSet: PairSet;
  /** The pairs that are not in `ratedSet`. */
  unratedPairs: WordPair[];
}

const RATING_HEADINGS: Record<RatingType, string> = { similarity: 'Sim', relatedness: 'Rel' };

function mapRatingTypes<Value>(getValue: (rating: RatingType) => Value): Record<RatingType, Value> {
  return { similarity: getValue('similarity'), relatedness: getValue('relatedness') };
}

/** Computes agreement and mean ratings. Each of `files` answers the pairs of the set, in the same order. */
export function analyzeAnswers(
  { pairs, attributes }: PairSet,
  files: Answers[],
  { removed = [], namesakes = [] }: Partial<ParticipantFilter> = {},
): AnswerAnalysis {
  const participants = groupParticipants(files, namesakes);
  const includedIndices = range(participants.length).filter(
    (index) => !listSessionIds(participants[index]).some((id) => removed.includes(id)),
  );
  const included = includedIndices.map((index) => participants[index]);
  const agreement = mapRatingTypes((rating) => computeAgreement(rating, participants, includedIndices));
  const ratingsByPair = mapRatingTypes((rating) =>
    pairs.map((_, pairIndex) => included.flatMap((participant) => participant[rating][pairIndex] ?? [])),
  );
  const isRated = (pairIndex: number): boolean =>
    RATING_TYPES.every((rating) => ratingsByPair[rating][pairIndex].length > 0);
  const selectRated = <Value>(values: Value[]): Value[] => values.filter((_, pairIndex) => isRated(pairIndex));
  return {
    participants,
    includedIndices,
    hasLowAgreement: detectLowAgreement(agreement, includedIndices),
    agreement,
    selfCorrelations: participants.flatMap((participant) =>
      participant.repeats.map((repeat) => ({
        name: participant.name,
        sessionId: repeat.sessionId,
        ratingCount: countRatings(repeat),
        ...mapRatingTypes((rating) => computeSessionCorrelation(participant, repeat, rating)),
      })),
    ),
    ratingTable: toPairSetTable({
      pairs,
      scales: RATING_TYPES.flatMap((rating) =>
        included.map((participant) => ({
          name: `${RATING_HEADINGS[rating]}: ${participant.name}`,
          scores: participant[rating],
        })),
      ),
      attributes: [],
    }),
    blankCount: sum(
      RATING_TYPES.flatMap((rating) => selectRated(ratingsByPair[rating])).map(
        ({ length }) => included.length - length,
      ),
    ),
    ratedSet: {
      pairs: selectRated(pairs),
      scales: RATING_TYPES.map((rating) => ({
        name: RATING_HEADINGS[rating],
        rating,
        scores: selectRated(ratingsByPair[rating]).map((ratings) => mean(ratings)),
      })),
      attributes: attributes.map(({ name, values }) => ({ name, values: selectRated(values) })),
    },
    unratedPairs: pairs.filter((_, pairIndex) => !isRated(pairIndex)),
  };
}
