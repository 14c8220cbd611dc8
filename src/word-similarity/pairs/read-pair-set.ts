import { InputError } from '../../core/errors';
import { createMessage, type Message } from '../../core/message';
import type { InputFile } from '../../io/input-file';
import { parseNumber, readTable } from '../../io/table-reader';
import { countFilledCells } from '../../io/table-rows';
import { checkRowWidths, describeLocation, extractAttributes, isSpreadsheetError } from './cells';
import { detectPairLayout, detectRatingType, type PairLayout } from './pair-layout';
import type { PairSet, ScoreColumn, WordPair } from './pair-set';

export interface PairSetReadResult {
  set: PairSet;
  /** The assumptions that the reader made, and the cells that it ignored. */
  warnings: Message[];
}

/** `rated` requires scores and `list` ignores them. `typed` is a list from a text box, in which no line is a title. */
export type PairFileKind = 'rated' | 'list' | 'typed';

const DEFAULT_SCORE_COLUMN_NAME = 'score';

function readScoreColumns(file: InputFile, { header, body, scoreColumns }: PairLayout): ScoreColumn[] {
  if (scoreColumns.length === 0) throw new InputError('meaning.pairs.noScoreColumn', { file: file.name });
  const columns: ScoreColumn[] = [];
  for (const columnIndex of scoreColumns) {
    const name = header?.cells[columnIndex] || DEFAULT_SCORE_COLUMN_NAME;
    if (columns.some((column) => column.name === name)) {
      throw new InputError('meaning.pairs.duplicateColumn', { file: file.name, name });
    }
    const scores = body.map((row) => {
      const value = row.cells[columnIndex] ?? '';
      const score = parseNumber(value);
      if (score !== undefined) return score;
      const location = describeLocation(file, row);
      throw new InputError(`meaning.pairs.${value ? 'invalidScore' : 'missingScore'}`, { location, name, value });
    });
    columns.push({ name, rating: detectRatingType(name), scores });
  }
  return columns;
}

function listWarnings(file: InputFile, layout: PairLayout, hasScores: boolean): Message[] {
  const { header, isHeaderInferred, titles, body, scoreColumns } = layout;
  const warnings: Message[] = [];
  if (isHeaderInferred) {
    warnings.push(createMessage('meaning.pairs.inferredHeader', { location: describeLocation(file, header!) }));
  }
  for (const row of titles) {
    const location = describeLocation(file, row);
    warnings.push(createMessage('meaning.pairs.inferredTitle', { location, title: row.cells.join('') }));
  }
  if (!header && hasScores && body.some((row) => countFilledCells(row) > 3)) {
    warnings.push(createMessage('meaning.pairs.inferredScoreColumn', { file: file.name, column: scoreColumns[0] + 1 }));
  }
  const errorRows = body.filter(({ cells }) => cells.some(isSpreadsheetError));
  if (errorRows.length > 0) {
    const errors = errorRows.flatMap(({ cells }) => cells.filter(isSpreadsheetError));
    const location = describeLocation(file, errorRows[0]);
    warnings.push(createMessage('meaning.pairs.errorCells', { location, count: errors.length, value: errors[0] }));
  }
  return warnings;
}

/**
 * Reads word pairs from a delimited file, a workbook or a plain-text list. Throws an `InputError` with the line number
 * if a word or a score is missing, or if a line cannot be split into two words.
 */
export async function readPairSet(file: InputFile, kind: PairFileKind = 'rated'): Promise<PairSetReadResult> {
  const layout = detectPairLayout(await readTable(file), kind === 'typed');
  const { header, ambiguousRow, body, wordColumns, scoreColumns } = layout;
  if (ambiguousRow) {
    throw new InputError('meaning.pairs.ambiguousLine', { location: describeLocation(file, ambiguousRow) });
  }
  if (body.length === 0 || wordColumns.length < 2) throw new InputError('meaning.pairs.empty', { file: file.name });
  if (header) checkRowWidths(file, body, header.cells.length);

  const pairs = body.map((row) => {
    const pair = wordColumns.map((column) => row.cells[column]) as WordPair;
    if (pair.every((word) => word && !isSpreadsheetError(word))) return pair;
    throw new InputError('meaning.pairs.missingWord', { location: describeLocation(file, row) });
  });
  const scales = kind === 'rated' ? readScoreColumns(file, layout) : [];
  const attributes = extractAttributes(header?.cells ?? [], body, [...wordColumns, ...scoreColumns]);
  return { set: { pairs, scales, attributes }, warnings: listWarnings(file, layout, scales.length > 0) };
}
