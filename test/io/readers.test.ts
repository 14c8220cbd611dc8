import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatCsv } from '../../src/i18n/tables';
import { streamTableRows } from '../../src/io/table-reader';
import { countFilledCells, findHeader, findHeaderRow } from '../../src/io/table-rows';
import { readLines, readText } from '../../src/io/text';
import { collectItems, createInputFile } from '../support/files';

const readCells = async (file) => (await collectItems(streamTableRows(file))).map((row) => row.cells);

test('lines are the same at any chunk size and with any line ending', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 20 }), fc.constantFrom('\n', '\r\n', '\r'), async (size, ending) => {
      const expected = ['ışık çağı', '', 'Москва 𝒳', 'son'];
      expect(await collectItems(readLines(createInputFile('a.txt', expected.join(ending), size)))).toEqual(expected);
    }),
    { numRuns: 30 },
  );
});

test('gzip, byte-order marks and UTF-16 give the same text', async () => {
  const text = 'Işık çağı başladı.';
  const utf16 = Buffer.from('\uFEFF' + text, 'utf16le');
  for (const bytes of [Buffer.from('\uFEFF' + text), utf16, Buffer.from(utf16).swap16()]) {
    expect(await readText(createInputFile('a.txt', bytes))).toBe(text);
  }
  expect(await readText(createInputFile('a.txt.gz', gzipSync(text)))).toBe(text);
});

test('binary and truncated files are rejected with their name', async () => {
  await expect(readText(createInputFile('a.txt', [0, 0, 1, 2, 3, 0, 200, 0, 0]))).rejects.toThrow(
    'a.txt is not a text file',
  );
  const cut = gzipSync('some words '.repeat(99)).subarray(0, 30);
  await expect(readText(createInputFile('a.gz', cut))).rejects.toThrow('a.gz is damaged');
});

test('semicolons win over decimal commas, below a title', async () => {
  expect(await readCells(createInputFile('a.csv', 'Scores, 2020\n\nword;score\nçay;1,5\nsu;2,5\n'))).toEqual([
    ['Scores, 2020'],
    ['word', 'score'],
    ['çay', '1,5'],
    ['su', '2,5'],
  ]);
});

test('quoted line breaks survive across many chunks', async () => {
  const rows = Array.from({ length: 20_000 }, (_, row) => [`${row}`, `line one\nline "two", ${row}`]);
  const csv = formatCsv({ columns: [{ label: 'id' }, { label: 'text' }], rows });
  expect(await readCells(createInputFile('a.csv', csv, 4099))).toEqual([['id', 'text'], ...rows]);
});

test('an unclosed quote is reported with its row', async () => {
  await expect(readCells(createInputFile('a.csv', 'a,b\n1,2\n3,"4\n5,6'))).rejects.toThrow('a.csv, row 3');
});

test('exported text cannot become a formula, and negative numbers stay numbers', () => {
  expect(formatCsv({ columns: [{ label: 'a' }, { label: 'b' }], rows: [['=1+1', -2]] })).toBe(
    '\uFEFFa,b\r\n"\'=1+1",-2',
  );
});

test('rows are complete when a byte-order mark or a quote error lies at a parse boundary', async () => {
  const rows = Array.from({ length: 30_000 }, (_, row) => [`${row}`, `text, ${row}`]);
  const text = rows.map(([id, cell]) => `\uFEFF${id},"${cell}"\n`).join('');
  expect(await readCells(createInputFile('a.csv', text))).toEqual(rows);
  await expect(readCells(createInputFile('a.csv', `${text}1,"a" b\n${text}`))).rejects.toThrow('row 30001');
});

test('findHeader skips titles, and findHeaderRow takes the first row with the best score', () => {
  const rows = [['Word list'], ['count', 'word'], ['word', 'count']].map((cells) => ({ cells }));
  const matchers = ['word', 'count'].map((name) => (cell) => cell === name);
  expect(findHeader(rows, matchers)).toEqual({ rowIndex: 1, columnIndices: [1, 0] });
  expect(findHeader(rows, matchers, 1)).toBeUndefined();
  expect(findHeaderRow(rows, countFilledCells)).toBe(1);
  expect(findHeaderRow(rows, () => 0)).toBe(-1);
});
