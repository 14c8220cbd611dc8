import { expect, test } from 'vitest';
import { TimeApi } from '../../src/studies/time/api';
import { dropFiles, openProjectFile, saveProjectFile, useApp } from '../support/app';
import { useTemporaryDirectory } from '../support/cli';
import { createTestContext } from '../support/context';
import { createInputFile } from '../support/files';
import { readProject } from '../support/project';
import { createTopicCorpus } from '../support/topic-corpus';

const app = useApp();
const directory = useTemporaryDirectory();

const { topics: TOPICS, csv } = createTopicCorpus(8000);

/** Returns the `[key, value]` artifacts of a completed time study of a corpus with one topic per line. */
async function createTimeArtifacts() {
  const context = createTestContext();
  const api = new TimeApi(context);
  const { corpusKey, settings } = await api.importFiles([createInputFile('c.csv', csv)]);
  await api.runStudy(corpusKey, { ...settings, periods: { years: 50 }, dim: 20 });
  return Promise.all((await context.store.keys()).map(async (key) => [key, await context.store.get(key)]));
}

async function storeTimeStudy(artifacts) {
  const request = indexedDB.open('isogloss');
  await new Promise((resolve) => (request.onsuccess = resolve));
  const transaction = request.result.transaction(['studies', 'artifacts'], 'readwrite');
  transaction.objectStore('studies').put({ id: 'topics', kind: 'time', name: 'Topics', updatedAt: 0, state: {} });
  for (const [key, value] of artifacts) transaction.objectStore('artifacts').put(value, ['topics', key]);
  await new Promise((resolve) => (transaction.oncomplete = resolve));
}

test('a time study’s model is evaluated with its spelling and subwords, and kept when the time study is deleted', async () => {
  const page = await app.open('#/meaning');
  page.on('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Evaluate a model' }).waitFor();
  await page.evaluate(storeTimeStudy, await createTimeArtifacts());
  await page.getByRole('button', { name: 'Evaluate a model' }).click();
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByText('Trained here · 300 words · 20 dimensions · subwords').waitFor();

  const pairs = TOPICS.flatMap(([first, second], topic) => [
    `${first.toUpperCase()},${second}ler,9`,
    `${first},${TOPICS.at(topic - 1)[0]},1`,
  ]);
  await dropFiles(page.getByRole('group', { name: 'Drop rated word pairs here' }), { 'p.csv': pairs.join('\n') });
  await page.getByText('Covers 40 of 40 pairs. 20 pairs have an unseen word built from subwords.').waitFor();
  // With two scores, a model that separates them perfectly reaches 0.866.
  expect(Number(await page.locator('.value').textContent())).toBeGreaterThan(0.8);

  // A project file includes the linked model.
  const otherBrowser = await app.open();
  await openProjectFile(otherBrowser, await saveProjectFile(page, directory, 'Download'));
  await otherBrowser.getByRole('link', { name: 'Explore words' }).click();
  await otherBrowser.getByLabel('Word', { exact: true }).fill(`${TOPICS[0][0]}ler`);
  await otherBrowser.getByRole('button', { name: 'Find' }).click();
  await otherBrowser.getByRole('cell', { name: TOPICS[0][0], exact: true }).waitFor();

  await page.getByRole('link', { name: 'Isogloss' }).click();
  await page.getByRole('button', { name: 'Delete “Topics”' }).click();
  await page.getByRole('link', { name: 'Topics' }).waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Model evaluation' }).click();
  await page.getByRole('link', { name: 'Explore words' }).click();
  await page.getByLabel('Word', { exact: true }).fill(TOPICS[0][0]);
  await page.getByRole('button', { name: 'Find' }).click();
  await page.getByRole('cell', { name: TOPICS[0][1], exact: true }).waitFor();
  const { artifacts } = await readProject(await saveProjectFile(page, directory, 'Download'));
  expect([...artifacts.keys()].filter((key) => /borrowed\/model\/[^/]+\/vectors/.test(key))).toHaveLength(1);
});
