// Cell parsing and row checks that pair sets and word lists share.
import { InputError } from '../../core/errors';
import { createMessage, type Message } from '../../core/message';
import type { InputFile } from '../../io/input-file';
import { parseNumber } from '../../io/table-reader';
import type { TableRow } from '../../io/table-rows';
import type { AttributeColumn } from './pair-set';

/** Matches `#REF!`, `#N/A`, `#DIV/0!` and their translations. */
const SPREADSHEET_ERROR = /^#([\p{Lu}/\d]+[!?]|N\/A|YOK)$/u;

/** Parses a non-negative integer, or returns undefined. Any separator before three digits is a thousands separator. */
export function parseCount(cell: string | null | undefined): number | undefined {
  const value = parseNumber(cell && /^\d{1,3}([.,'’\s]\d{3})+$/.test(cell) ? cell.replace(/\D/g, '') : cell);
  return Number.isInteger(value) && value! >= 0 ? value : undefined;
}

export function isSpreadsheetError(cell: string): boolean {
  return SPREADSHEET_ERROR.test(cell);
}

/** Returns the file name and line number of `row`, as the `location` parameter of a message. */
export function describeLocation(file: InputFile, row: TableRow): Message {
  return createMessage('meaning.pairs.location', { file: file.name, line: row.number });
}

/** Returns every column of `rows` that has a non-empty heading and is not among `excludedColumns`. */
export function extractAttributes(headings: string[], rows: TableRow[], excludedColumns: number[]): AttributeColumn[] {
  const toValue = (cell = ''): string | null => (cell && !isSpreadsheetError(cell) ? cell : null);
  return headings.flatMap((name, column) =>
    name && !excludedColumns.includes(column) ? { name, values: rows.map(({ cells }) => toValue(cells[column])) } : [],
  );
}

/** Throws if a row has a value beyond `columnCount`. The usual cause is a decimal comma in a comma-delimited file. */
export function checkRowWidths(file: InputFile, rows: TableRow[], columnCount: number): void {
  const row = rows.find(({ cells }) => cells.slice(columnCount).some(Boolean));
  if (row) throw new InputError('meaning.pairs.tooManyColumns', { location: describeLocation(file, row), columnCount });
}
