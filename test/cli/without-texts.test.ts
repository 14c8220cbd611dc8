import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadComposer, loadModel, loadOutputVectors } from '../../src/studies/shared/training/stored-model';
import { ResultReader } from '../../src/studies/time/result/result-reader';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { collectText, readProject } from '../support/project';
import { createTopicCorpus } from '../support/topic-corpus';

const directory = useTemporaryDirectory();
const SECRET = 'zelda poisoned quentin yesterday behind kowalski warehouse';
const rows = createTopicCorpus(2000)
  .csv.trim()
  .split('\n')
  .slice(1)
  .map((line) => line.split(','));
rows.unshift(...Array(5).fill([rows[0][0], SECRET]), ['meet me at the old mill', 'undated text']);
const csv = rows.map(([year, text], index) =>
  [year, text, text, index % 2 ? 'Red Party' : 'Blue', `user${index}`].join(),
);
const corpus = directory.write('posts.csv', ['year,text,rendered,party,author', ...csv].join('\n'));
const SMALL = ['--dim', '8', '--epochs', '1'];
const VERSION_1 = 'test/fixtures/stored/v1/time.isogloss';

async function saveWithoutTexts(input, ...options) {
  const path = join(directory.path, 'bare.isogloss');
  const { status, stderr } = runCli('time', input, ...options, '--save', path, '--no-texts');
  expect(status, stderr).toBe(0);
  const project = await readProject(path);
  return { ...project, stderr, corpus: project.artifacts.get(project.study.state.corpusKey) };
}

/** Checks that the order of each model's words follows from the words and their counts alone. */
function expectSortedModels(artifacts) {
  const models = [...artifacts].filter(([key]) => /^model\/[^/]+$/.test(key)).map(([, model]) => model);
  expect(models.length).toBeGreaterThan(2);
  for (const { words, counts, ...rest } of models) {
    const expected = words.toSorted().sort((a, b) => counts[words.indexOf(b)] - counts[words.indexOf(a)]);
    expect(words).toEqual(expected);
    expect(Object.keys(rest)).toEqual(['tokens']);
  }
}

test('no second text column, quoted cell or word order is in a project file without texts', async () => {
  const { artifacts, study, corpus: index, stderr } = await saveWithoutTexts(corpus, ...SMALL);
  const text = collectText([artifacts, study]).replaceAll('\n', ' ');
  expect(text).toContain('kowalski');
  for (const phrase of ['zelda poisoned', 'yesterday behind', 'old mill', rows[100][1]])
    expect(text).not.toContain(phrase);
  expectSortedModels(artifacts);
  expect(index.metadata.map(({ name }) => name)).toEqual(['party']);
  expect(stderr).toContain('Left out: year, rendered, author.');
});

test('the user selects the metadata columns', async () => {
  const listColumns = async (...options) =>
    (await saveWithoutTexts(corpus, ...SMALL, ...options)).corpus.metadata.map(({ name }) => name);
  expect(await listColumns('--keep-metadata', 'AUTHOR', '--keep-metadata', 'party')).toEqual(['party', 'author']);
  expect(await listColumns('--no-keep-metadata')).toEqual([]);
  const save = ['--save', join(directory.path, 'a.isogloss')];
  const { status, stderr } = runCli('time', corpus, ...save, '--no-texts', '--keep-metadata', 'speaker');
  expect([status, stderr.includes('no metadata column “speaker”'), stderr.includes('Training')]).toEqual([
    1,
    true,
    false,
  ]);
  expect(runCli('time', corpus, ...save, '--no-keep-metadata').stderr).toContain('only to --save with --no-texts');
});

test('a .vec file does not list a rare sentence in order', () => {
  const path = join(directory.path, 'model.vec');
  runCli('train', corpus, ...SMALL, '--out', path);
  const words = readFileSync(path, 'utf8')
    .split('\n')
    .map((line) => line.split(' ')[0]);
  expect(words.filter((word) => SECRET.split(' ').includes(word))).toEqual(SECRET.split(' ').sort());
});

test('a version-1 run is exported in sorted order, and gives the same answers', async () => {
  const [before, after] = [await readProject(VERSION_1), await saveWithoutTexts(VERSION_1)];
  expectSortedModels(after.artifacts);
  const result = before.artifacts.get(before.study.state.resultKey);
  expect(after.artifacts.get(result.key)).toEqual(result);
  const { words } = before.artifacts.get(result.globalKey);
  expect(after.artifacts.get(result.globalKey).words).not.toEqual(words);
  expect(after.artifacts.get(result.usageKey).words).toEqual(after.artifacts.get(result.globalKey).words);

  async function queryRun({ store }) {
    const explorer = new ResultReader(store, result);
    const models = [];
    for (const key of [result.globalKey, ...result.periods.map(({ modelKey }) => modelKey)]) {
      const model = await loadModel(store, key);
      const tables = [model.vectors, await loadOutputVectors(store, key, model.words.length)];
      const compose = await loadComposer(store, key);
      const readRows = (row) => tables.map(({ values, columns }) => values.slice(row * columns, (row + 1) * columns));
      models.push(
        Object.fromEntries(model.words.map((word, row) => [word, [model.counts[row], ...readRows(row)]])),
        await Promise.all(words.map((word) => compose(`${word}s`))),
      );
    }
    const candidates = await Promise.all(['forwards', 'backwards'].map((way) => explorer.rankCandidates(words, way)));
    expect(candidates.flat(2).length).toBeGreaterThan(1000);
    return {
      models,
      candidates,
      frequencies: await explorer.getFrequencies(words),
      drift: await explorer.findSemanticShifts(),
    };
  }
  expect(await queryRun(after)).toEqual(await queryRun(before));
});
