import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { t } from '../../src/i18n';
import { dropFiles, readStoredData, useApp } from '../support/app';
import { loadSpeeches, toJsonLines } from '../support/speeches';
import {
  fillField,
  fillSettings,
  openTimeStudy,
  readTimeState,
  showView,
  startRun,
  waitForFindings,
} from '../support/time-page';

const app = useApp();
const SMALL_RUN = { 'Years per period': 40, Dimensions: 12, Epochs: 1 };

async function saveFile(page, name) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name }).first().click(),
  ]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
}

test('typed periods survive a preset and a second import, and invalid ones cannot run', async () => {
  const page = await openTimeStudy(
    app,
    loadSpeeches(3000).map((speech) => ({ ...speech, printed: speech.year + 1 })),
  );
  const ranges = page.getByLabel('Ranges of years');
  const runButton = page.getByRole('button', { name: 'Find substitutions' });
  await page.getByLabel('Divide into').selectOption('ranges');
  await fillField(page, 'Ranges of years', '1840-1880, 1880-1919');
  await page.getByRole('alert').waitFor();
  expect.soft(await runButton.isDisabled()).toBe(true);
  expect.soft(await page.getByRole('table', { name: 'Periods' }).count()).toBe(0);

  await fillField(page, 'Ranges of years', '1840-1870, 1890-1919');
  expect(await runButton.isEnabled()).toBe(true);
  await page.getByLabel('Preset').selectOption('thesis');
  await expect.poll(async () => (await readTimeState(page)).settings.preset).toBe('thesis');
  const { corpusKey, settings } = await readTimeState(page);
  expect(settings.periods).toEqual({
    ranges: [
      { from: 1840, to: 1870 },
      { from: 1890, to: 1919 },
    ],
  });

  await page.getByText('Check or change how the files were read').click();
  await page.getByLabel('Date from').selectOption('printed');
  await page.getByRole('button', { name: 'Read with these choices' }).click();
  await expect.poll(async () => (await readTimeState(page)).corpusKey).not.toBe(corpusKey);
  expect((await readTimeState(page)).settings).toEqual(settings);
  expect(await ranges.inputValue()).toBe('1840-1870, 1890-1919');
});

test('a result is marked out of date in every view and export once its periods or corpus change', async () => {
  const page = await openTimeStudy(app, loadSpeeches(3000), SMALL_RUN);
  await startRun(page);
  await waitForFindings(page);
  const notice = page.getByRole('note').filter({ hasText: 'Out of date' });
  expect(await notice.count()).toBe(0);

  await showView(page, 'Corpus and periods');
  await fillField(page, 'Years per period', 20);
  await showView(page, 'Substitutions');
  await waitForFindings(page);
  expect(await notice.allTextContents()).toEqual([expect.stringContaining('the periods have changed')]);

  await showView(page, 'Corpus and periods');
  const { corpusKey } = await readTimeState(page);
  await dropFiles(page.getByRole('group', { name: 'replace the corpus' }), {
    'other.jsonl': toJsonLines(loadSpeeches(4000)),
  });
  await expect.poll(async () => (await readTimeState(page)).corpusKey).not.toBe(corpusKey);
  for (const tab of (await page.getByRole('navigation', { name: 'Views' }).getByRole('link').all()).slice(1)) {
    await tab.click();
    await expect.poll(() => tab.getAttribute('aria-current')).toBe('page');
    await notice.getByText('has since been replaced').waitFor();
  }
  expect((await saveFile(page, 'Save as text')).text).toMatch(/^Out of date/);
  expect((await saveFile(page, 'Save findings as CSV')).text).toContain(',Status');
  await showView(page, 'Aligned spaces');
  expect((await saveFile(page, 'Save as CSV')).name).toBe('(out of date) Alignment.csv');

  await page.getByRole('link', { name: 'Review and run again' }).click();
  await startRun(page);
  await waitForFindings(page);
  expect(await notice.count()).toBe(0);
  await showView(page, 'Export');
  expect((await saveFile(page, 'Save as text')).name).toBe('speeches methods.txt');
});

test('a run continues while Storage is open, and its study can be deleted only afterwards', async () => {
  const page = await openTimeStudy(app, loadSpeeches(3000), { ...SMALL_RUN, Epochs: 1000 });
  page.on('dialog', (dialog) => dialog.accept());
  const openStorage = () => page.getByRole('link', { name: 'Storage' }).click();
  const deleteButton = page.getByRole('button', { name: 'Delete “speeches”' });
  await startRun(page);
  await page.getByText(/words\/s/).waitFor();
  await openStorage();
  await deleteButton.waitFor();
  expect(await page.getByRole('progressbar').count()).toBe(1);
  await deleteButton.click();
  await page
    .getByRole('alert')
    .filter({ hasText: t('shell.background.cannotDelete') })
    .waitFor();
  expect((await readStoredData(page)).studies).toHaveLength(1);

  await page.getByRole('link', { name: 'Still working on “speeches”' }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('navigation', { name: 'Views' }).waitFor();
  await fillSettings(page, { Epochs: 60 });
  await startRun(page);
  await openStorage();
  await page.getByRole('link', { name: '“speeches” is ready.' }).waitFor();
  expect(page.url()).toMatch(/#\/storage$/);
  expect((await readTimeState(page)).resultKey).toMatch(/^result/);
  await deleteButton.click();
  await expect.poll(async () => (await readStoredData(page)).studies).toEqual([]);
});
