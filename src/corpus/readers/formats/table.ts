import { createMessage, type DisplayText } from '../../../core/message';
import type { ImportIssue } from '../../../io/import-issue';
import { peekItems } from '../../../io/peek';
import { countFilledCells, findHeaderRow, MAX_HEADER_ROWS, type TableRow } from '../../../io/table-rows';
import { findColumnName, getDefaultColumnName, isKnownName, isTextName } from '../column-names';
import { isDateLike } from '../columns';
import { createLocation, type FieldRecord, type RecordBatches } from '../document';
import type { ReadContext } from '../read-context';

const MAX_HEADING_WORDS = 5;

/** Returns the index of the table's first row in `rows`, below any title, and whether that row is a header. */
function findTableStart(rows: TableRow[], { options }: ReadContext): { startIndex: number; hasHeader: boolean } {
  const specifiedNames = [options.textColumn, options.dateColumn].filter((name) => name !== undefined);
  const isData = (cell: string): boolean => isDateLike(cell) || cell.split(' ', 9).length > MAX_HEADING_WORDS;
  const isColumnName = (cell: string): boolean =>
    cell !== '' && (isKnownName(cell) || findColumnName(specifiedNames, cell) !== undefined);
  // The widest row with a known name wins, since a title can be `Text`, or `Date:,2024-01-05`.
  const headerIndex = findHeaderRow(rows, (row) =>
    row.cells.some(isColumnName) && (row.cells.some(isTextName) || !row.cells.some(isDateLike))
      ? countFilledCells(row)
      : 0,
  );
  const medianWidth = rows.map(countFilledCells).sort((a, b) => a - b)[rows.length >> 1];
  const firstFullIndex = rows.findIndex((row) => countFilledCells(row) >= medianWidth);
  // Below the first full row, a known name next to data is itself data.
  const isNamed = headerIndex >= 0 && (headerIndex <= firstFullIndex || !rows[headerIndex].cells.some(isData));
  const startIndex = isNamed ? headerIndex : firstFullIndex;
  return { startIndex, hasHeader: options.header ?? (isNamed || !rows[startIndex].cells.some(isData)) };
}

/** Returns whether the leading `rows` name a text column. */
export function hasTextColumn(rows: TableRow[], { options }: ReadContext): boolean {
  const cells = rows.slice(0, MAX_HEADER_ROWS).flatMap((row) => row.cells);
  return options.textColumn ? findColumnName(cells, options.textColumn) !== undefined : cells.some(isTextName);
}

/** Gives blank and repeated headings a default name, so that every column can be selected. */
function createColumnNames(headings: string[]): string[] {
  return headings.map((heading, column) =>
    heading && headings.indexOf(heading) === column ? heading : getDefaultColumnName(column),
  );
}

/** Converts the rows of a table to records. `name` identifies the file or the sheet. */
export async function* readTableRecords(
  name: DisplayText,
  batches: AsyncIterable<TableRow[]>,
  context: ReadContext,
): RecordBatches {
  const { head, all } = await peekItems(batches, (head) => head.flat().length >= MAX_HEADER_ROWS);
  const leadingRows = head.flat().slice(0, MAX_HEADER_ROWS);
  if (leadingRows.length === 0) return;
  const { startIndex, hasHeader } = findTableStart(leadingRows, context);
  context.report.header = hasHeader;
  const firstRow = leadingRows[startIndex];
  const names = createColumnNames(hasHeader ? firstRow.cells : firstRow.cells.map(() => ''));

  function toRecord({ number, cells, hasQuoteError }: TableRow): FieldRecord | ImportIssue {
    const where = createLocation('row', name, number);
    if (hasQuoteError) return { where, reason: createMessage('corpus.skipped.unbalancedQuote') };
    if (number < firstRow.number) return { where, reason: createMessage('corpus.skipped.aboveHeader') };
    if (hasHeader && cells[0] === firstRow.cells[0] && cells.join() === firstRow.cells.join())
      return { where, reason: createMessage('corpus.skipped.repeatedHeader') };
    // In a table with one column, apparent delimiters are punctuation.
    if (names.length === 1) return { where, names, cells: [cells.join(', ')] };
    if (cells.length > names.length && cells.slice(names.length).some(Boolean))
      return {
        where,
        reason: createMessage('corpus.skipped.extraCells', { cells: cells.length, columns: names.length }),
      };
    return { where, names, cells };
  }

  for await (const batch of all) yield batch.filter((row) => !hasHeader || row !== firstRow).map(toRecord);
}
