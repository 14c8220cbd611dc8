import { InputError } from '../../core/errors';
import { findColumnName } from '../../corpus/readers/column-names';
import { getExtension, type InputFile } from '../../io/input-file';
import { readTable } from '../../io/table-reader';
import { findHeaderRow, type Header } from '../../io/table-rows';
import { readText } from '../../io/text';
import { range } from '../../numeric/statistics';

/** Lower than the default, since these files often have no header and their column names are ordinary words. */
const MAX_HEADER_ROWS = 10;

/** Converts a string, or an array of strings, to a cell. Any other value gives an empty cell. */
function toCell(value: unknown): string {
  return [value]
    .flat()
    .flatMap((part) => (typeof part === 'string' ? part.trim().normalize() : []))
    .join('; ');
}

/** Reads an object as key-value rows, or an array of strings, of arrays, or of objects whose keys become the header. */
async function readJsonRows(file: InputFile): Promise<string[][]> {
  const text = await readText(file);
  try {
    const data: unknown = JSON.parse(text);
    if (!Array.isArray(data)) return Object.entries(data as object).map((entry) => entry.map(toCell));
    if (!data.every((entry) => typeof entry === 'object')) return data.map((word) => [toCell(word)]);
    const keys = [...new Set(data.flatMap((entry) => Object.keys(entry)))];
    return [...(Array.isArray(data[0]) ? [] : [keys]), ...data.map((entry) => keys.map((key) => toCell(entry[key])))];
  } catch {
    throw new InputError('lexicalChange.errors.invalidJson', { file: file.name });
  }
}

/** Returns the cells, by row, of a plain list, a table or a JSON file. */
export async function readReferenceRows(file: InputFile): Promise<string[][]> {
  return getExtension(file) === 'json' ? readJsonRows(file) : (await readTable(file)).map(({ cells }) => cells);
}

/** Finds the first row that has one of the accepted names of every column. An earlier name takes precedence. */
export function findNamedColumns(rows: string[][], namesByColumn: string[][]): Header | undefined {
  const findColumns = (cells: string[]): number[] =>
    namesByColumn.map((names) => {
      const cell = names.map((name) => findColumnName(cells, name)).find(Boolean);
      return cell ? cells.indexOf(cell) : -1;
    });
  const firstRows = rows.slice(0, MAX_HEADER_ROWS).map((cells) => ({ cells }));
  const rowIndex = findHeaderRow(firstRows, ({ cells }) => !findColumns(cells).includes(-1));
  return rowIndex < 0 ? undefined : { rowIndex, columnIndices: findColumns(rows[rowIndex]) };
}

/** Returns the index of the column with the most text, other than column 0. */
function findLongestColumn(rows: string[][], columnCount: number): number {
  const lengths = range(columnCount).map(
    (column) => column && rows.reduce((sum, cells) => sum + cells[column].length, 0),
  );
  return lengths.indexOf(Math.max(...lengths), 1);
}

/**
 * Reads a key column and a value column, identified by `columnNames`. Without such a header, the key is the first column
 * and the value is `defaultValueColumn`. Throws an `InputError` if no row has both.
 */
export async function readTwoColumns(
  file: InputFile,
  columnNames: [keyNames: string[], valueNames: string[]],
  defaultValueColumn: 'second' | 'longest',
): Promise<[key: string, value: string][]> {
  const allRows = await readReferenceRows(file);
  const header = findNamedColumns(allRows, columnNames);
  const rows = allRows.slice(header ? header.rowIndex + 1 : 0).filter((cells) => cells.length > 1);
  const missingColumnError = new InputError('lexicalChange.errors.missingSecondColumn', { file: file.name });
  if (rows.length === 0) throw missingColumnError;

  const columnCount = header
    ? allRows[header.rowIndex].length
    : rows.reduce((min, { length }) => Math.min(min, length), Infinity);
  const [keyColumn, valueColumn] = header?.columnIndices ?? [
    0,
    defaultValueColumn === 'second' ? 1 : findLongestColumn(rows, columnCount),
  ];
  // If the value is in the last column, any further cells come from unquoted commas in it.
  const valueEnd = valueColumn === columnCount - 1 ? undefined : valueColumn + 1;
  const entries = rows
    .filter((cells) => cells[keyColumn])
    .map((cells): [string, string] => [
      cells[keyColumn],
      cells.slice(valueColumn, valueEnd).filter(Boolean).join(', '),
    ]);
  if (!entries.some(([, value]) => value)) throw missingColumnError;
  return entries;
}
