import { expect, test } from 'vitest';
import { dropFiles, readStoredData, useApp } from '../support/app';
import { openExample } from '../support/examples';

const app = useApp();
const clickButton = (page, name) => page.getByRole('button', { name, exact: true }).click();
const getTour = (page) => page.getByRole('complementary', { name: 'Guided tour' });

test('the time example holds what the start page shows, and its tour changes α and runs the adversarial alignment', async () => {
  const page = await app.open();
  const topFinding = await page.locator('.studies li span').first().innerText();
  await openExample(page, 'time');
  await page.getByRole('heading', { name: topFinding }).waitFor();

  const tour = getTour(page);
  await clickButton(page, 'Guided tour');
  await clickButton(tour, 'Next');
  await clickButton(tour, 'Data');
  const globalTerm = tour.getByRole('row').nth(1).getByRole('cell').nth(2);
  expect(Number(await globalTerm.textContent())).toBeGreaterThan(0);
  await tour.getByRole('slider').fill('1');
  await expect.poll(() => globalTerm.textContent()).toBe('0.000');

  await clickButton(tour, 'Next');
  const getMatchedPercent = async () =>
    Number(/(\d+)%/.exec(await tour.getByText('in the other model').textContent())[1]);
  expect(await getMatchedPercent()).toBeLessThan(30);
  // About one run in three fails on so small a corpus.
  for (let runIndex = 0; runIndex < 8 && (await getMatchedPercent()) <= 70; runIndex++) {
    await clickButton(tour, 'Start training');
    await tour.getByText(/Step [\d,]+00\./).waitFor();
    await tour.getByRole('button', { name: 'Start training', disabled: false }).waitFor();
  }
  expect(await getMatchedPercent()).toBeGreaterThan(70);
});

test('the place tour steps through a passage by keyboard alone', async () => {
  const page = await app.open();
  await openExample(page, 'place');
  await page.getByRole('button', { name: 'Guided tour' }).press('Enter');
  await page.getByRole('heading', { name: 'First, one alphabet' }).waitFor();
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await getTour(page).getByRole('slider').waitFor();
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'ArrowRight', 'ArrowRight']) await page.keyboard.press(key);
  await expect.poll(() => getTour(page).locator('.passage span').count()).toBe(3);
  await getTour(page)
    .getByText(/had a chance of [\d.]+%: [\d.]+ bits/)
    .waitFor();
});

test('an example opens once, and a reset clears studies, answers and settings in every tab', async () => {
  const page = await app.open();
  const homeUrl = page.url();
  for (let visit = 0; visit < 2; visit++) {
    await page.goto(`${homeUrl}#/`);
    await openExample(page, 'meaning');
  }
  await page.getByText('Everyday pairs (model-labelled)').waitFor();
  expect((await readStoredData(page)).studies).toHaveLength(1);
  await clickButton(page, 'Switch between light and dark');

  await page.getByRole('link', { name: 'Questionnaire' }).click();
  await page.getByLabel('Or type them').fill('cup, mug\ncup, tea');
  await clickButton(page, 'Use these pairs');
  await clickButton(page, 'Make the questionnaire');
  const questionnaire = await page.getByLabel('Link', { exact: true }).inputValue();
  const secondTab = await page.context().newPage();
  await secondTab.goto(questionnaire);
  await secondTab.getByLabel('Your name or code').fill('P1');
  await clickButton(secondTab, 'Start');
  await secondTab.getByText('Saved on this device').waitFor();
  const thirdTab = await page.context().newPage();
  await thirdTab.goto(questionnaire);
  await thirdTab.getByText('Begun on this device').waitFor();
  await thirdTab.close();

  page.on('dialog', (dialog) => dialog.accept());
  await Promise.all([
    page.waitForEvent('load'),
    secondTab.waitForEvent('load'),
    clickButton(page, 'Reset this computer'),
  ]);
  await secondTab.getByRole('heading', { name: 'Measure how language changes' }).waitFor();
  expect(await readStoredData(page)).toEqual({ studies: [], keys: [] });
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await secondTab.goto(questionnaire);
  await secondTab.getByLabel('Your name or code').waitFor();
  expect(await secondTab.getByText('Begun on this device').count()).toBe(0);
});

test('Turkish keeps the view, and reaches numbers and workers', async () => {
  const page = await app.open('#/time');
  await clickButton(page, 'Türkçe');
  const zone = page.getByRole('group', { name: 'Tarihli metinleri buraya bırakın' });
  await dropFiles(zone, { 'bozuk-1923.json': '[{"text": ' });
  await page.getByText('geçerli JSON değil').first().waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('tr');
  await page.getByRole('link', { name: 'Isogloss' }).click();
  expect(await page.locator('.studies li').first().textContent()).toMatch(/0,\d\d$/);
});
