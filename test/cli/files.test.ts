import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createMemoryStore } from '../../src/pipeline/store';
import { openFile } from '../../src/platform/node/open-files';
import { openProject } from '../../src/studies/projects';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { createTopicCorpus } from '../support/topic-corpus';
import { readDeclaration } from '../support/varieties';

const directory = useTemporaryDirectory();
const runJson = (...args) => JSON.parse(runCli(...args, '--json').stdout);

async function listProjectKeys(path) {
  const store = createMemoryStore();
  await (await openProject(openFile(path))).copyInto(store);
  return store.keys();
}

test('an ambiguous file reports the option that resolves it', () => {
  const file = directory.write('short-years.csv', 'when,said\n29.10.23,some words\n');
  const result = runCli('inspect', file);
  expect([result.status, result.stdout]).toEqual([1, '']);
  expect(result.stderr).toMatch(/row 2.*29\.10\.23.*--century-from/);
  expect(runJson('inspect', file, '--century-from', '1900').firstYear).toBe(1923);
});

test('options override the encoding and the columns', () => {
  const file = directory.write('table.csv', Buffer.from('1923,1950,\xec\xe8\xf0,many other words\n', 'latin1'));
  const options = ['--no-header', '--encoding', 'cp1251', '--text-column', 'Column 3', '--date-column', 'Column 2'];
  expect(runJson('inspect', file, ...options)).toMatchObject({ firstYear: 1950, topWords: [['мир', 1]] });
  expect(runCli('inspect', file, '--encoding', 'klingon').stderr).toContain('Give an encoding');
});

test('dates files by subdirectory, and tolerates system files, a broken symlink and a symlink cycle', () => {
  const root = join(directory.path, 'thesis-2024');
  mkdirSync(join(root, '1923'), { recursive: true });
  directory.write('thesis-2024/1923/a.txt', 'dated words');
  directory.write('thesis-2024/b.txt', 'undated words');
  directory.write('thesis-2024/.DS_Store', 'junk');
  symlinkSync(join(root, 'gone'), join(root, 'broken.txt'));
  symlinkSync(root, join(root, 'loop'));
  expect(runJson('inspect', root)).toMatchObject({
    documents: 2,
    undated: 1,
    lastYear: 1923,
    skipped: [{ where: join(root, 'broken.txt'), reason: expect.stringContaining('cannot be opened') }],
  });
});

test('a place study reopens from its project file with its settings, also without texts', () => {
  const texts = ['tur', 'kaz', 'eng'].map((code) => directory.write(`${code}.txt`, readDeclaration(code)));
  const [withTexts, withoutTexts] = ['whole', 'bare'].map((name) => join(directory.path, `${name}.isogloss`));
  const result = runJson('place', ...texts, texts[0], '--preset', 'thesis', '--order', '3', '--save', withTexts);
  expect(result.varieties).toEqual(['tur', 'kaz', 'eng']);
  expect(runJson('place', withTexts, '--save', withoutTexts, '--no-texts')).toEqual(result);
  expect(runJson('place', withoutTexts)).toEqual(result);
  expect(runJson('place', withTexts, '--order', '2').perplexity).not.toEqual(result.perplexity);
  expect(runCli('place', withoutTexts, '--order', '2').status).toBe(1);

  const before = readFileSync(withTexts);
  const truncated = directory.write('cut.isogloss', before.subarray(0, -30));
  expect(runCli('place', truncated, '--save', withTexts).stderr).toContain('cut.isogloss is damaged');
  expect(readFileSync(withTexts)).toEqual(before);
});

test('a project file holds its own run, and nothing else from the cache directory', async () => {
  const options = ['--cache', join(directory.path, 'cache'), '--dim', '4', '--epochs', '1', '--period-years', '50'];
  const [first, second] = ['first', 'second'].map((name) => join(directory.path, `${name}.isogloss`));
  const corpus = directory.write('topics.csv', createTopicCorpus(600).csv);
  runJson('time', corpus, ...options, '--save', first);
  runJson('time', directory.write('private.csv', createTopicCorpus(700).csv), ...options);
  runJson('time', corpus, ...options, '--save', second);
  expect(await listProjectKeys(second)).toEqual(await listProjectKeys(first));
  expect(runJson('inspect', second)).toMatchObject({ documents: 600, tokens: 7200 });
});
