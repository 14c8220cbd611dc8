import { createMessage } from '../../core/message';
import type { ImportIssue } from '../../io/import-issue';
import { peekItems } from '../../io/peek';
import { sum } from '../../numeric/statistics';
import { isDateName, isTextName } from './column-names';
import { selectColumns, type Columns } from './columns';
import { convertSerialDate } from './dates';
import type { Document, FieldRecord, RecordBatches } from './document';
import type { ReadContext } from './read-context';
import { createYearResolver } from './year-resolver';

const SAMPLE_RECORDS = 1000;
const SAMPLE_CHARACTERS = 4e6;

type Item = FieldRecord | ImportIssue;

function listRecords(batches: Item[][]): FieldRecord[] {
  return batches.flat().filter((item) => 'cells' in item);
}

function isSampleComplete(batches: Item[][]): boolean {
  const records = listRecords(batches);
  const characters = sum(records.map(({ cells }) => sum(cells.map((cell) => cell.length))));
  return records.length >= SAMPLE_RECORDS || characters >= SAMPLE_CHARACTERS;
}

/**
 * Returns the cell indices for a record with the fields `names`. If a guessed field is absent, as it may be from a JSON
 * object, another field with a known name is used.
 */
function findLayout(
  names: string[],
  columns: Columns,
  { options }: ReadContext,
): { text: number; date: number; metadata: number[] } {
  const findField = (name: string, specifiedName: string | undefined, isKnown: (name: string) => boolean): number =>
    names.includes(name) || specifiedName !== undefined ? names.indexOf(name) : names.findIndex(isKnown);
  const text = findField(columns.text, options.textColumn, isTextName);
  return {
    text,
    date: findField(columns.date, options.dateColumn, isDateName),
    metadata: [...names.keys()].filter((column) => column !== text && columns.isMetadata(names[column])),
  };
}

export async function* convertRecords(
  batches: RecordBatches,
  context: ReadContext,
): AsyncGenerator<(Document | ImportIssue)[]> {
  const { head, all } = await peekItems(batches, isSampleComplete);
  const sample = listRecords(head);
  if (sample.length === 0) return yield head.flat() as ImportIssue[];
  const columns = selectColumns(sample, context);
  const resolveYear = createYearResolver(context);
  const layouts = new WeakMap<string[], ReturnType<typeof findLayout>>();

  function toDocument({ where, names, cells }: FieldRecord): Document | ImportIssue {
    if (!layouts.has(names)) layouts.set(names, findLayout(names, columns, context));
    const { text, date, metadata } = layouts.get(names)!;
    if (cells[text] === undefined)
      return { where, reason: createMessage('corpus.skipped.noText', { column: columns.text }) };
    const dateText = cells[date] ?? '';
    return {
      name: where,
      year: cells[text] ? resolveYear(columns.hasSerialDates ? convertSerialDate(dateText) : dateText, where) : null,
      metadata: metadata.map((column) => [names[column], cells[column] ?? '']),
      text: cells[text],
    };
  }

  for await (const batch of all) yield batch.map((item) => ('reason' in item ? item : toDocument(item)));
}
