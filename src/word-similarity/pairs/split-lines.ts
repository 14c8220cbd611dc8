import { parseNumber } from '../../io/table-reader';
import type { TableRow } from '../../io/table-rows';

/** Matches a delimiter, a long dash, or a free-standing symbol such as `-`, `/` or `->`, before a word. */
const WORD_SEPARATOR = /\s*(?:[\t,;،؛，；、|–—]|:\s|\s[\p{P}\p{S}]+\s)\s*(?=\S*\p{L})/u;
/** Matches `1.`, `1)`, `a)` or a bullet. */
const LIST_MARKER = /^(?:(?:\d+[.)]|\(?[a-z]\)|[-–•*])\s+|(?:\d+[.)]|•)(?=\p{L}))/u;
/** In `tea- coffee` and `ev -ler` the hyphen is either a separator or part of an affix. */
const AMBIGUOUS_HYPHEN = /^[\p{L}\p{M}]+(?:- | -)[\p{L}\p{M}]+$/u;

/** Returns whether a row starts with `# ` and has no number. A row with a number may be a pair whose first word is `#`. */
export function isComment({ cells }: TableRow): boolean {
  return /^#( |$)/.test(cells[0]) && cells.every((cell) => parseNumber(cell) === undefined);
}

export function countWordCells(cells: string[]): number {
  return cells.filter((cell) => cell && parseNumber(cell) === undefined).length;
}

/** Returns whether a single-cell `line` can be read as two words and, if `hasScores`, a score. */
export function canParseAsPair(line: string, hasScores: boolean): boolean {
  const fields = line.split(/[\s,;]+/);
  if (hasScores && parseNumber(fields.at(-1)) === undefined) return false;
  return WORD_SEPARATOR.test(line) || countWordCells(fields) === 2;
}

/** Splits `line` at each `WORD_SEPARATOR`. With `hasScores`, trailing numbers become cells too. */
function splitAtSeparators(line: string, hasScores: boolean): string[] {
  const cells = line.split(WORD_SEPARATOR);
  if (cells.length === 1 || !hasScores) return cells;
  const fields = cells.pop()!.split(/ +/);
  const wordEnd = fields.findLastIndex((field) => parseNumber(field) === undefined) + 1;
  return [...cells, fields.slice(0, wordEnd).join(' '), ...fields.slice(wordEnd)];
}

/**
 * Splits the rows that the CSV reader left as one cell. Spaces separate columns only if most rows have no other
 * separator, since a word may contain a space. If `isTyped`, each line may use a different separator.
 */
export function splitUndelimitedRows(
  tableRows: TableRow[],
  isTyped: boolean,
): { rows: TableRow[]; isSpaceDelimited: boolean } {
  const isUndelimited = tableRows.every((row) => row.cells.length === 1 || isComment(row));
  if (!isUndelimited && !isTyped) return { rows: tableRows, isSpaceDelimited: false };
  const hasScores = tableRows.filter(({ cells }) => /\s[\d.]+$/.test(cells[0])).length * 2 > tableRows.length;
  const rows = tableRows.map((row) => {
    const [first, ...rest] = row.cells;
    const line = first.replace(LIST_MARKER, '');
    const isSplittable = rest.length === 0 && !isComment(row);
    return { ...row, cells: isSplittable ? splitAtSeparators(line, hasScores) : [line, ...rest] };
  });
  const dataRows = rows.filter((row) => !isComment(row));
  const isSpaceDelimited =
    isUndelimited && dataRows.filter(({ cells }) => cells.length > 1).length * 2 < dataRows.length;
  const splitAtSpaces = (row: TableRow): TableRow =>
    row.cells.length > 1 || isComment(row) || AMBIGUOUS_HYPHEN.test(row.cells[0])
      ? row
      : { ...row, cells: row.cells[0].split(/ +/) };
  return { rows: isSpaceDelimited ? rows.map(splitAtSpaces) : rows, isSpaceDelimited };
}
