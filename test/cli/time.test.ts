import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { applySubstitutions, loadSpeeches, PLANTED_SUBSTITUTIONS, toJsonLines } from '../support/speeches';

const directory = useTemporaryDirectory();
const corpusPath = directory.write('speeches.jsonl.gz', gzipSync(toJsonLines(applySubstitutions(loadSpeeches()))));

test('time finds the planted pairs and ranks the successors of the listed words', () => {
  const words = directory.write('words.txt', 'Government\r\n\r\n__proto__\r\n');
  const { status, stdout, stderr } = runCli(
    'time',
    corpusPath,
    '--period-years',
    '20',
    '--dim',
    '40',
    '--epochs',
    '5',
    '--words',
    words,
    '--json',
  );
  expect(status, stderr).toBe(0);
  const { periods, substitutions, candidates } = JSON.parse(stdout);
  expect(periods.map(({ label }) => label)).toEqual(['1840-1859', '1860-1879', '1880-1899', '1900-1919']);
  for (const { old, new: newWord, label } of PLANTED_SUBSTITUTIONS) {
    expect(substitutions).toContainEqual(expect.objectContaining({ old, new: newWord, switchPeriod: label }));
  }
  expect(Object.keys(candidates)).toEqual(['Government', '__proto__']);
  expect(candidates.Government).toHaveLength(10);
  expect(candidates.Government[0].word).toBe('zorblat');
});

test('time reports the undated documents and the words that the thesis preset’s cap leaves out', () => {
  const records = loadSpeeches(3000).map((speech) =>
    speech.year === 1850 ? { ...speech, text: 'word '.repeat(10_123) } : speech,
  );
  const file = directory.write('undated.jsonl', toJsonLines([...records, { text: 'No date.' }, { text: 'Nor here.' }]));
  const options = '--preset thesis --period-years 40 --dim 8 --epochs 1 --alignment procrustes --json'.split(' ');
  const { stdout, stderr } = runCli('time', file, ...options);
  expect(stderr).toContain('2 documents have no date and belong to no period.');
  expect(stderr).toContain('The cap of 10,000 words per document leaves out 123 words.');
  expect(JSON.parse(stdout).undated).toBe(2);
});

test('train writes a .vec file, the same for the same seed on one thread', () => {
  const trainVectors = (name, seed) => {
    const outputPath = join(directory.path, name);
    const { stdout } = runCli(
      'train',
      corpusPath,
      '--out',
      outputPath,
      '--dim',
      '10',
      '--epochs',
      '1',
      '--threads',
      '1',
      '--seed',
      seed,
      '--json',
    );
    return { ...JSON.parse(stdout), lines: readFileSync(outputPath, 'utf8').trimEnd().split('\n') };
  };
  const { words, lines } = trainVectors('a.vec', '1');
  expect(lines[0]).toBe(`${words} 10`);
  expect(lines).toHaveLength(words + 1);
  expect(lines[1]).toMatch(/^the( -?[\d.]+){10}$/);
  expect(trainVectors('b.vec', '1').lines).toEqual(lines);
  expect(trainVectors('c.vec', '2').lines).not.toEqual(lines);
});

test.each([
  ['empty.txt', '', 'no words'],
  ['undated.txt', 'Some words with no year.', 'No document has a date'],
  ['binary-1900.txt', Buffer.from([0, 1, 2, 0, 255, 0, 0, 7]), 'not a text file'],
  ['tiny.csv', 'year,text\n1900,a few words\n1950,a few more\n', 'too small'],
])('%s gets one message and no stack trace', (name, contents, cause) => {
  const { status, stdout, stderr } = runCli('time', directory.write(name, contents));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr.trim().split('\n').at(-1)).toContain(cause);
  expect(stderr.trim().split('\n').at(-1)).toContain(name);
  expect(stderr).not.toMatch(/^\s+at /m);
});
