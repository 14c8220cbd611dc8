import { createMessage, type DisplayText } from '../../core/message';
import { expandTwoDigitYear, findPathDate, parseTimestampYear, parseTwoDigitYear, parseYear } from './dates';
import { AmbiguousInputError, type ReadContext } from './read-context';

const MAX_NOTES = 1000;

/**
 * Returns a function that gives a document's year from its own `date`, or from the file's path if that is empty. An
 * invalid date gives `null` and a note. A two-digit year without `centuryFrom` throws an `AmbiguousInputError`.
 */
export function createYearResolver(context: ReadContext): (date: string, where: DisplayText) => number | null {
  const { datePath, options, notes } = context;
  if (!datePath) return () => null;
  const pathDate = findPathDate(datePath) ?? '';
  const yearByDate = new Map<string, number | null>();

  function parseDate(date: string, where: DisplayText): number | null {
    const year = parseYear(date) ?? parseTimestampYear(date);
    if (year !== undefined) return year;
    const twoDigits = parseTwoDigitYear(date);
    if (twoDigits === undefined) return null;
    if (options.centuryFrom === undefined)
      throw new AmbiguousInputError(createMessage('corpus.twoDigitYear', { where, date }), 'centuryFrom');
    return expandTwoDigitYear(twoDigits, options.centuryFrom);
  }

  return (ownDate, where) => {
    context.isDatedByPath ||= !ownDate;
    const date = ownDate || pathDate;
    let year = yearByDate.get(date);
    if (year === undefined) {
      // Most corpora have few distinct dates, but timestamps would grow the cache without bound.
      if (yearByDate.size > 50_000) yearByDate.clear();
      yearByDate.set(structuredClone(date), (year = parseDate(date, where)));
    }
    if (year === null && date && notes.length <= MAX_NOTES) {
      const note = notes.length < MAX_NOTES ? 'invalidDate' : 'moreInvalidDates';
      notes.push({ where, reason: createMessage(`corpus.notes.${note}`, { date: date.slice(0, 40) }) });
    }
    return year;
  };
}
