import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { dropFiles, readStoredData, saveProjectFile, useApp } from '../support/app';
import { useTemporaryDirectory } from '../support/cli';
import { collectText, readProject } from '../support/project';
import { fillSettings, openTimeStudy, readTimeState, showView, startRun, waitForFindings } from '../support/time-page';
import { createTopicCorpus } from '../support/topic-corpus';

const app = useApp();
const directory = useTemporaryDirectory();
const { csv, topics } = createTopicCorpus(2000);
const [firstWord, firstSentence] = [topics[0][0], csv.split('\n')[1].split(',')[1]];

const countRoots = (keys, kind) => keys.filter((key) => new RegExp(`^${kind}/[^/]+$`).test(key)).length;

async function runStudy(page, dim) {
  const { resultKey } = await readTimeState(page);
  await showView(page, 'Corpus and periods');
  await fillSettings(page, { Dimensions: dim });
  await startRun(page);
  await expect.poll(async () => (await readTimeState(page)).resultKey).not.toBe(resultKey);
  await page.waitForURL(/findings/);
}

async function openTrainedStudy(corpusCsv) {
  const page = await openTimeStudy(app, corpusCsv);
  await runStudy(page, 8);
  return page;
}

test('a replaced corpus is in no project file, and is deleted with its models by the next run', async () => {
  const page = await openTrainedStudy(csv);
  const { corpusKey } = await readTimeState(page);
  await page.getByRole('link', { name: 'Corpus and periods' }).click();
  const replacement = csv.replace(/\b[a-z]{7}\b/g, (word) => [...word].reverse().join(''));
  await dropFiles(
    page
      .getByRole('group')
      .filter({ has: page.getByLabel('Choose files') })
      .last(),
    { 'other.csv': replacement },
  );
  await expect.poll(async () => (await readTimeState(page)).corpusKey).not.toBe(corpusKey);

  const beforeRun = await readProject(await saveProjectFile(page, directory, 'With its texts'));
  expect(beforeRun.artifacts.has(beforeRun.study.state.resultKey)).toBe(true);
  expect(collectText(beforeRun.artifacts).includes(firstSentence)).toBe(false);

  await runStudy(page, 8);
  const text = collectText((await readProject(await saveProjectFile(page, directory, 'With its texts'))).artifacts);
  expect(text.includes(replacement.split('\n')[1].split(',')[1])).toBe(true);
  expect(text.includes(firstWord)).toBe(false);
  const { keys } = await readStoredData(page);
  expect(['corpus', 'result', 'model'].map((kind) => countRoots(keys, kind))).toEqual([1, 1, 3]);
});

test('a new run deletes the earlier run, and a meaning study keeps the model that it uses', async () => {
  const page = await openTrainedStudy(csv);
  const [timeUrl, firstKeys] = [page.url(), (await readStoredData(page)).keys];
  await page.getByRole('link', { name: 'Meaning', exact: true }).click();
  await page.getByRole('button', { name: 'Evaluate a model' }).click();
  await page.getByRole('button', { name: 'Add', exact: true }).first().click();
  await page.getByText('300 words · 8 dimensions').waitFor();
  const meaningUrl = page.url();

  await page.goto(timeUrl);
  await runStudy(page, 12);
  const timeKeys = (await readStoredData(page)).keys.filter((key) => !key.includes('/borrowed/'));
  expect(timeKeys).toHaveLength(firstKeys.length);

  await page.goto(meaningUrl);
  await page.getByRole('link', { name: 'Explore words' }).click();
  await page.getByLabel('Word', { exact: true }).fill(firstWord);
  await page.getByRole('button', { name: 'Find' }).click();
  await page
    .getByRole('cell', { name: new RegExp(`^(${topics[0].slice(1).join('|')})$`) })
    .first()
    .waitFor();
});

test('the metadata of a file without texts is shown, and can be selected', async () => {
  const rows = csv
    .split('\n')
    .slice(1)
    .map((row, index) => `${row},${row.split(',')[1]},${index % 3 ? 'Red' : 'Blue'},user${index}`);
  const page = await openTrainedStudy(['year,text,rendered,party,author', ...rows].join('\n'));
  await page.getByText('Project file', { exact: true }).click();
  const selection = page.getByRole('group', { name: 'Metadata to keep without texts' });
  await selection.getByText('Blue · Red').waitFor();
  const isChecked = (name) => selection.getByRole('checkbox', { name }).isChecked();
  expect(await Promise.all(['rendered', 'party', 'author'].map(isChecked))).toEqual([false, true, false]);
  await selection.getByRole('checkbox', { name: 'author' }).check();
  await selection.getByRole('checkbox', { name: 'year' }).uncheck();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Without its texts' }).click(),
  ]);
  const { artifacts, study } = await readProject(await download.path());
  expect(artifacts.get(study.state.corpusKey).metadata.map(({ name }) => name)).toEqual(['party', 'author']);
  expect(collectText(artifacts).includes(firstSentence)).toBe(false);
});

test('a version-1 database’s corpus is marked as having no texts only if its blocks are missing', async () => {
  const { origin } = new URL((await app.open()).url());
  async function countBlockKeys(isKept) {
    const indexedDB = JSON.parse(gunzipSync(readFileSync('test/fixtures/stored/v1/database.json.gz')));
    for (const store of indexedDB.flatMap(({ stores }) => stores))
      store.records = store.records.filter((record) => isKept(JSON.stringify(record.key ?? record.keyEncoded ?? '')));
    const storageState = { cookies: [], origins: [{ origin, localStorage: [], indexedDB }] };
    const page = await app.open('', { storageState });
    await page.getByRole('main').getByRole('link', { name: 'time', exact: true }).click();
    // The study's worker migrates it before it answers the first query.
    await waitForFindings(page);
    const { id, state } = (await readStoredData(page)).studies.find(({ kind }) => kind === 'time');
    return page.evaluate(
      async (key) => {
        const getResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const artifacts = (await getResult(indexedDB.open('isogloss')))
          .transaction('artifacts')
          .objectStore('artifacts');
        return (await getResult(artifacts.get(key))).blockKeys.length;
      },
      [id, state.corpusKey],
    );
  }
  expect(await countBlockKeys(() => true)).toBe(1);
  expect(await countBlockKeys((key) => !key.includes('block/'))).toBe(0);
});
