import { InputError } from '../core/errors';
import { readCsvBatches } from './csv';
import { getExtension, type InputFile } from './input-file';
import type { TableRow } from './table-rows';
import { openTextStream } from './text';
import { isWorkbook, readSheets } from './workbook';

const MAX_ROWS = 200_000;

/** Parses a number with a decimal point or comma. Returns `undefined` for any other cell, including an empty one. */
export function parseNumber(cell: string | null | undefined): number | undefined {
  const text = cell?.replace(',', '.').replace('−', '-') ?? '';
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
  return Number.isFinite(value) ? value : undefined;
}

/** Yields the non-empty rows of a delimited text file, or of a workbook's longest sheet. Throws on a quote error. */
export async function* streamTableRows(file: InputFile): AsyncGenerator<TableRow> {
  if (isWorkbook(getExtension(file))) {
    const [longestSheet] = (await readSheets(file)).sort((a, b) => b.rows.length - a.rows.length);
    return yield* longestSheet?.rows ?? [];
  }
  for await (const batch of readCsvBatches(openTextStream(file))) {
    for (const row of batch) {
      if (row.hasQuoteError) throw new InputError('files.unbalancedQuote', { file: file.name, row: row.number });
      yield row;
    }
  }
}

/** Returns all rows of `streamTableRows(file)`, with their cells in NFC. Throws if there are more than 200,000. */
export async function readTable(file: InputFile): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  for await (const { number, cells } of streamTableRows(file)) {
    if (rows.length === MAX_ROWS) throw new InputError('files.tooManyRows', { file: file.name, limit: MAX_ROWS });
    // Reverses the formula escaping of `serializeCsv`.
    rows.push({ number, cells: cells.map((cell) => cell.normalize().replace(/^'(?=[=+\-@])/, '')) });
  }
  return rows;
}
