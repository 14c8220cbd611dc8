import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { dropFiles, readStoredData, useApp } from '../support/app';
import { runCli, useTemporaryDirectory } from '../support/cli';
import { readDeclaration } from '../support/varieties';

const app = useApp();
const directory = useTemporaryDirectory();
const readFirstLines = (code) => readDeclaration(code).split('\n').slice(0, 40).join('\n');
const FILES = {
  '<img src=x>.txt': readFirstLines('tuk_latn'),
  '=1+1.txt': readFirstLines('kir'),
  '__proto__.txt': readFirstLines('eng'),
  'az.txt': readFirstLines('azj_cyrl'),
  'kk.txt': readFirstLines('kaz'),
  'tr.txt': readFirstLines('tur'),
};
const paths = Object.entries(FILES).map(([name, text]) => directory.write(name, text));
const runPlaceCli = (...args) => JSON.parse(runCli('place', ...paths, ...args, '--json').stdout);

const openView = (page, name) => page.getByRole('link', { name, exact: true }).click();
const clickButton = (page, name) => page.getByRole('button', { name, exact: true }).click();
const getGroup = (page, name) => page.getByRole('group', { name });
const getChart = (page, name) => page.getByRole('img', { name, exact: true });
const waitForChartText = (page, name, text) => getChart(page, name).getByText(text, { exact: true }).first().waitFor();

async function downloadExport(page, file) {
  await openView(page, 'Export');
  const [download] = await Promise.all([page.waitForEvent('download'), clickButton(page, `Save ${file}`)]);
  return readFileSync(await download.path(), 'utf8');
}

async function downloadMatrix(page, file) {
  const [, ...rows] = Papa.parse(await downloadExport(page, file)).data;
  return rows.map((row) => row.slice(1).map(Number));
}

function expectMatrixCloseTo(actual, expected, digits) {
  expect(actual.map(({ length }) => length)).toEqual(expected.map(({ length }) => length));
  expect(Math.max(...expected.flat())).toBeGreaterThan(0);
  expected.flat().forEach((value, index) => {
    expect(Math.abs(actual.flat()[index] - value)).toBeLessThanOrEqual((value * 10 ** -digits) / 2);
  });
}

async function createStudy(files = FILES, pageOptions = {}) {
  const page = await app.open('#/place', pageOptions);
  await dropFiles(getGroup(page, 'Drop one text per variety'), files);
  await page.getByLabel('Name of variety 6').waitFor();
  return page;
}

test('dropped files reach every view, with the numbers of the command line', async () => {
  const page = await createStudy({ ...FILES, 'void.txt': '' });
  await page.getByText('“void” is empty').waitFor();
  await clickButton(page, 'Remove void');
  await clickButton(page, 'Compare');
  await page.getByText('Farthest from the rest: __proto__.').waitFor();
  await waitForChartText(page, 'Distance', '<img src=x>');
  for (const measure of ['Perplexity', 'Word error rate', 'Character error rate', 'Distance']) {
    await getGroup(page, 'Measure').getByRole('button', { name: measure }).click();
    await waitForChartText(page, measure, '__proto__');
  }

  const expected = runPlaceCli();
  await getChart(page, 'Distance').getByText(expected.distance[3][5].toFixed(3)).first().click({ force: true });
  await page.getByRole('heading', { name: 'tr, as the model of az reads it' }).waitFor();
  await page.getByRole('table', { name: 'Typical of az' }).waitFor();
  await page.locator('.passage span[title*="bits"]').first().waitFor();

  await openView(page, 'Tree');
  await waitForChartText(page, 'Neighbour-joining tree', '=1+1');
  await waitForChartText(page, 'Multidimensional scaling', '__proto__');
  await openView(page, 'Network');
  await waitForChartText(page, 'Kamada-Kawai graph', '__proto__');
  await waitForChartText(page, 'Minimum spanning tree', '__proto__');

  await openView(page, 'Map');
  await page.getByText('Not on the map yet: <img src=x>, =1+1, __proto__.').waitFor();
  await clickButton(page, 'Place by clicking: __proto__');
  await getChart(page, 'Map of similarity').locator('canvas').last().click();
  await expect.poll(() => page.getByLabel('Latitude of __proto__').inputValue()).toMatch(/^4\d/);
  await dropFiles(getGroup(page, 'Drop a table of coordinates'), {
    'p.csv': 'name;lat;lon\n=1+1;42,5;74\n<img src=x>;38;58',
  });
  await page.getByText('p.csv placed 2 varieties.').waitFor();
  await clickButton(page, '75–100%');
  await clickButton(page, 'Data');
  const similarities = page.getByRole('table', { name: 'Map of similarity' }).locator('td:nth-child(3)');
  await similarities.first().waitFor();
  expect(Math.min(...(await similarities.allTextContents()).map(Number))).toBeGreaterThanOrEqual(75);

  await openView(page, 'Geography');
  await page.getByText('Mantel test: Spearman').waitFor();
  await dropFiles(getGroup(page, 'Test against a matrix of your own'), {
    'own.csv': ',az,kk,tr\naz,0\nkk,2,0\ntr,1,3,0',
  });
  await page.getByText('among 3 of the 6 varieties').waitFor();

  await openView(page, 'Identify');
  await page.getByLabel('A sample of unknown origin').fill(readDeclaration('kaz').slice(-400));
  await clickButton(page, 'Find the nearest varieties');
  await page.getByText('Nearest: kk').waitFor();

  expectMatrixCloseTo(await downloadMatrix(page, 'distances.csv'), expected.distance, 9);
  expect(await downloadExport(page, 'tree.nwk')).toBe(`${expected.tree}\n`);
  expect(await downloadExport(page, 'distances.nex')).toContain(expected.tree);

  await openView(page, 'Letters');
  await page.getByLabel('Reading of k', { exact: true }).fill('m');
  await page.keyboard.press('Enter');
  expect((await downloadMatrix(page, 'distances.csv'))[0][5]).toBeGreaterThan(expected.distance[0][5]);

  await page.reload();
  expect(JSON.parse(await downloadExport(page, 'map.geojson')).features[1].geometry.coordinates).toEqual([74, 42.5]);
  await openView(page, 'Letters');
  expect(await page.getByLabel('Reading of k', { exact: true }).inputValue()).toBe('m');
  expect(await page.locator('main img').count()).toBe(0);
});

test('a double click removes one variety, and a removal can be undone until the view is left', async () => {
  const page = await createStudy();
  const getNames = () => page.getByLabel('Name of variety').evaluateAll((inputs) => inputs.map(({ value }) => value));
  const names = await getNames();
  await clickButton(page, 'Remove tr');
  await page.getByRole('button', { name: 'Remove az' }).dblclick({ delay: 50 });
  expect(await getNames()).toEqual(names.filter((name) => name !== 'tr' && name !== 'az'));
  await clickButton(page, 'Undo');
  await clickButton(page, 'Undo');
  expect(await getNames()).toEqual(names);
  await clickButton(page, 'Compare');
  await page.getByText('Farthest from the rest: __proto__.').waitFor();

  await openView(page, 'Texts');
  await clickButton(page, 'Remove tr');
  await openView(page, 'Storage');
  const listTextKeys = async () => (await readStoredData(page)).keys.filter((key) => key.startsWith('place-text/'));
  await expect.poll(listTextKeys).toHaveLength(names.length - 1);
});

test('copying edits keeps a variety’s own, and copying and resetting can be undone', async () => {
  const page = await createStudy();
  const transcription = page.getByLabel('Reading of k', { exact: true });
  const selectVariety = (label) => page.getByRole('combobox', { name: 'Variety' }).selectOption({ label });
  const getStoredEdits = async () =>
    (await readStoredData(page)).studies[0].state.samples.map(({ edits }) => edits.sounds?.join() ?? '');
  const expectEdits = (edits) => expect.poll(getStoredEdits).toEqual(edits);
  await openView(page, 'Letters');
  await transcription.fill('m');
  await transcription.press('Enter');
  await selectVariety('tr');
  await expect.poll(() => transcription.inputValue()).toBe('k');
  await transcription.fill('q');
  await transcription.press('Enter');
  await clickButton(page, 'Use my changes for every variety');
  await expectEdits(['k,m', ...Array(5).fill('k,q')]);
  await clickButton(page, 'Replace theirs too');
  await expectEdits(Array(6).fill('k,q'));
  await clickButton(page, 'Undo');
  await expectEdits(['k,m', '', '', '', '', 'k,q']);
  await clickButton(page, 'Undo my changes');
  await expectEdits(['k,m', '', '', '', '', '']);
  await clickButton(page, 'Restore them');
  await expectEdits(['k,m', '', '', '', '', 'k,q']);
});

test('a zoomed map keeps its viewport while coordinates are set', async () => {
  const page = await createStudy(
    Object.fromEntries(Object.values(FILES).map((text, index) => [`v${index}.txt`, text])),
  );
  await openView(page, 'Map');
  const map = getChart(page, 'Map of similarity').locator('canvas').last();
  await map.hover();
  for (let step = 0; step < 5; step++) await page.mouse.wheel(0, -300);
  const longitudes = [];
  for (const [index, x] of [500, 600, 700].entries()) {
    await clickButton(page, `Place by clicking: v${index}`);
    await map.click({ position: { x, y: 200 } });
    const longitude = page.getByLabel(`Longitude of v${index}`);
    await expect.poll(() => longitude.inputValue()).not.toBe('');
    longitudes.push(Number(await longitude.inputValue()));
  }
  expect(longitudes[1] - longitudes[0]).toBeGreaterThan(1);
  expect(longitudes[2] - longitudes[1]).toBeCloseTo(longitudes[1] - longitudes[0], 1);
});

test('the published study on WebGPU gives the numbers of the CPU', async () => {
  const page = await createStudy(FILES, { webGpu: true });
  await page.getByLabel('As published').check();
  await page.getByText('Expert settings').click();
  await page.getByLabel('Compute on').selectOption('webgpu');
  await clickButton(page, 'Compare');
  await page.getByText('Computed on: GPU (WebGPU)').waitFor();
  expectMatrixCloseTo(await downloadMatrix(page, 'perplexity.csv'), runPlaceCli('--preset', 'thesis').perplexity, 5);
});

test('the example and the picker need no files', async () => {
  const page = await app.open('#/place');
  await clickButton(page, 'Open the Turkic languages');
  await page.getByText('Farthest from the rest: English.').waitFor();

  await openView(page, 'Place');
  await openView(page, 'Pick languages');
  await page.getByLabel('Search by name or code').fill('norwegian');
  await clickButton(page, 'Pick all shown');
  await page.getByLabel('Search by name or code').fill('basque');
  await page.getByRole('checkbox', { name: 'Basque' }).check();
  await clickButton(page, 'Compare 3 varieties');
  await page.getByText('Farthest from the rest: Basque.').waitFor();
});

test('a comparison continues while Storage is open', async () => {
  const page = await createStudy();
  // An open transaction blocks the comparison's first read until the page has been left.
  await page.evaluate(async () => {
    const database = await new Promise(
      (resolve) => (indexedDB.open('isogloss').onsuccess = ({ target }) => resolve(target.result)),
    );
    const artifacts = database.transaction('artifacts', 'readwrite').objectStore('artifacts');
    const keepOpen = () => self.isReleased || (artifacts.count().onsuccess = keepOpen);
    keepOpen();
  });
  await clickButton(page, 'Compare');
  await page.getByRole('progressbar').waitFor();
  await openView(page, 'Storage');
  await page.getByRole('link', { name: /Still working/ }).waitFor({ timeout: 30_000 });
  await page.evaluate(() => void (self.isReleased = true));
  await page.getByRole('link', { name: /is ready/ }).waitFor({ timeout: 30_000 });
  expect((await readStoredData(page)).keys.filter((key) => key.startsWith('place-comparison/'))).toHaveLength(1);
});

test('after its stage’s version is raised, a comparison is shown as computed and can be recomputed', async () => {
  const page = await createStudy();
  const countComparisons = async () =>
    (await readStoredData(page)).keys.filter((key) => key.startsWith('place-comparison/')).length;
  await clickButton(page, 'Compare');
  await page.getByText('Farthest from the rest').waitFor();
  const notice = page.getByText('has a newer method');
  expect(await notice.count()).toBe(0);

  // Serves the next release, in which only the version of the stage differs.
  await page.context().route('**/definition-*.js', async (route) => {
    const response = await route.fetch();
    const body = (await response.text()).replace(/(name:.place-comparison.,version:)/, (prefix) => `${prefix}1+`);
    await route.fulfill({ response, body });
  });
  await page.reload();
  await page.getByText('Farthest from the rest').waitFor();
  expect([await notice.count(), await countComparisons()]).toEqual([1, 1]);
  await clickButton(page, 'Recompute');
  await notice.waitFor({ state: 'detached' });
  expect(await countComparisons()).toBe(2);
});
