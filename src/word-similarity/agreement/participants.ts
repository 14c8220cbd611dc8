import { createUniqueName } from '../../core/names';
import type { RatingType } from '../pairs/pair-set';
import type { Answers } from '../questionnaire/formats';

/** The ratings of one response session, one per pair and rating type; null for a skipped rating. */
export interface SessionRatings extends Record<RatingType, (number | null)[]> {
  sessionId: string;
}

/** A participant, with the ratings of their primary session. */
export interface Participant extends SessionRatings {
  /** Unique among the participants. */
  name: string;
  /** Their other sessions. These are used only for self-correlation. */
  repeats: SessionRatings[];
}

/** A primary session has at least this fraction of the ratings of the participant's most complete session. */
const MIN_COMPLETENESS = 0.9;

/**
 * Compares names without case or spaces, under English and Turkish casing rules. Unlike `getNameKey` it keeps
 * diacritics, because initials such as `ŞK` and `SK` identify different participants.
 */
function isSameParticipantName(first: string, second: string): boolean {
  const [a, b] = [first, second].map((name) => name.normalize().replace(/\s/g, ''));
  return ['en', 'tr'].some((locale) => a.toLocaleLowerCase(locale) === b.toLocaleLowerCase(locale));
}

function toSessionRatings({ sitting: sessionId, answers }: Answers): SessionRatings {
  return { sessionId, similarity: answers.map((row) => row[2]), relatedness: answers.map((row) => row[3]) };
}

/** Returns the number of ratings that were not skipped, over both rating types. */
export function countRatings({ similarity, relatedness }: SessionRatings): number {
  return [...similarity, ...relatedness].filter((score) => score !== null).length;
}

export function listSessionIds(participant: Participant): string[] {
  return [participant, ...participant.repeats].map(({ sessionId }) => sessionId);
}

/**
 * Groups `files` by participant name, in order of start time. Each of `separateSessionIds` is a participant of its own.
 * A participant's primary session is the earliest that reaches `MIN_COMPLETENESS`.
 */
export function groupParticipants(files: Answers[], separateSessionIds: string[]): Participant[] {
  const groups: Answers[][] = [];
  for (const file of files.toSorted((a, b) => Date.parse(a.startedAt) - Date.parse(b.startedAt))) {
    const group = groups.find((members) =>
      [file, ...members].every(
        ({ sitting: sessionId, participant }) =>
          !separateSessionIds.includes(sessionId) && isSameParticipantName(participant, file.participant),
      ),
    );
    if (group) group.push(file);
    else groups.push([file]);
  }
  const participants: Participant[] = [];
  for (const group of groups) {
    const sessions = group.map(toSessionRatings);
    const ratingCounts = sessions.map(countRatings);
    const primaryIndex = ratingCounts.findIndex((count) => count >= MIN_COMPLETENESS * Math.max(...ratingCounts));
    const name = createUniqueName(group[primaryIndex].participant, participants);
    participants.push({ ...sessions[primaryIndex], name, repeats: sessions.toSpliced(primaryIndex, 1) });
  }
  return participants;
}
