import { InputError } from '../../core/errors';
import { normalizeName } from '../../core/names';
import type { InputFile } from '../../io/input-file';
import { parseNumber, readTable } from '../../io/table-reader';
import { findHeader } from '../../io/table-rows';
import { sum } from '../../numeric/statistics';
import { selectTopIndices } from '../../numeric/top-k';
import type { Coordinates } from '../geography/coordinates';
import { createNameIndexLookup } from './names';

/** Latitude and longitude. `hemispheres` has the letters of the positive and the negative direction. */
const AXES = [
  {
    headerPattern: /^(lat|latitude|enlem|y)\b/,
    maxDegrees: 90,
    hemispheres: 'NS',
    errorCode: 'distance.errors.invalidLatitude',
  },
  {
    headerPattern: /^(lon|long|lng|longitude|boylam|x)\b/,
    maxDegrees: 180,
    hemispheres: 'EW',
    errorCode: 'distance.errors.invalidLongitude',
  },
] as const;

const DEGREES = /^([-+−]?[\d.,]+(?:E[-+]?\d+)?)\s*[°º]?\s*(?:([\d.,]+)\s*['′’]\s*)?(?:([\d.,]+)\s*["″”]\s*)?([NSEW])?$/;

/** Parses decimal degrees, or degrees, minutes and seconds, with a sign or a hemisphere. Returns NaN if invalid. */
function parseDegrees(cell: string, { hemispheres, maxDegrees }: (typeof AXES)[number]): number {
  const match = DEGREES.exec(cell.toUpperCase());
  const [, degrees = '', minutes = '0', seconds = '0', hemisphere = hemispheres[0]] = match ?? [];
  const fields = [degrees, minutes, seconds];
  const magnitude = sum(fields.map((field, index) => Math.abs(parseNumber(field) ?? NaN) / 60 ** index));
  if (magnitude > maxDegrees || !hemispheres.includes(hemisphere)) return NaN;
  return /^[-−]/.test(degrees) || hemisphere === hemispheres[1] ? -magnitude : magnitude;
}

/**
 * Reads a table with a latitude column, a longitude column and a column of variety names. Returns the coordinates of
 * each of `names`, or `undefined` if the table has none for it. Rows with other names are ignored.
 */
export async function readCoordinates(file: InputFile, names: string[]): Promise<(Coordinates | undefined)[]> {
  const rows = await readTable(file);
  const columnMatchers = AXES.map(
    ({ headerPattern }) =>
      (cell: string) =>
        headerPattern.test(normalizeName(cell, { strict: true })),
  );
  const header = findHeader(rows, columnMatchers, rows.length);
  if (!header) throw new InputError('distance.errors.missingCoordinateColumns', { file: file.name });
  const headerCells = rows[header.rowIndex].cells;
  const dataRows = rows.slice(header.rowIndex + 1);
  const findVariety = createNameIndexLookup(names);
  const nameCounts = headerCells.map(
    (_, column) => dataRows.filter(({ cells }) => findVariety(cells[column]) >= 0).length,
  );
  const [nameColumn] = selectTopIndices(nameCounts, 1);
  if (nameCounts[nameColumn] === 0) {
    throw new InputError('distance.errors.missingNameColumn', { file: file.name, name: names[0] });
  }

  const coordinates = names.map((): Coordinates | undefined => undefined);
  for (const { number, cells } of dataRows) {
    const variety = findVariety(cells[nameColumn]);
    const source = { file: file.name, row: number };
    const values = header.columnIndices.map((column) => cells[column] ?? '');
    if (variety < 0 || !values.some(Boolean)) continue;
    // An unquoted decimal comma would otherwise be read as two coordinates.
    if (cells.slice(headerCells.length).some(Boolean)) throw new InputError('distance.errors.tooManyCells', source);
    const [latitude, longitude] = AXES.map((axis, index) => {
      const degrees = parseDegrees(values[index], axis);
      if (Number.isNaN(degrees)) throw new InputError(axis.errorCode, { ...source, value: values[index] });
      return degrees;
    });
    const previous = coordinates[variety];
    if (previous && (previous.latitude !== latitude || previous.longitude !== longitude)) {
      throw new InputError('distance.errors.duplicateRow', { ...source, name: names[variety] });
    }
    coordinates[variety] = { latitude, longitude };
  }
  return coordinates;
}
