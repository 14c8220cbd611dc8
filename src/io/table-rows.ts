export interface TableRow {
  /** The 1-based row number that a spreadsheet would show. Empty rows are counted. */
  number: number;
  cells: string[];
  /** Set if an unbalanced quotation mark prevents parsing the row. `cells` is then empty. */
  hasQuoteError?: true;
}

type Row = Pick<TableRow, 'cells'>;

/** The number of leading rows that are searched for a header. Any rows above the header are titles. */
export const MAX_HEADER_ROWS = 30;

export function countFilledCells({ cells }: Row): number {
  return cells.filter(Boolean).length;
}

/**
 * Returns the index of the row with the highest positive `scoreRow` among the first `maxRows` rows, or -1 if there is
 * none. The earliest row wins a tie, so a predicate selects its first match.
 */
export function findHeaderRow<Item extends Row>(
  rows: readonly Item[],
  scoreRow: (row: Item, index: number) => number | boolean,
  maxRows = MAX_HEADER_ROWS,
): number {
  let [bestIndex, bestScore] = [-1, 0];
  for (const [index, row] of rows.slice(0, maxRows).entries()) {
    const score = Number(scoreRow(row, index));
    if (score > bestScore) [bestIndex, bestScore] = [index, score];
  }
  return bestIndex;
}

export interface Header {
  rowIndex: number;
  /** For each matcher, the index of the first cell that it accepts. */
  columnIndices: number[];
}

/** Finds the first row, among the first `maxRows`, in which every one of `columnMatchers` accepts a cell. */
export function findHeader(
  rows: readonly Row[],
  columnMatchers: ((cell: string) => boolean)[],
  maxRows = MAX_HEADER_ROWS,
): Header | undefined {
  const findColumns = ({ cells }: Row): number[] =>
    columnMatchers.map((matches) => cells.findIndex((cell) => matches(cell)));
  const rowIndex = findHeaderRow(rows, (row) => !findColumns(row).includes(-1), maxRows);
  return rowIndex < 0 ? undefined : { rowIndex, columnIndices: findColumns(rows[rowIndex]) };
}
