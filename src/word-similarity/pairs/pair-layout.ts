import { getNameKey } from '../../core/names';
import { parseNumber } from '../../io/table-reader';
import { countFilledCells, findHeader, type TableRow } from '../../io/table-rows';
import { range } from '../../numeric/statistics';
import type { RatingType } from './pair-set';
import { canParseAsPair, countWordCells, isComment, splitUndelimitedRows } from './split-lines';

/** The roles of the rows and columns of a pair file. */
export interface PairLayout {
  header?: TableRow;
  /** Whether `header` has no recognised heading, and was identified only by its lack of numbers. */
  isHeaderInferred: boolean;
  /** The rows above the pairs of a file without a header. */
  titles: TableRow[];
  /** The first row whose two words cannot be identified. */
  ambiguousRow?: TableRow;
  /** One row per pair. */
  body: TableRow[];
  wordColumns: number[];
  scoreColumns: number[];
}

// These match the `getNameKey` of a heading, in English and Turkish.
const WORD = '(w|word|term|item|kelime|sozcuk)';
const WORD_MATCHERS = [`${WORD}[1a]|first(word)?|ilksozcuk`, `${WORD}[2b]|second(word)?|ikincisozcuk`]
  .map((source) => new RegExp(`^(${source})$`))
  .map((pattern) => (heading: string) => pattern.test(getNameKey(heading)));
const RATING_HEADINGS: [RatingType, RegExp][] = [
  ['similarity', /^(mean|avg)?(sim|similarity|simlex\d*|benzerlik)(score|mean|avg)?$/],
  ['relatedness', /^(mean|avg)?(rel|relatedness|iliskisellik|iliskililik)(score|mean|avg)?$/],
];
const SCORE_HEADING = /^(human|gold)?(score|rating|mean|average|gold|human|puan|skor)$/;

/** Returns the rating type that `heading` names, if any. */
export function detectRatingType(heading: string): RatingType | undefined {
  return RATING_HEADINGS.find(([, pattern]) => pattern.test(getNameKey(heading)))?.[0];
}

function isScoreHeading(heading: string): boolean {
  return detectRatingType(heading) !== undefined || SCORE_HEADING.test(getNameKey(heading));
}

function hasNumber({ cells }: TableRow): boolean {
  return cells.some((cell) => parseNumber(cell) !== undefined);
}

/** Identifies the word and score columns by heading, or else by contents. `namedWordColumns` come from the header. */
function detectColumns(
  header: TableRow | undefined,
  body: TableRow[],
  namedWordColumns?: number[],
): Pick<PairLayout, 'wordColumns' | 'scoreColumns'> {
  const columns = range((header ?? body[0])?.cells.length ?? 0);
  const numericColumns = columns.filter(
    (column) => body.filter(({ cells }) => parseNumber(cells[column]) !== undefined).length * 2 >= body.length,
  );
  const textColumns = columns.filter(
    (column) => !numericColumns.includes(column) && body.some(({ cells }) => cells[column]),
  );
  const wordColumns = namedWordColumns ?? textColumns.slice(0, 2);
  const namedScoreColumns = columns.filter((column) => isScoreHeading(header?.cells[column] ?? ''));
  if (namedScoreColumns.length > 0) return { wordColumns, scoreColumns: namedScoreColumns };
  const scoreColumns = numericColumns.filter((column) => column > wordColumns[0] && !wordColumns.includes(column));
  return { wordColumns, scoreColumns: header ? scoreColumns : scoreColumns.slice(0, 1) };
}

/** Splits `tableRows` into titles, a header and pairs, and identifies the columns. `isTyped` marks text-box input. */
export function detectPairLayout(tableRows: TableRow[], isTyped: boolean): PairLayout {
  const { rows, isSpaceDelimited } = splitUndelimitedRows(tableRows, isTyped);
  const namedHeader = findHeader(rows, WORD_MATCHERS);
  const dataRows = rows.slice((namedHeader?.rowIndex ?? -1) + 1).filter((row) => !isComment(row));
  if (namedHeader) {
    const header = rows[namedHeader.rowIndex];
    const columns = detectColumns(header, dataRows, namedHeader.columnIndices);
    return { header, isHeaderInferred: false, titles: [], body: dataRows, ...columns };
  }

  const hasScores = dataRows.filter((row) => countFilledCells(row) > 2 && hasNumber(row)).length * 2 >= dataRows.length;
  const firstCompleteIndex = dataRows.findIndex((row) => countFilledCells(row) >= (hasScores ? 3 : 2));
  if (hasScores && firstCompleteIndex >= 0 && !hasNumber(dataRows[firstCompleteIndex])) {
    const [header, ...body] = dataRows.slice(firstCompleteIndex);
    return { header, isHeaderInferred: true, titles: [], body, ...detectColumns(header, body) };
  }

  // Only a single-cell row can be a title, so a first pair whose score is missing is reported as an error.
  const titleCount =
    dataRows.slice(0, Math.max(firstCompleteIndex, 0)).findLastIndex((row) => countFilledCells(row) === 1) + 1;
  const [titles, body] = [dataRows.slice(0, titleCount), dataRows.slice(titleCount)];
  const isFreeForm = !hasScores && (isTyped || isSpaceDelimited);
  const hasEmptyRowAfterTitles = body[0]?.number > (titles.at(-1)?.number ?? 0) + 1;
  const ambiguousRow =
    titles.find(({ cells }) => isTyped || (!hasEmptyRowAfterTitles && canParseAsPair(cells[0], hasScores))) ??
    body.find(({ cells }) => isFreeForm && (cells.length === 1 || countWordCells(cells) > 2));
  return { isHeaderInferred: false, titles, ambiguousRow, body, ...detectColumns(undefined, body) };
}
