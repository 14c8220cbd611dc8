import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { dropFiles, openProjectFile, saveProjectFile, useApp } from '../support/app';
import { useTemporaryDirectory } from '../support/cli';
import { applySubstitutions, loadSpeeches, PLANTED_SUBSTITUTIONS, toJsonLines } from '../support/speeches';
import { fillSettings, openTimeStudy, readTimeState, showView, startRun, waitForFindings } from '../support/time-page';

const app = useApp();
const directory = useTemporaryDirectory();
const PLANTED_PLURAL = { old: 'governments', new: 'zorblats', years: [1860] };
let trainedPage, plantedProjectPath;

const waitForChart = (page, name) => page.getByRole('img', { name }).locator('svg').first().waitFor();

// Trained once. The first test continues on its page, and later ones open its project file.
beforeAll(async () => {
  const records = applySubstitutions(loadSpeeches(), [...PLANTED_SUBSTITUTIONS, PLANTED_PLURAL]);
  trainedPage = await openTimeStudy(app, records, { 'Years per period': 20, Dimensions: 40, Epochs: 5 });
  await trainedPage.getByRole('table', { name: 'Periods' }).getByText('1900-1919').waitFor();
  await trainedPage.getByText('Runs on the CPU').waitFor();
  await startRun(trainedPage);
  await waitForFindings(trainedPage);
  plantedProjectPath = await saveProjectFile(trainedPage, directory, 'With its texts');
});

async function openPlantedStudy() {
  const page = await app.open();
  await openProjectFile(page, plantedProjectPath);
  await waitForFindings(page);
  return page;
}

/** Serves the app's scripts to `page` and its workers through `transform`. */
function replaceScripts(page, transform) {
  return page.context().route('**/assets/*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: transform(await response.text()) });
  });
}

test('planted substitutions are found and dated, with their concordance, and survive a reload', async () => {
  const page = trainedPage.isClosed() ? await openPlantedStudy() : trainedPage;
  const findings = page.getByRole('table', { name: 'Replacements' });
  for (const { old, new: newWord, label } of PLANTED_SUBSTITUTIONS) {
    const switches = await findings
      .getByRole('row')
      .filter({ hasText: newWord })
      .filter({ hasText: old })
      .getByRole('cell')
      .nth(3)
      .textContent();
    expect(switches.trim().split(', ')[0]).toBe(label);
  }

  await findings.getByRole('row', { name: 'treaty quimvex' }).click();
  await waitForChart(page, 'Use of treaty, quimvex');
  await waitForChart(page, 'Energy of treaty and quimvex');
  await waitForChart(page, 'Switches per period');
  await page.getByRole('button', { name: 'Accept' }).click();
  await page.getByLabel('Note').fill('=1+1 <img src=x>');
  await page.getByRole('heading').getByRole('button', { name: 'quimvex' }).click();
  expect(await page.getByRole('dialog').locator('mark').first().textContent()).toBe('quimvex');
  await page.keyboard.press('Escape');

  await page.reload();
  await findings.getByRole('row').filter({ hasText: 'quimvex' }).getByText('accepted').waitFor();
  expect(await page.getByRole('progressbar').count()).toBe(0);

  await showView(page, 'One word');
  await page.getByLabel('Word', { exact: true }).fill('Government');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('listitem').first().textContent()).toContain('zorblat');
  await page.getByRole('table', { name: 'Candidates by energy' }).waitFor();
  await page.getByLabel('θ =').fill('1');
  await page.getByText('No candidate passes θ').waitFor();

  await showView(page, 'Frequency');
  await page.getByLabel('Words', { exact: true }).fill('treat*');
  await page.keyboard.press('Enter');
  await page.getByText(/treat\* matches \d+ words/).waitFor();
  await showView(page, 'Meaning shifts');
  await page.getByRole('heading', { name: 'Neighbours by period' }).waitFor();
  await showView(page, 'Aligned spaces');
  await waitForChart(page, 'Two periods in one space');
  await showView(page, 'Validation');
  await dropFiles(page.getByRole('group', { name: 'Drop known pairs' }), {
    'pairs.csv': 'old;new\ngovernment;zorblat\n',
  });
  await page.getByRole('row', { name: 'Isogloss 100.0 100.0 100.0' }).waitFor();

  // Marks persist across runs.
  await showView(page, 'Corpus and periods');
  await fillSettings(page, { Seed: 2, Dimensions: 8, Epochs: 2 });
  await startRun(page);
  await findings.waitFor();
  await showView(page, 'Export');
  await page.getByText(/8 dimensions, 2 epochs.*seed 2/).waitFor();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save findings as CSV' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/treaty,quimvex,.*accepted,"'=1\+1 <img src=x>"/);
});

test('a mark on an inflected form is shown with its source, and marking the finding leaves it unchanged', async () => {
  const page = await openPlantedStudy();
  const studyUrl = page.url().replace(/\/findings.*/, '');
  await page.goto(`${studyUrl}/word?word=governments&with=zorblats`);
  await page.getByRole('heading', { name: 'governments → zorblats' }).waitFor();
  await page.getByRole('button', { name: 'Reject' }).click();
  await page.getByLabel('Note').fill('plural');

  await showView(page, 'Substitutions');
  const row = page.getByRole('row', { name: 'government zorblat ' });
  await row.click();
  expect.soft(await row.getByRole('cell').last().innerText()).toBe('Form governments → zorblats rejected');
  await page.getByRole('heading', { name: 'government → zorblat' }).waitFor();
  await page.getByRole('button', { name: 'Accept' }).click();
  await expect
    .poll(async () => (await readTimeState(page)).marks)
    .toEqual([
      { old: 'governments', new: 'zorblats', verdict: 'rejected', note: 'plural' },
      { old: 'government', new: 'zorblat', verdict: 'accepted', note: '' },
    ]);
  await page.getByRole('link', { name: 'Form governments → zorblats rejected' }).click();
  await page.getByRole('row', { name: 'governments zorblats rejected plural Form of government → zorblat' }).waitFor();
  expect(await page.getByLabel('Note', { exact: true }).inputValue()).toBe('plural');
});

test('a stored result is shown with a notice after a stage version is raised, until the study runs again', async () => {
  const page = await app.open();
  await replaceScripts(page, (script) => script.replace(/(name:.result.,version:)(\d+)/, '$1$2+1'));
  await openProjectFile(page, plantedProjectPath);
  const notice = page.getByRole('note').filter({ hasText: 'has a newer method' });
  await notice.waitFor();
  await page.getByRole('row', { name: 'treaty quimvex' }).waitFor();
  const { resultKey } = await readTimeState(page);

  await showView(page, 'Corpus and periods');
  await startRun(page);
  await expect.poll(async () => (await readTimeState(page)).resultKey).not.toBe(resultKey);
  await page.getByRole('row', { name: 'treaty quimvex' }).waitFor();
  await notice.waitFor({ state: 'detached' });
});

test('a study trains on WebGPU, and reports that 8 adversarial steps fail to align its small periods', async () => {
  const page = await openTimeStudy(
    app,
    loadSpeeches(1500),
    {
      'Years per period': 40,
      Dimensions: 8,
      Epochs: 2,
      'Discriminator width': 8,
      'Most adversarial steps': 8,
    },
    { webGpu: true },
  );
  await page.getByLabel('Train on').selectOption('webgpu');
  await page.getByLabel('Alignment').selectOption('adversarial');
  await page.getByText('Runs on the GPU').waitFor();
  await startRun(page);
  await waitForChart(page, 'Adversarial training');
  await waitForFindings(page);
  await showView(page, 'Aligned spaces');
  await waitForChart(page, 'Adversarial training: 1880-1919');
  expect(await page.getByRole('cell', { name: 'failed' }).count()).toBe(2);
  await showView(page, 'Export');
  await page.getByText(/on the GPU \(WebGPU\)\. A map .* adversarially .* failed for 1840-1879, 1880-1919/).waitFor();
});

test('the error for an undated corpus names the cause', async () => {
  const page = await app.open('#/time');
  await dropFiles(page.getByRole('group', { name: 'Drop dated texts here' }), { 'notes.txt': 'Words with no year.' });
  await page.getByRole('alert').getByText('No document has a date').waitFor();
});

test('a run that exceeds the memory budget gets smaller settings, and shows its rate until it is cancelled', async () => {
  const page = await app.open('#/time');
  await page.getByRole('group', { name: 'Drop dated texts here' }).waitFor();
  const limitMemory = `Object.defineProperty(navigator, 'deviceMemory', { value: 0.77, configurable: true });`;
  await replaceScripts(page, (script) => limitMemory + script);
  await dropFiles(page.getByRole('group', { name: 'Drop dated texts here' }), {
    'a.jsonl': toJsonLines(loadSpeeches()),
  });
  await page.getByText(/A whole run takes about \d+/).waitFor();
  await fillSettings(page, { Dimensions: 1000 });
  await page.getByRole('button', { name: 'Use these settings' }).click();
  await expect.poll(async () => Number(await page.getByLabel('Minimum count').inputValue())).toBeGreaterThan(5);
  await page.getByText(/A whole run takes about \d+/).waitFor();
  expect(await page.getByText('more than this machine can give').count()).toBe(0);

  await fillSettings(page, { Epochs: 1000 });
  await startRun(page);
  await page.getByText(/words\/s · .* left/).waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByRole('progressbar').waitFor({ state: 'detached' });
  await expect.poll(() => page.getByRole('button', { name: 'Find substitutions' }).isEnabled()).toBe(true);
  await expect.poll(() => page.workers().filter((worker) => worker.url().includes('compute')).length).toBe(0);
  expect(await page.getByRole('alert').count()).toBe(0);
});
