import type { Page } from 'playwright';
import { computeQuantile } from '../src/numeric/statistics';
import { loadLargeStudy } from './large-study';
import { printResults } from './measure';
import { withTab } from './page';

/** In descending order of frequency. */
const WORDS = ['kanun', 'millet', 'bir', 'okul', 'vergi', 'mektep', 'deprem', 'zeytin', 'muallim'];
const RELOAD_COUNT = 3;
const IDLE_MS = 700;

/**
 * Page script: records the time of the last input event and of the last frame with a DOM change. Loading counts as time
 * 0.
 */
const TIMER_SCRIPT = `{
  const watch = (window.stopwatch = { inputTime: 0, paintTime: 0 });
  for (const type of ['submit', 'input', 'click']) addEventListener(type, () => (watch.inputTime = performance.now()), true);
  new MutationObserver(() => requestAnimationFrame(() => setTimeout(() => (watch.paintTime = performance.now()))))
    .observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}`;

/** Page script: resolves to the latency of the last action, once loading has ended and the DOM is idle. */
const WAIT_FOR_IDLE_SCRIPT = `new Promise((resolve) => {
  const timer = setInterval(() => {
    const { inputTime, paintTime } = stopwatch;
    if (paintTime <= inputTime || performance.now() - paintTime < ${IDLE_MS} || document.body.textContent.includes('Loading…')) return;
    clearInterval(timer);
    resolve(paintTime - inputTime);
  }, 100);
})`;

async function measureLatency(page: Page, action: () => Promise<unknown>): Promise<number> {
  await action();
  const milliseconds = await page.evaluate<number>(WAIT_FOR_IDLE_SCRIPT);
  const errors = await page.locator('.error[role=alert]').allInnerTexts();
  if (errors.length > 0) throw new Error(errors.join('\n'));
  return milliseconds;
}

/** Measures the latency of a large study in Chromium, from each action to the last change on screen. */
export async function runBenchmark(): Promise<void> {
  const { projectFile } = await loadLargeStudy();
  const latencies: Record<string, number[]> = {};
  await withTab(async (tab) => {
    const { page } = tab;
    const recordLatency = async (name: string, action: () => Promise<unknown>): Promise<number> =>
      (latencies[name] ??= []).push(await measureLatency(page, action));
    page.setDefaultTimeout(30_000);
    await page.addInitScript(TIMER_SCRIPT);
    await tab.openProject(projectFile);
    for (let round = 0; round < RELOAD_COUNT; round++) await recordLatency('Reopen, with charts', () => page.reload());

    await recordLatency('First word', () => page.getByRole('link', { name: 'One word' }).dispatchEvent('click'));
    const field = page.getByLabel('Word', { exact: true });
    for (const [index, word] of WORDS.entries()) {
      await field.fill(word);
      await recordLatency('Word', () => field.press('Enter'));
      await recordLatency('Slider', () =>
        page
          .getByRole('slider')
          .nth(index % 3)
          .press('ArrowRight'),
      );
      const button = page.getByRole('definition').getByRole('button').first();
      await recordLatency(index === 0 ? 'First concordance' : 'Concordance', () => button.dispatchEvent('click'));
      await page.getByRole('dialog').press('Escape');
    }
  });
  printResults(
    ['Action', ['Times', 0], ['Median ms', 0], ['Worst ms', 0]],
    Object.entries(latencies).map(([name, samples]) => [
      name,
      samples.length,
      computeQuantile(samples, 0.5),
      Math.max(...samples),
    ]),
  );
}
