import { expect } from 'vitest';
import { STUDY_KINDS } from '../../src/studies/kinds';

/** Opens the example of `kind` from the start page, in either language, and waits for its first chart. */
export async function openExample(page, kind) {
  await page.locator('.studies section').nth(STUDY_KINDS.indexOf(kind)).getByRole('button').click();
  await page.locator('main .plot svg').first().waitFor();
}

/** Returns the URL fragment of each view of the open study. */
export function listViewUrls(page) {
  return page
    .locator('main nav')
    .first()
    .getByRole('link')
    .evaluateAll((links) => links.map(({ hash }) => hash));
}

/** Waits until nothing is loading. It checks twice, because one response often triggers another request. */
export async function waitUntilIdle(page) {
  const busy = page.locator('progress:indeterminate, .busy').or(page.getByText(/^(Loading|Yükleniyor)…$/));
  for (let round = 0; round < 2; round++) {
    await page.waitForTimeout(150);
    await expect.poll(() => busy.count()).toBe(0);
  }
}
