import { withFormatError, type InputFile } from './input-file';
import type { TableRow } from './table-rows';

export function isWorkbook(extension: string): boolean {
  return extension === 'xlsx' || extension === 'xlsm';
}

function formatCellValue(cell: unknown): string {
  return cell instanceof Date ? cell.toISOString().replace(/T00:00:00.000Z$/, '') : String(cell ?? '');
}

/** Returns the non-empty sheets of a workbook, each with its non-empty rows. Date cells become ISO 8601 strings. */
export async function readSheets(file: InputFile): Promise<{ name: string; rows: TableRow[] }[]> {
  const [{ default: readWorkbook }, { readOfficeBytes }] = await Promise.all([
    import('read-excel-file/universal'),
    import('./zip'),
  ]);
  return withFormatError(file, 'XLSX', async () =>
    (await readWorkbook(await readOfficeBytes(file, 'XLSX')))
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: data
          .map((row, index) => ({ number: index + 1, cells: row.map(formatCellValue) }))
          .filter(({ cells }) => cells.some(Boolean)),
      }))
      .filter(({ rows }) => rows.length > 0),
  );
}
