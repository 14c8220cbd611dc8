import { getRandomValues } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { openProjectFile, readStoredData, saveProjectFile, useApp } from '../support/app';
import { useTemporaryDirectory } from '../support/cli';
import { getFixturePath } from '../support/meaning';

const app = useApp();
const directory = useTemporaryDirectory();
const MODELS = 'Drop word vectors here';

const selectFile = (page, zone, path) =>
  page.getByRole('group', { name: zone, includeHidden: true }).getByLabel('Choose files').setInputFiles(path);
const getNameField = (page) => page.getByLabel('Name of the study');

async function renameStudy(page, name) {
  await getNameField(page).fill(name);
  await getNameField(page).blur();
  await expect.poll(async () => (await readStoredData(page)).studies[0].name).toBe(name);
}

async function createMeaningStudy() {
  const page = await app.open('#/meaning');
  await page.getByRole('button', { name: 'Evaluate a model' }).click();
  await selectFile(page, MODELS, getFixturePath('fasttext.bin'));
  await page.getByText('fasttext.bin').first().waitFor();
  await selectFile(page, 'Drop rated word pairs here', getFixturePath('pairs.tsv'));
  await page.getByRole('table').first().waitFor();
  return page;
}

async function limitQuota(page, quotaSize) {
  const session = await page.context().newCDPSession(page);
  await session.send('Storage.overrideQuotaForOrigin', { origin: new URL(page.url()).origin, quotaSize });
}

test('a project file opens whole in another browser, and a damaged one changes nothing', async () => {
  const first = await createMeaningStudy();
  await renameStudy(first, '<img src=x> =1+1');
  const path = await saveProjectFile(first, directory, 'Download');

  const second = await app.open();
  const bytes = readFileSync(path);
  // Late in the file, so that earlier artifacts have been stored by then.
  bytes[bytes.indexOf('project.json') - 60] ^= 1;
  await openProjectFile(second, directory.write('damaged.isogloss', bytes));
  await second.getByRole('alert').getByText('damaged.isogloss is damaged').waitFor();
  expect(await readStoredData(second)).toEqual({ studies: [], keys: [] });

  await openProjectFile(second, path);
  const readTable = (page) => page.getByRole('table').first().innerText();
  expect(await readTable(second)).toBe(await readTable(first));
  expect(await getNameField(second).inputValue()).toBe('<img src=x> =1+1');
  expect((await readStoredData(second)).keys).toEqual((await readStoredData(first)).keys);
});

test('a full quota says what to free and leaves what was stored intact', async () => {
  const page = await app.open('#/storage');
  // Set before the first write, since the browser caches its free space.
  await limitQuota(page, 2e6);
  await page.getByRole('link', { name: 'Meaning' }).click();
  await page.getByRole('button', { name: 'Evaluate a model' }).click();
  await selectFile(page, MODELS, getFixturePath('fasttext.bin'));
  await page.getByText('fasttext.bin').first().waitFor();
  const before = await readStoredData(page);

  const rows = Array.from({ length: 20_000 }, (_, word) => `w${word} ${getRandomValues(new Int32Array(50)).join(' ')}`);
  await selectFile(page, MODELS, directory.write('large.vec', rows.join('\n')));
  await page
    .getByRole('alert')
    .getByText(/no more room.*“Model evaluation” \(/)
    .waitFor();
  await page.reload();
  await page.getByText('fasttext.bin').first().waitFor();
  const after = await readStoredData(page);
  expect([after.keys, after.studies[0].state.models]).toEqual([before.keys, before.studies[0].state.models]);
});

test('one tab at a time has a study, and each sees what the other did', async () => {
  const first = await createMeaningStudy();
  const second = await first.context().newPage();
  await second.goto(first.url());
  await second.getByText('open in another tab').waitFor();
  await renameStudy(first, 'From the first');

  await second.getByRole('button', { name: 'Use it here instead' }).click();
  expect(await getNameField(second).inputValue()).toBe('From the first');
  await first.getByText('open in another tab').waitFor();
  expect(await getNameField(first).count()).toBe(0);
  await renameStudy(second, 'From the second');

  const third = await first.context().newPage();
  await third.goto(first.url().replace(/#.*/, '#/storage'));
  third.on('dialog', (dialog) => dialog.accept());
  await third.getByRole('button', { name: 'Delete' }).click();
  await third.getByRole('alert').getByText('open in another tab').waitFor();

  await second.close();
  expect(await getNameField(first).inputValue()).toBe('From the second');
  await first.getByRole('table').first().waitFor();
});

test('the storage view shows the sizes, warns that storage is not persistent, and deletes after confirmation', async () => {
  const page = await createMeaningStudy();
  await page.getByRole('link', { name: 'Storage' }).click();
  await page
    .getByRole('listitem')
    .getByText(/Models [\d.]+ kB/)
    .waitFor();
  await page.getByText('has not agreed to keep your studies').waitFor();

  page.once('dialog', (dialog) => dialog.dismiss());
  await page.getByRole('button', { name: 'Delete' }).click();
  expect((await readStoredData(page)).studies).toHaveLength(1);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: 'Delete' }).click();
  await page.getByText('No studies are stored yet').waitFor();
  expect(await readStoredData(page)).toEqual({ studies: [], keys: [] });
});

test('the page may reach no other origin, and the server serves only the app', async () => {
  const page = await app.open();
  const { hostname, port } = new URL(page.url());
  expect(hostname).toBe('127.0.0.1');
  expect(await page.locator('meta[http-equiv]').getAttribute('content')).toContain("default-src 'self'");
  // The test's own server, under a name that makes it another origin.
  const violation = await page.evaluate((address) => {
    fetch(address, { mode: 'no-cors' }).catch(() => {});
    return new Promise((resolve) =>
      addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
    );
  }, `http://localhost:${port}/icon.svg`);
  expect(violation).toBe('connect-src');

  const getStatus = (path) =>
    new Promise((resolve) => get({ hostname, port, path }, (response) => resolve(response.resume().statusCode)));
  expect(await Promise.all(['/icon.svg', '/../cli/main.js', '/%2e%2e/%2e%2e/package.json'].map(getStatus))).toEqual([
    200, 404, 404,
  ]);
});
