import { expect, test } from 'vitest';
import { useApp } from '../support/app';

const app = useApp();

async function runCheck(page) {
  await page.getByRole('button', { name: 'Run the check' }).click();
  await page.getByRole('table').waitFor();
}

const getStatuses = (page) => page.getByRole('cell', { name: /^(right|WRONG|FAILED|not checked)$/ }).allTextContents();

test('every kernel passes the check, and a software adapter is labelled as such', async () => {
  const page = await app.open('', { webGpu: true });
  await page.getByRole('link', { name: 'GPU check' }).click();
  await runCheck(page);
  expect(await getStatuses(page)).toEqual(Array(5).fill('right'));
  expect(await page.getByRole('columnheader', { name: 'Software adapter' }).count()).toBe(1);
  expect(await page.getByRole('columnheader', { name: 'GPU' }).count()).toBe(0);
});

test('a GPU that ignores dispatches fails the check for every kernel', async () => {
  const page = await app.open('#/check', { webGpu: true });
  await page.context().route(/\/check-[^/]*\.js$/, async (route) => {
    const response = await route.fetch();
    const faultInjection = 'GPUComputePassEncoder.prototype.dispatchWorkgroups = () => {};';
    await route.fulfill({ response, body: `${await response.text()}\n${faultInjection}` });
  });
  await runCheck(page);
  expect(await getStatuses(page)).toEqual(Array(5).fill(expect.stringMatching(/WRONG|FAILED/)));
  expect(await page.getByRole('heading', { level: 2 }).textContent()).toContain('Choose the CPU');
});
