import { mkdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { dropFiles, readStoredData, useApp } from '../support/app';
import { useTemporaryDirectory } from '../support/cli';
import { createZip } from '../support/import';
import { SAMPLES } from '../support/samples';
import { readDeclaration } from '../support/varieties';

const app = useApp();
const directory = useTemporaryDirectory();
const REVIEW_LABEL = 'Check or change how the files were read';
const READ_BUTTON = { name: 'Read with these choices' };
const getSamples = async (page) => (await readStoredData(page)).studies[0]?.state.samples ?? [];

test('the place study reimports a selected tier, and leaves the other varieties unchanged', async () => {
  const page = await app.open('#/place');
  const [name, elan] = SAMPLES.find(([name]) => name === 'talk.eaf');
  await dropFiles(page.getByRole('group').first(), { [name]: elan, 'tr.txt': readDeclaration('tur') });
  await page.getByText(REVIEW_LABEL).click();
  await page.getByRole('cell', { name: 'geldim ben sen de' }).waitFor();
  const [, before] = await getSamples(page);

  await page.getByLabel('tx@A').uncheck();
  await page.getByLabel('English', { exact: true }).check();
  await page.getByRole('cell', { name: 'I came' }).waitFor();
  await page.getByRole('button', READ_BUTTON).click();
  await expect.poll(() => getSamples(page)).toEqual([expect.objectContaining({ name: 'talk', words: 2 }), before]);
  await expect.poll(async () => (await readStoredData(page)).keys).toHaveLength(2);
});

test('a variety that is read again with another text keeps its typed name', async () => {
  const page = await app.open('#/place');
  const [name, elan] = SAMPLES.find(([name]) => name === 'talk.eaf');
  await dropFiles(page.getByRole('group').first(), { [name]: elan, 'tr.txt': readDeclaration('tur') });
  await page.getByLabel('Name of variety 1').fill('Ankara');
  await page.getByText(REVIEW_LABEL).click();
  await expect.poll(async () => (await getSamples(page))[0]).toMatchObject({ name: 'Ankara', words: 4 });
  await page.getByLabel('tx@A').uncheck();
  await page.getByLabel('English', { exact: true }).check();
  await page.getByRole('button', READ_BUTTON).click();
  await expect.poll(async () => (await getSamples(page))[0]).toMatchObject({ name: 'Ankara', words: 2 });
});

test('word pairs can be read again in another encoding', async () => {
  const page = await app.open('#/meaning');
  await page.getByRole('button', { name: 'Evaluate a model' }).click();
  const pairs = directory.write(
    'pairs.csv',
    Buffer.from('a,b,score\ncat,dog,5\nsun,\xe4\xee\xec,2\nsea,sky,3\n', 'latin1'),
  );
  await page.getByRole('group', { name: 'Drop rated word pairs here' }).getByLabel('Choose files').setInputFiles(pairs);
  await page.getByText('Do the letters look wrong?').click();
  await page.getByLabel('Encoding').selectOption('koi8-r');
  await page.getByText('sun,ДНЛ,2').waitFor();
  const [first] = (await readStoredData(page)).keys;
  await page.getByRole('button', READ_BUTTON).click();
  await expect.poll(async () => (await readStoredData(page)).keys).toEqual([expect.not.stringMatching(first)]);
});

test('every format is read inside the browser', async () => {
  const page = await app.open('#/place');
  const binary = ['journal-1923.pdf', 'letter-1923.docx', 'speeches.xlsx'];
  const entries = [
    ...SAMPLES.map(([name, contents], index) => [`${index}-${name}`, contents]),
    ...binary.map((name) => [name, readFileSync(`test/fixtures/formats/${name}`)]),
  ];
  await page.getByLabel('Choose files').setInputFiles(directory.write('all.zip', await createZip(entries)));
  await expect.poll(() => getSamples(page)).toHaveLength(entries.length);
  const words = Object.fromEntries((await getSamples(page)).map(({ name, words }) => [name, words]));
  expect(words).toMatchObject({ '0-tei': 11, '2-page': 5, 'journal-1923': 26, 'letter-1923': 8, speeches: 6 });
});

test('the time study asks about two-digit years, and reads again with other columns', async () => {
  const page = await app.open('#/time');
  const csv = 'tarih;<img src=x>;metin;english\n29.10.23;=1+1;mektep açıldı;the school opened\n14.05.50;B;okul;school';
  await dropFiles(page.getByRole('group').first(), { '__proto__.csv': csv });
  await page.getByRole('alert').getByText('“29.10.23” does not say which century').waitFor();
  await page.getByRole('columnheader', { name: '<img src=x>' }).waitFor();
  await page.getByRole('button', { name: '1900–1999' }).click();
  await page.getByText('1923–1950').waitFor();

  await page.getByText(REVIEW_LABEL).click();
  await page.getByLabel('Text from').selectOption('english');
  await page.getByRole('button', READ_BUTTON).click();
  await page.getByRole('definition').getByText('4', { exact: true }).waitFor();
  const corpora = async () => (await readStoredData(page)).keys.filter((key) => /^(corpus|block)\//.test(key));
  await expect.poll(corpora).toHaveLength(3);
  expect(await page.locator('main img').count()).toBe(0);
});

test('a selected directory is dated by its subdirectories, and an unreadable file is reported', async () => {
  const page = await app.open('#/time');
  for (const year of [1923, 1950]) {
    mkdirSync(`${directory.path}/corpus/${year}`, { recursive: true });
    directory.write(`corpus/${year}/a.txt`, `words of the year ${year}`);
  }
  directory.write('corpus/1950/scan.pdf', readFileSync('test/fixtures/formats/scan.pdf'));
  await page.getByLabel('Choose a folder').setInputFiles(`${directory.path}/corpus`);
  await page.getByText('1923–1950').waitFor();
  await page.getByRole('row', { name: 'corpus/1950/scan.pdf it is a scan' }).waitFor();
});
