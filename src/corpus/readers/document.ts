import { createMessage, type DisplayText, type Message } from '../../core/message';
import type { ImportIssue } from '../../io/import-issue';

export interface Document {
  /** The source: the file name, or a location within a file that holds several documents. */
  name: DisplayText;
  year: number | null;
  metadata: [column: string, value: string][];
  text: string | AsyncIterable<string>;
}

export type DocumentBatches = AsyncGenerator<(Document | ImportIssue)[]>;

/** A document before its text and date fields are selected: a table row, JSON object, TEI text or tier. */
export interface FieldRecord {
  where: DisplayText;
  /** The field names. The rows of one table share this array. */
  names: string[];
  cells: string[];
}

/** Records are batched because one `await` per short row would cost more than parsing the row. */
export type RecordBatches = AsyncIterable<(FieldRecord | ImportIssue)[]>;

/** Creates a record for a format that defines its own text. Any date belongs in `fields` under the name `date`. */
export function createFieldRecord(
  where: DisplayText,
  text: string,
  fields: Iterable<[string, string]> = [],
): FieldRecord {
  const valueByName = new Map([...fields, ['text', text]]);
  return { where, names: [...valueByName.keys()], cells: [...valueByName.values()] };
}

/** Returns the location of the 1-based row, line or item `number` in `file`. */
export function createLocation(unit: 'row' | 'line' | 'item', file: DisplayText, number: number): Message {
  return createMessage(`corpus.${unit}`, { file, number });
}
