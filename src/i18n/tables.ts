import type { DisplayText } from '../core/message';
import { serializeCsv, type Cell, type Table } from '../io/table';
import { formatMessage, formatNumber } from '.';

/** Returns `table` with its labels and cells in the interface language. */
export function translateTable({ columns, rows }: Table<DisplayText>): Table {
  return {
    columns: columns.map((column) => ({ ...column, label: formatMessage(column.label) })),
    rows: rows.map((row) => row.map((cell) => (cell && typeof cell === 'object' ? formatMessage(cell) : cell))),
  };
}

/** Formats `cell` for display. A number without `decimals`, such as a year, has no group separators. */
export function formatCell(cell: Cell, decimals?: number): string {
  return typeof cell === 'number' && decimals !== undefined ? formatNumber(cell, decimals) : String(cell ?? '–');
}

/** Returns `table` as CSV in the interface language, with that language's decimal separator. */
export function formatCsv(table: Table<DisplayText>): string {
  return serializeCsv(translateTable(table), { decimalComma: formatNumber(0.5, 1).includes(',') });
}
