import { gzipSync } from 'node:zlib';
import { beforeEach, expect, test } from 'vitest';
import { readKingJamesBible, readWorldEnglishBible } from '../../examples/bibles';
import { dropFiles, useApp } from '../support/app';
import { openExample } from '../support/examples';
import { createStaticHost } from '../support/static-host';

const host = createStaticHost();
const app = useApp(host.start);
beforeEach(() => void (host.online = true));

const clickLink = (page, name) => page.getByRole('link', { name, exact: true }).first().click();
const clickButton = (page, name) => page.getByRole('button', { name, exact: true }).click();
const isIsolated = (page) => page.evaluate(() => crossOriginIsolated);

const GOSPELS = [...readKingJamesBible(), ...readWorldEnglishBible()].filter(({ id }) =>
  /^(matthew|mark|luke|john|acts) /i.test(id),
);

async function startTimeStudy(page) {
  await clickLink(page, 'Time');
  await dropFiles(page.getByRole('group', { name: 'Drop dated texts here' }), {
    'gospels.jsonl': GOSPELS.map((chapter) => JSON.stringify(chapter)).join('\n'),
  });
  await clickButton(page, 'Find substitutions');
}

async function expectSubstitutions(page) {
  await page.getByText(/The new word takes the lead in/).waitFor();
  expect(await page.getByRole('table').first().getByRole('row').count()).toBeGreaterThan(3);
}

async function runPlaceStudy(page) {
  await clickLink(page, 'Place');
  await clickButton(page, 'Open the Turkic languages');
  await page.getByText('Farthest from the rest: English.').waitFor();
  await clickLink(page, 'Map');
  await page.getByRole('img', { name: 'Map of similarity' }).locator('svg, canvas').first().waitFor();
}

async function openFirstVisit() {
  const page = await app.open('', { serviceWorkers: 'allow' });
  await expect.poll(() => isIsolated(page).catch(() => false), { timeout: 200_000 }).toBe(true);
  await page.getByText('Ready to work offline.').waitFor();
  return page;
}

test('after one visit all three studies run offline, isolated', async () => {
  const first = await openFirstVisit();
  host.online = false;
  await first.context().setOffline(true);
  const page = await first.context().newPage();
  await page.goto(first.url());
  await first.close();
  expect(await isIsolated(page)).toBe(true);
  await page.getByText('Ready to work offline.').waitFor();

  await startTimeStudy(page);
  await expectSubstitutions(page);
  await runPlaceStudy(page);

  await clickLink(page, 'Meaning');
  await page.getByRole('button', { name: 'Evaluate a model' }).click();
  await clickButton(page, 'Add');
  await dropFiles(page.getByRole('group', { name: 'Drop rated word pairs here' }), {
    'pairs.csv': 'peter,james,9\nship,sea,8\nbread,eat,8\nship,father,1\nbread,peter,0\nsea,faith,0',
  });
  await page.getByText('Covers 6 of 6 pairs').waitFor();

  await clickLink(page, 'Isogloss');
  await openExample(page, 'time');
  await expectSubstitutions(page);
});

test('a new release waits for the run, and for the tab to close', async () => {
  const page = await openFirstVisit();
  await page.evaluate(() => (window.neverReloaded = true));
  await startTimeStudy(page);
  host.release++;
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await page.getByText('A new version will start').waitFor();
  await expectSubstitutions(page);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  const url = page.url();
  await expect
    .poll(async () => {
      await page.goto('about:blank');
      await page.waitForTimeout(1000);
      await page.goto(url);
      return page.locator('footer').getByText('Ready to work offline').textContent();
    })
    .toBe('Ready to work offline.');
});

test('studies run without a service worker or shared memory', async () => {
  const page = await app.open();
  expect(await page.evaluate(() => typeof SharedArrayBuffer)).toBe('undefined');
  await page.getByText('Offline use is not available here').waitFor();
  await startTimeStudy(page);
  await expectSubstitutions(page);
  await runPlaceStudy(page);
});

test.each(['en', 'tr'])('the start page in “%s” takes under 300 kB gzipped', async (locale) => {
  const page = await app.open('', { locale });
  await page.waitForLoadState('networkidle');
  const urls = await page.evaluate(() => [
    location.href,
    ...performance.getEntriesByType('resource').map(({ name }) => name),
  ]);
  let bytes = 0;
  for (const url of new Set(urls)) bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  expect(urls.some((url) => url.endsWith('.js'))).toBe(true);
  expect(bytes).toBeLessThan(300_000);
});
