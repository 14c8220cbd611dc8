import Papa from 'papaparse';
import { InputError } from '../core/errors';
import { checkRecordLength } from './limits';
import type { TableRow } from './table-rows';
import type { TextStream } from './text';

const SAMPLE_CHARACTERS = 262_144;
/** Each quote error causes the text after it to be parsed again. */
const MAX_QUOTE_ERRORS = 200;
/** In order of precedence for ties. The comma is last because it is the likeliest to occur within values. */
const DELIMITERS = ['\t', ';', '|', ','];

type Dialect = Pick<Papa.ParseConfig, 'delimiter' | 'fastMode'>;

/** Most programs that write tabs do not quote. In Papa Parse's `fastMode`, a quotation mark is an ordinary character. */
const UNQUOTED_TSV: Dialect = { delimiter: '\t', fastMode: true };

/** Returns how many valid rows of `sample` have the modal cell count, and their fraction of the non-empty rows. */
function scoreDialect(sample: string, dialect: Dialect): { rowCount: number; fraction: number } {
  const { data, errors } = Papa.parse<string[]>(sample, { ...dialect, newline: '\n' });
  // A full sample ends inside its last row.
  if (sample.length === SAMPLE_CHARACTERS) data.pop();
  const invalidRows = new Set(errors.map(({ row }) => row));
  const rowCountByWidth = new Map<number, number>();
  data.forEach(({ length }, row) => {
    if (length > 1 && !invalidRows.has(row)) rowCountByWidth.set(length, (rowCountByWidth.get(length) ?? 0) + 1);
  });
  const rowCount = Math.max(0, ...rowCountByWidth.values());
  return {
    rowCount,
    fraction: rowCount && rowCount / data.filter((cells) => cells.length > 1 || cells[0].trim()).length,
  };
}

/** Returns the dialect with the best `scoreDialect`. Papa Parse's own guess is misled by titles and decimal commas. */
function detectDialect(sample: string): Dialect {
  // A quotation mark opens a cell only directly after the delimiter, so a space before it belongs to the delimiter.
  const spacedDelimiters = [', ', '; '].filter((delimiter) => sample.includes(`${delimiter}"`));
  const dialects = [...DELIMITERS, ...spacedDelimiters].map((delimiter) => ({ delimiter }));
  const scores = dialects.map((dialect) => scoreDialect(sample, dialect));
  const bestFraction = Math.max(...scores.map(({ fraction }) => fraction));
  const unquoted = scoreDialect(sample, UNQUOTED_TSV);
  if (unquoted.rowCount > scores[0].rowCount && unquoted.fraction >= Math.max(0.9, bestFraction)) return UNQUOTED_TSV;
  return dialects[scores.findIndex(({ fraction }) => fraction === bestFraction)];
}

interface ParsedRows {
  rows: string[][];
  /** The offset after the last of `rows`. */
  endOffset: number;
  /** An offset within the next row, if that row has a quote error. */
  errorOffset?: number;
}

/** Parses `text` up to its first quote error. Unless `isFinal`, the last row may continue, and is not returned. */
function parseRows(text: string, dialect: Dialect, isFinal: boolean): ParsedRows {
  const result: ParsedRows = { rows: [], endOffset: 0 };
  // A truncated line could look like a quote error.
  const input = isFinal ? text : text.slice(0, text.lastIndexOf('\n') + 1);
  Papa.parse<string[]>(input, {
    ...dialect,
    newline: '\n',
    step({ data, errors: [error], meta }, parser) {
      if (error && (isFinal || error.code !== 'MissingQuotes')) {
        result.errorOffset = error.index;
        parser.abort();
      } else if (isFinal || meta.cursor < input.length) {
        result.rows.push(data);
        result.endOffset = meta.cursor;
      }
    },
  });
  return result;
}

/** Yields the non-empty rows of delimited text in batches, with trimmed cells. The dialect is detected. */
export async function* readCsvBatches({ name, chunks }: TextStream): AsyncGenerator<TableRow[]> {
  let buffer = '';
  let dialect: Dialect | undefined;
  let rowNumber = 0;
  let quoteErrorCount = 0;

  /** Removes the complete rows from `buffer` and returns them. */
  function extractRows(isFinal: boolean): TableRow[] {
    const batch: TableRow[] = [];
    dialect ??= detectDialect(buffer.slice(0, SAMPLE_CHARACTERS));
    for (;;) {
      // Papa Parse drops a leading byte-order mark, which would shift its offsets. Concatenated files contain some.
      buffer = buffer.replace(/^\uFEFF+/, '');
      const { rows, endOffset, errorOffset } = parseRows(buffer, dialect, isFinal);
      for (const row of rows) {
        const cells = row.map((cell) => cell.trim());
        rowNumber++;
        if (cells.some(Boolean)) batch.push({ number: rowNumber, cells });
      }
      if (errorOffset === undefined || dialect.delimiter === '\t') {
        buffer = buffer.slice(endOffset);
        if (errorOffset === undefined) return batch;
        dialect = UNQUOTED_TSV;
      } else {
        batch.push({ number: ++rowNumber, cells: [], hasQuoteError: true });
        if (++quoteErrorCount > MAX_QUOTE_ERRORS)
          throw new InputError('files.unbalancedQuote', { file: name, row: rowNumber });
        buffer = buffer.slice(buffer.indexOf('\n', errorOffset) + 1 || buffer.length);
      }
    }
  }

  let parseThreshold = SAMPLE_CHARACTERS;
  for await (const chunk of chunks) {
    buffer += chunk;
    checkRecordLength(name, buffer.length);
    if (buffer.length < parseThreshold) continue;
    yield extractRows(false);
    // Doubling keeps the total time linear when one row spans many chunks.
    parseThreshold = Math.max(SAMPLE_CHARACTERS, 2 * buffer.length);
  }
  yield extractRows(true);
}
