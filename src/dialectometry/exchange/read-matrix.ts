import { InputError } from '../../core/errors';
import type { InputFile } from '../../io/input-file';
import { parseNumber, readTable } from '../../io/table-reader';
import { findHeaderRow } from '../../io/table-rows';
import {
  createSymmetricMatrix,
  MIN_MANTEL_VARIETY_COUNT,
  type SquareMatrix,
} from '../../language-distance/square-matrix';
import { mean } from '../../numeric/statistics';
import { createNameIndexLookup } from './names';

/** A distance matrix that the user supplied. The field names are stored. */
export interface NamedMatrix {
  file: string;
  /** The varieties of the rows and columns of `values`. */
  names: string[];
  values: SquareMatrix;
}

const MISSING_VALUE = /^(|[-–—]|na|n\/a)$/i;

/**
 * Reads a matrix with variety names as its row and column labels, in any order. Labels that are not in `names` are
 * ignored. One triangle is enough; if both directions of a pair are given, they are averaged.
 */
export async function readDistanceMatrix(file: InputFile, names: string[]): Promise<NamedMatrix> {
  const rows = await readTable(file);
  const findVariety = createNameIndexLookup(names);
  const headerIndex = findHeaderRow(
    rows,
    ({ cells }) => cells.filter((cell) => findVariety(cell) >= 0).length,
    rows.length,
  );
  const dataRows = rows.slice(headerIndex + 1).filter(({ cells }) => cells.some((cell) => findVariety(cell) >= 0));
  const nameColumn = dataRows[0]?.cells.findIndex((cell) => findVariety(cell) >= 0);
  const varietyByColumn = rows[headerIndex]?.cells.map(findVariety) ?? [];
  // R omits the header cell of the column of row names.
  if (varietyByColumn[nameColumn] >= 0 && dataRows.every(({ cells }) => cells.length > varietyByColumn.length))
    varietyByColumn.unshift(-1);

  const valuesByVariety = new Map<number, (number | undefined)[]>();
  for (const { number, cells } of dataRows) {
    const variety = findVariety(cells[nameColumn]);
    const source = { file: file.name, row: number };
    if (variety < 0) continue;
    if (valuesByVariety.has(variety))
      throw new InputError('distance.errors.duplicateRow', { ...source, name: names[variety] });
    if (cells.slice(varietyByColumn.length).some(Boolean)) throw new InputError('distance.errors.tooManyCells', source);
    const values = names.map((_, other) => {
      const value = cells[varietyByColumn.lastIndexOf(other)] ?? '';
      if (other === variety || MISSING_VALUE.test(value)) return undefined;
      if (parseNumber(value) === undefined) throw new InputError('distance.errors.invalidNumber', { ...source, value });
      return parseNumber(value);
    });
    valuesByVariety.set(variety, values);
  }

  const varieties = [...names.keys()].filter(
    (variety) => valuesByVariety.has(variety) && varietyByColumn.includes(variety),
  );
  if (varieties.length < MIN_MANTEL_VARIETY_COUNT) {
    throw new InputError('distance.errors.tooFewVarieties', { file: file.name, name: names[0] });
  }
  const values = createSymmetricMatrix(varieties.length, (row, column) => {
    const [a, b] = [varieties[row], varieties[column]];
    const directedValues = [valuesByVariety.get(a)![b], valuesByVariety.get(b)![a]].filter(
      (value) => value !== undefined,
    );
    if (directedValues.length > 0) return mean(directedValues);
    throw new InputError('distance.errors.missingPair', { file: file.name, a: names[a], b: names[b] });
  });
  return { file: file.name, names: varieties.map((variety) => names[variety]), values };
}
