import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { useApp } from '../support/app';
import { useTemporaryDirectory } from '../support/cli';

const app = useApp();
const directory = useTemporaryDirectory();

/** Drops `paths` through the DevTools protocol. A synthetic `DataTransfer` cannot hold a directory. */
async function dropPaths(zone, paths) {
  const { x, y } = await zone.boundingBox();
  const devtools = await zone.page().context().newCDPSession(zone.page());
  const data = { items: [], files: paths.map((path) => join(directory.path, path)), dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: x + 10, y: y + 10, data });
  }
}

test('a dropped directory is traversed: files are named and sorted by path, and hidden files are omitted', async () => {
  for (const path of ['class/b.json', 'class/a/c.json', 'class/.git/d.json', 'class/.e.json', 'f.json', 'hidden/.g']) {
    mkdirSync(dirname(join(directory.path, path)), { recursive: true });
    writeFileSync(join(directory.path, path), '{}');
  }
  const page = await app.open('#/meaning');
  await page.getByRole('button', { name: 'Analyse answers' }).click();
  const zone = page.getByRole('group', { name: 'Drop the answer files here' });

  await dropPaths(zone, ['hidden']);
  await zone.getByRole('alert').waitFor();

  await dropPaths(zone, ['f.json', 'class']);
  // Each file is invalid, so the page lists its name in a warning.
  const warnings = await page.getByRole('note').innerText();
  expect(warnings.match(/\S+\.json/g)).toEqual(['class/a/c.json', 'class/b.json', 'f.json']);
  expect(await zone.getByRole('alert').count()).toBe(0);
});
