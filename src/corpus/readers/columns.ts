import { InputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import { sum } from '../../numeric/statistics';
import { findColumnName, hasDateWord, isDateName, isNumberName, isTextName } from './column-names';
import { parseTimestampYear, parseTwoDigitYear, parseYear } from './dates';
import type { FieldRecord } from './document';
import { AmbiguousInputError, isTableFormat, type ReadContext } from './read-context';

/** A column with a higher mean length is a second text, such as a translation, and does not belong in the index. */
const MAX_METADATA_LENGTH = 200;
const MAX_DATE_LENGTH = 45;

/** The non-empty values of each column, by column name. */
type ColumnSample = Map<string, string[]>;

export interface Columns {
  text: string;
  /** Empty if there is none. */
  date: string;
  /** Whether the dates are spreadsheet serial dates. Only five-digit values show this; four digits could be a year. */
  hasSerialDates: boolean;
  isMetadata(name: string): boolean;
}

function groupValuesByColumn(records: FieldRecord[]): ColumnSample {
  const sample: ColumnSample = new Map();
  for (const { names, cells } of records) {
    names.forEach((name, column) => {
      if (!sample.has(name)) sample.set(name, []);
      if (cells[column]) sample.get(name)!.push(cells[column]);
    });
  }
  return sample;
}

function findBestColumn(names: string[], score: (name: string) => number): string {
  const scores = names.map(score);
  return names[scores.indexOf(scores.reduce((a, b) => Math.max(a, b), 0))];
}

export function isDateLike(value: string): boolean {
  if (value.length > MAX_DATE_LENGTH || value.split(' ').length > 6) return false;
  return (
    (parseYear(value) ?? 0) >= 1000 || (value.length > 5 && /^\d/.test(value) && parseTwoDigitYear(value) !== undefined)
  );
}

/** Returns the column with the most text, among those with a text name if there are any. */
function inferTextColumn(sample: ColumnSample): string {
  const names = [...sample.keys()];
  const knownNames = names.filter(isTextName);
  const getTextLength = (value: string): number => value.length * Number(/\p{L}/u.test(value));
  return findBestColumn(knownNames.length > 0 ? knownNames : names, (name) =>
    sum(sample.get(name)!.map(getTextLength)),
  );
}

/**
 * Returns the column with a date name that has the most valid dates, or else the only column that holds mostly dates,
 * or else the empty string. Throws an `AmbiguousInputError` if several columns qualify.
 */
function inferDateColumn(sample: ColumnSample, text: string, file: string): string {
  const names = [...sample.keys()].filter((name) => name !== text);
  const countValues = (name: string, predicate: (value: string) => unknown): number =>
    sample.get(name)!.filter(predicate).length;
  const knownNames = names.filter(isDateName);
  if (knownNames.length > 0)
    return findBestColumn(knownNames, (name) =>
      countValues(name, (value) => parseYear(value) ?? parseTimestampYear(value)),
    );

  const containsDates = (name: string): boolean => {
    const predicate = (value: string): unknown =>
      isDateLike(value) || (hasDateWord(name) && (parseTimestampYear(value) ?? parseTwoDigitYear(value)) !== undefined);
    return !isNumberName(name) && countValues(name, predicate) > 0.6 * sample.get(name)!.length;
  };
  const dateColumns = names.filter(containsDates);
  const candidates = dateColumns.some(hasDateWord) ? dateColumns.filter(hasDateWord) : dateColumns;
  if (candidates.length > 1)
    throw new AmbiguousInputError(
      createMessage('corpus.ambiguousDateColumn', { file, columns: candidates.join(', ') }),
      'dateColumn',
    );
  return candidates[0] ?? '';
}

/**
 * Selects the text, date and metadata columns from sample `records`, and records them in `context.report`. Options take
 * precedence. Otherwise they are guessed for table formats, and are `text` and `date` for other formats.
 */
export function selectColumns(records: FieldRecord[], context: ReadContext): Columns {
  const { options, report, file, datePath } = context;
  const isTable = isTableFormat(report.format!);
  const sample = groupValuesByColumn(records);
  const names = (report.columns = [...sample.keys()]);
  const resolveColumn = (column: string | undefined): string | undefined => {
    const found = column && findColumnName(names, column);
    if (found !== undefined || !column || !isTable) return found;
    throw new InputError('corpus.unknownColumn', { file: file.name, column, columns: names.join(', ') });
  };

  const text = (report.textColumn = isTable ? (resolveColumn(options.textColumn) ?? inferTextColumn(sample)) : 'text');
  const isShort = (values: string[] = []): boolean =>
    sum(values.map((value) => value.length)) <= MAX_METADATA_LENGTH * values.length;
  const isMetadata = (name: string): boolean =>
    name !== text &&
    (options.metadataColumns
      ? findColumnName(options.metadataColumns, name) !== undefined
      : !isTextName(name) && isShort(sample.get(name)));
  report.metadataColumns = names.filter(isMetadata);

  const detectDateColumn = (): string =>
    isTable ? inferDateColumn(sample, text, file.name) : sample.has('date') ? 'date' : '';
  const date = (report.dateColumn = datePath ? (resolveColumn(options.dateColumn) ?? detectDateColumn()) : '');
  const dates = sample.get(date) ?? [];
  const getMatchingFraction = (pattern: RegExp): number =>
    dates.filter((value) => pattern.test(value)).length / dates.length;
  const hasSerialDates =
    getMatchingFraction(/^[1-4]\d{4}([.,]\d+)?$/) > getMatchingFraction(/^(1\d{3}|20\d\d)([.,]0)?$/);
  const isGuess = isTable && !options.textColumn && !isTextName(text);
  if (isGuess && !sample.get(text)?.some((value) => value.includes(' ')))
    context.notes.push({ where: file.name, reason: createMessage('corpus.notes.guessedTextColumn', { column: text }) });
  return { text, date, hasSerialDates, isMetadata };
}
