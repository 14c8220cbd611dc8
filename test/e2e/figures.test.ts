import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { STUDY_KINDS } from '../../src/studies/kinds';
import { dropFiles, useApp } from '../support/app';
import { downloadFile } from '../support/download';
import { listViewUrls, openExample, waitUntilIdle } from '../support/examples';
import { readDeclaration } from '../support/varieties';

const app = useApp();

const readDownload = async (figure, buttonName) => readFileSync(await downloadFile(figure, buttonName));

function countShapes(svg) {
  const image = new DOMParser().parseFromString(svg, 'image/svg+xml');
  return image.querySelector('parsererror') ? 0 : image.querySelectorAll('path, circle, text').length;
}

test('a name with control characters gives a well-formed SVG', async () => {
  const page = await app.open('#/place');
  const files = { 'a\u001b[31m\u0001\uffff.txt': readDeclaration('tur'), 'b<&.txt': readDeclaration('eng') };
  await dropFiles(page.getByRole('group', { name: 'Drop one text per variety' }), files);
  await page.getByRole('button', { name: 'Compare', exact: true }).click();
  const svg = String(await readDownload(page.locator('figure').first(), 'as SVG'));
  expect(await page.evaluate(countShapes, svg)).toBeGreaterThan(5);
  expect(svg).toContain('a\ufffd[31m');
});

test.each(STUDY_KINDS)('every chart of the %s example saves as SVG, large PNG and CSV', async (kind) => {
  const page = await app.open();
  await openExample(page, kind);
  let figureCount = 0;
  for (const view of await listViewUrls(page)) {
    await page.evaluate((hash) => (location.hash = hash), view);
    await waitUntilIdle(page);
    for (const figure of await page.locator('figure').all()) {
      figureCount++;
      expect(await page.evaluate(countShapes, String(await readDownload(figure, 'as SVG')))).toBeGreaterThan(5);
      const pngWidth = (await readDownload(figure, 'as PNG')).readUInt32BE(16);
      expect(pngWidth).toBeGreaterThan(2 * (await figure.boundingBox()).width);
      await figure.getByRole('button', { name: 'Data' }).click();
      const csv = String(await readDownload(figure, 'Save as CSV'));
      expect(csv[0]).toBe('\ufeff');
      expect(Papa.parse(csv).data.length).toBeGreaterThan(2);
    }
  }
  expect(figureCount).toBeGreaterThan(1);
});
