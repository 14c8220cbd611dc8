import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { deriveLookupKey, encryptValue } from '../../src/platform/browser/resume-code';
import { useApp } from '../support/app';
import { useTemporaryDirectory } from '../support/cli';
import { downloadFile } from '../support/download';
import { getFixturePath, readFixture } from '../support/meaning';

const app = useApp();
const directory = useTemporaryDirectory();
const LINK = `#/meaning/answer/${readFixture('link-v1.txt').toString().trim()}`;
const QUESTIONNAIRE_ID = JSON.parse(readFixture('answers-v1.json')).questionnaire;

const clickButton = (page, name) => page.getByRole('button', { name }).click();
const getSelectedScores = (page) =>
  page
    .getByRole('radiogroup')
    .evaluateAll((groups) => groups.map((group) => group.querySelector(':checked')?.value ?? null));

async function startSession(page, name) {
  await page.getByLabel('Your name or code').fill(name);
  await clickButton(page, 'Start');
  await page.getByText('Pair 1 of 3').waitFor();
}

async function submitResumeCode(page, code) {
  await page.getByLabel('Resume code').fill(code);
  await clickButton(page, 'Continue');
}

/** Saves the version 1 questionnaire again as a single file, and opens that from disk. */
async function openSingleFile() {
  const page = await app.open('#/meaning');
  page.on('dialog', (dialog) => dialog.accept());
  await clickButton(page, 'Make a questionnaire');
  await page.getByText('Open a questionnaire file made elsewhere').click();
  await page
    .getByRole('group', { name: 'Drop the questionnaire' })
    .getByLabel('Choose files')
    .setInputFiles(getFixturePath('questionnaire-v1.html'));
  await page.goto(
    pathToFileURL(await downloadFile(page, 'Save as a single file', join(directory.path, 'questionnaire.html'))).href,
  );
  return page;
}

/** Every record in the origin's databases, as developer tools would show it. */
function readAllRecords(page) {
  return page.evaluate(async () => {
    const getResult = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const decodeBytes = (_, value) => (value instanceof Uint8Array ? new TextDecoder().decode(value) : value);
    const records = [];
    for (const { name } of await indexedDB.databases()) {
      const database = await getResult(indexedDB.open(name));
      for (const store of database.objectStoreNames) {
        records.push(...(await getResult(database.transaction(store).objectStore(store).getAll())));
      }
      database.close();
    }
    return records.map((record) => JSON.stringify(record, decodeBytes));
  });
}

test('a single file on a shared computer opens answers only by resume code, and deletes them', async () => {
  const page = await openSingleFile();
  const names = /Ayşe|Berk|Cemre/;
  const codes = [];
  for (const [index, name] of ['Ayşe', 'Berk', 'Cemre'].entries()) {
    await startSession(page, name);
    await page.keyboard.type(`${index}\n9\n`);
    codes.push(...(await page.locator('code').allTextContents()));
    await clickButton(page, 'Finish early');
    await clickButton(page, 'Let someone else answer');
  }
  await page.reload();
  await page.getByText('Begun on this device').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(names);
  const records = await readAllRecords(page);
  expect(records).toHaveLength(6);
  expect(records.join()).not.toMatch(new RegExp([names.source, 'rating', ...codes].join('|')));

  await submitResumeCode(page, 'Berk');
  await page.getByText('No answers on this device have that code').waitFor();
  await submitResumeCode(page, codes[1]);
  await clickButton(page, 'Go to the first unrated pair');
  await clickButton(page, 'Back');
  expect(await getSelectedScores(page)).toEqual(['1', '9']);
  await clickButton(page, 'Finish early');
  await clickButton(page, 'Delete my answers');
  await page.getByLabel('Resume code').waitFor();
  expect(await readAllRecords(page)).toHaveLength(4);

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await otherTab.getByLabel('Your name or code').fill(codes[0]);
  await clickButton(otherTab, 'Start');
  await otherTab.getByText('Thank you, Ayşe').waitFor();
  await clickButton(page, 'Delete all answers');
  await otherTab.getByLabel('Your name or code').waitFor();
  await page.getByText('Begun on this device').waitFor({ state: 'detached' });
  expect(await readAllRecords(page)).toEqual([]);
});

test('going back, or reloading after the file is saved, does not reopen a response session', async () => {
  const page = await app.open(LINK);
  const expectLocked = async () => {
    await page.getByRole('heading', { level: 2 }).first().waitFor();
    expect(await page.locator('main').innerText()).not.toContain('Ayşe');
    expect(await page.getByLabel('Resume code').count()).toBe(1);
  };
  for (const destination of [new URL('#/', page.url()).href, 'about:blank']) {
    await startSession(page, 'Ayşe');
    await page.getByText('Saved on this device').waitFor();
    await page.reload();
    await page.getByText('Pair 1 of 3').waitFor();
    await page.goto(destination);
    await page.getByText('Pair 1 of 3').waitFor({ state: 'detached' });
    await page.goBack();
    await expectLocked();
    await page.reload();
    await expectLocked();
  }
  await startSession(page, 'Ayşe');
  await clickButton(page, 'Finish early');
  await downloadFile(page, 'Save my answer file');
  expect(await page.getByRole('button', { name: 'Go to the first unrated pair' }).count()).toBe(0);
  await page.reload();
  await expectLocked();
});

test('an unencrypted session of 0.1.0 is not listed, opens once by participant name, and can be deleted', async () => {
  const page = await app.open();
  page.on('dialog', (dialog) => dialog.accept());
  await page.evaluate(async (questionnaire) => {
    const request = indexedDB.open('isogloss-sittings', 1);
    request.onupgradeneeded = () => {
      const sessions = request.result.createObjectStore('sittings', { keyPath: 'id' });
      sessions.createIndex('questionnaire', 'questionnaire');
      const ratings = request.result.createObjectStore('ratings');
      for (const [index, participant] of ['Ayşe', 'Berk'].entries()) {
        const id = `s${index}`;
        sessions.put({ id, questionnaire, participant, seed: 1, step: 3, startedAt: '2027-01-04T09:00:00.000Z' });
        ratings.put({ pair: 0, rating: [6, 10] }, [id, 0]);
        ratings.put({ pair: 2, rating: [index, null] }, [id, 2]);
      }
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, QUESTIONNAIRE_ID);
  await page.goto(new URL(LINK, page.url()).href);
  await page.getByText('Begun on this device').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/Ayşe|Berk/);

  await submitResumeCode(page, 'Ayşe');
  const code = await page.locator('code').textContent();
  await clickButton(page, 'Let someone else answer');
  await submitResumeCode(page, 'Ayşe');
  await page.getByText('No answers on this device have that code').waitFor();
  await submitResumeCode(page, code);
  expect(JSON.parse(readFileSync(await downloadFile(page, 'Save my answer file')))).toMatchObject({
    participant: 'Ayşe',
    sitting: 's0',
    answers: [
      ['çay', 'kahve', 6, 10],
      ['kedi', '</script>', null, null],
      ['okul', 'deniz', 0, null],
    ],
  });
  await clickButton(page, 'Let someone else answer');
  await clickButton(page, 'Delete all answers');
  await page.getByText('Begun on this device').waitFor({ state: 'detached' });
  expect(await readAllRecords(page)).toEqual([]);
});

test('an encrypted session in the stored format of 0.2.0 resumes at its step, with its ratings', async () => {
  const code = '7K2MQ-X94TB';
  const session = {
    id: 's0',
    questionnaire: QUESTIONNAIRE_ID,
    participant: 'Ayşe',
    seed: 1,
    step: 3,
    startedAt: '2027-01-04T09:00:00.000Z',
  };
  const key = [QUESTIONNAIRE_ID, deriveLookupKey(code)];
  const records = [
    ['sittings', key, encryptValue(code, session)],
    ['ratings', [...key, 0], encryptValue(code, { pair: 0, rating: [6, 10] })],
  ];
  const page = await app.open();
  await page.evaluate(async (records) => {
    const request = indexedDB.open('isogloss-responses', 1);
    request.onupgradeneeded = () => {
      for (const [storeName, key, value] of records) request.result.createObjectStore(storeName).put(value, key);
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, records);
  await page.goto(new URL(LINK, page.url()).href);
  await submitResumeCode(page, code);
  const answerFile = JSON.parse(readFileSync(await downloadFile(page, 'Save my answer file')));
  expect(answerFile).toMatchObject({ participant: 'Ayşe', sitting: 's0', startedAt: session.startedAt });
  expect(answerFile.answers[0]).toEqual(['çay', 'kahve', 6, 10]);
});

test('Tab moves between the two ratings, and arrow keys change one', async () => {
  const page = await app.open(LINK);
  await startSession(page, 'P1');
  for (const key of ['7', 'Tab', '1', '0']) await page.keyboard.press(key);
  expect(await getSelectedScores(page)).toEqual(['7', '10']);
  for (const key of ['Shift+Tab', '3', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  expect(await getSelectedScores(page)).toEqual(['4', '10']);
  for (const key of ['Tab', 'Tab', 'Enter', 'Tab', '2']) await page.keyboard.press(key);
  await page.getByText('Pair 2 of 3').waitFor();
  expect(await getSelectedScores(page)).toEqual([null, '2']);
});

test('a typed score that is not on the scale is rejected, and no part of it is recorded', async () => {
  const page = await app.open(LINK);
  await startSession(page, 'P1');
  for (const text of ['7.5', '7,5', '11', '100', '-3', '7/8']) {
    await page.keyboard.type(`${text}\n`);
    expect(await getSelectedScores(page)).toEqual([null, null]);
    expect(await page.getByRole('alert').innerText()).toContain(`“${text}” is not a whole number`);
    await page.keyboard.press('Backspace');
  }
  await page.keyboard.type('7.0\n8');
  expect(await getSelectedScores(page)).toEqual(['7', '8']);
});
