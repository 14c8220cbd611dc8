import { expect, test } from 'vitest';
import { useApp } from '../support/app';

const app = useApp();

test('the start page offers the three studies, is isolated, and remembers the theme', async () => {
  const page = await app.open();
  await page.getByRole('heading', { name: 'Measure how language changes' }).waitFor();
  expect(await page.getByRole('navigation').getByRole('link').allTextContents()).toEqual(['Time', 'Place', 'Meaning']);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.reload();
  await expect.poll(() => page.locator('html').getAttribute('data-theme')).toBe('dark');
});
