import { InputError } from '../../core/errors';
import { getNameKey } from '../../core/names';
import type { InputFile } from '../../io/input-file';
import { readTable } from '../../io/table-reader';
import { countFilledCells, findHeaderRow, type TableRow } from '../../io/table-rows';
import { checkRowWidths, describeLocation, extractAttributes, parseCount } from '../pairs/cells';
import type { AttributeColumn } from '../pairs/pair-set';

/** Distinct words with their properties, stored by column. */
export interface WordList {
  words: string[];
  /** Corpus frequencies; null for an empty cell. */
  frequencies?: (number | null)[];
  attributes: AttributeColumn[];
}

// These match the `getNameKey` of a heading, in English and Turkish.
const WORD_HEADING = /^(words?|lemma|form|candidates?|kelime(ler)?|sozcuk(ler)?)$/;
const FREQUENCY_HEADING = /^(f|freq|frequency|count|frekans|siklik)$/;

/** Matches a word that contains no free-standing number, followed by a count with optional thousands separators. */
const WORD_AND_COUNT = /^(?![\d.,]+\s+\D)(\S+?(?:\s+[^\s\d]\S*?)*?)\s+(\d[\d.,'’\s]*)$/;

/** Matches a final count that is separated from its word by `:`, `=`, a dash or parentheses. */
const COUNT_SEPARATOR = /(?<=[\p{L}\p{M}])(?:\s*[:=–—]\s*|\s+-\s+|\s+\()(\d[\d.,'’\s]*)\)?$/u;

/** Returns the index of the first cell of `row` whose normalised text matches `heading`, or -1. */
function findColumn(row: TableRow | undefined, heading: RegExp): number {
  return row?.cells.findIndex((cell) => heading.test(getNameKey(cell))) ?? -1;
}

/** Splits the rows of a space-delimited list: one with a space-delimited header, or with a number in most rows. */
function splitAtSpaces(rows: TableRow[]): TableRow[] {
  // The CSV reader parses the comma of `the 1,234` as a delimiter.
  const isUndelimited = ({ cells }: TableRow): boolean =>
    cells.length === 1 || (/\s\d{1,3}$/.test(cells[0]) && cells.slice(1).every((cell) => /^\d{3}$/.test(cell)));
  if (!rows.every(isUndelimited)) return rows;
  const splitLine = (line: string): string[] => line.replace(COUNT_SEPARATOR, ' $1').split(/(?<=\D)\s+(?=\d)| +/);
  const splitRows = rows.map((row) => ({ ...row, cells: splitLine(row.cells.join(',')) }));
  const header = splitRows.find((row) => findColumn(row, WORD_HEADING) >= 0 && findColumn(row, FREQUENCY_HEADING) >= 0);
  const rowsWithNumber = splitRows.filter(
    ({ cells }) => cells.length > 1 && cells.some((cell) => /^\d[\d.,]*$/.test(cell)),
  );
  if (!header && rowsWithNumber.length * 2 < rows.length) return rows;
  const isWordThenCount = !header || (header.cells.length === 2 && findColumn(header, WORD_HEADING) === 0);
  return splitRows.slice(header ? splitRows.indexOf(header) : 0).map((row) => ({
    ...row,
    cells: (isWordThenCount && WORD_AND_COUNT.exec(row.cells.join(' '))?.slice(1)) || row.cells,
  }));
}

/** "word" may itself be an entry, so below the first row a header must have several cells and no count. */
function isHeader(row: TableRow, rowIndex: number): boolean {
  if (findColumn(row, WORD_HEADING) < 0) return false;
  return rowIndex === 0 || (countFilledCells(row) > 1 && row.cells.every((cell) => parseCount(cell) === undefined));
}

/**
 * Reads a list with one word per row. A second column of counts needs no header; any other column does. Only the first
 * row of each word is used, and `duplicateCount` is the number of other rows.
 */
export async function readWordList(file: InputFile): Promise<{ list: WordList; duplicateCount: number }> {
  const rows = splitAtSpaces(await readTable(file));
  const headerIndex = findHeaderRow(rows, isHeader);
  const header: TableRow | undefined = rows[headerIndex];
  const body = rows.slice(headerIndex + 1);
  if (body.length === 0) throw new InputError('meaning.wordList.empty', { file: file.name });
  const hasSecondColumn = body.some(({ cells }) => cells[1]);
  if (header) checkRowWidths(file, body, header.cells.length);
  else if (
    body.some(({ cells }) => cells.slice(2).some(Boolean)) ||
    (hasSecondColumn && parseCount(body[0].cells[1]) === undefined)
  ) {
    throw new InputError('meaning.wordList.missingHeader', { file: file.name });
  }
  const wordColumn = header ? findColumn(header, WORD_HEADING) : 0;
  const frequencyColumn = !header && hasSecondColumn ? 1 : findColumn(header, FREQUENCY_HEADING);

  const rowsByWord = new Map<string, TableRow>();
  for (const row of body) {
    const word = row.cells[wordColumn];
    if (!word) throw new InputError('meaning.pairs.missingWord', { location: describeLocation(file, row) });
    if (!rowsByWord.has(word)) rowsByWord.set(word, row);
  }
  const uniqueRows = [...rowsByWord.values()];
  const parseFrequency = (row: TableRow): number | null => {
    const value = row.cells[frequencyColumn];
    const count = value ? parseCount(value) : null;
    if (count !== undefined) return count;
    throw new InputError('meaning.wordList.invalidFrequency', { location: describeLocation(file, row), value });
  };
  const list = {
    words: [...rowsByWord.keys()],
    frequencies: frequencyColumn < 0 ? undefined : uniqueRows.map(parseFrequency),
    attributes: extractAttributes(header?.cells ?? [], uniqueRows, [wordColumn, frequencyColumn]),
  };
  return { list, duplicateCount: body.length - uniqueRows.length };
}
