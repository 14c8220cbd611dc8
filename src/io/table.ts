import Papa from 'papaparse';
import type { DisplayText } from '../core/message';

export type Cell<Text extends DisplayText = string> = Text | number | null;

export interface Column<Text extends DisplayText = string> {
  label: Text;
  /** Marks a numeric column and sets the digits shown. Exports keep full precision. */
  decimals?: number;
}

/** Data for the page, the terminal and CSV. A study returns a `Table<DisplayText>`, which a front end translates. */
export interface Table<Text extends DisplayText = string> {
  columns: Column<Text>[];
  rows: Cell<Text>[][];
}

/** Matches text that a spreadsheet would evaluate, except negative numbers. */
const FORMULA = /^(?!-\d+(,\d+)?(e[-+]\d+)?$)[=+\-@\t\r]/;

/**
 * Returns `table` as CSV, with a byte-order mark so that Excel reads UTF-8, and with formula-like text escaped. With
 * `decimalComma` the cells are separated by semicolons, as Excel expects in such locales.
 */
export function serializeCsv({ columns, rows }: Table, { decimalComma = false } = {}): string {
  const convertCell = (cell: Cell): Cell =>
    decimalComma && typeof cell === 'number' ? `${cell}`.replace('.', ',') : cell;
  const lines = [columns.map((column) => column.label), ...rows.map((row) => row.map(convertCell))];
  return '\uFEFF' + Papa.unparse(lines, { delimiter: decimalComma ? ';' : ',', escapeFormulae: FORMULA });
}
