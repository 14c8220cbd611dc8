import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { openProjectFile, useApp } from '../support/app';

const app = useApp();
const SAMPLES = 'test/fixtures/stored';

/** Each sample's name, and a view with something that only its stored data can show. */
const STUDIES = [
  ['time', 'time', 'Corpus and periods', '1830–1831'],
  ['place', 'place', 'Texts', 'Cyrillic'],
  ['meaning', 'Model evaluation', 'Evaluate', 'fasttext.bin'],
];

async function expectAllViewsOpen(page, view, text) {
  const tabs = page.getByRole('navigation', { name: 'Views' }).getByRole('link');
  await tabs.first().waitFor();
  expect(await tabs.count()).toBeGreaterThan(4);
  for (const tab of await tabs.all()) {
    await tab.click();
    await expect.poll(() => tab.getAttribute('aria-current')).toBe('page');
    await expect.poll(() => page.locator('main').getByRole('status').filter({ hasText: 'Loading' }).count()).toBe(0);
    expect(await page.getByRole('alert').allTextContents()).toEqual([]);
    if ((await tab.innerText()) === view) await page.getByText(text).first().waitFor();
  }
  expect(await tabs.allInnerTexts()).toContain(view);
}

describe.each(readdirSync(SAMPLES))('%s', (version) => {
  test.each(STUDIES)('the %s study’s project file opens in every view', async (kind, _, view, text) => {
    const page = await app.open();
    await openProjectFile(page, `${SAMPLES}/${version}/${kind}.isogloss`);
    await expectAllViewsOpen(page, view, text);
  });

  test('the database opens, with every study in it', async () => {
    const indexedDB = JSON.parse(gunzipSync(readFileSync(`${SAMPLES}/${version}/database.json.gz`)));
    const { origin } = new URL((await app.open()).url());
    const page = await app.open('', {
      storageState: { cookies: [], origins: [{ origin, localStorage: [], indexedDB }] },
    });
    for (const [, name, view, text] of STUDIES) {
      await page.getByRole('link', { name: 'Storage' }).click();
      await page.getByRole('main').getByRole('link', { name, exact: true }).click();
      await expectAllViewsOpen(page, view, text);
    }
  });
});
