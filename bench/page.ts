import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { chromium, type Page } from 'playwright';
import { findBrowser } from '../scripts/find-browser.js';
import { createTemporaryDirectory } from '../src/platform/node/temporary-files';
import { CLI, measureSeconds } from './measure';
import { sampleMemory } from './process-memory';

export interface StepMeasurement {
  seconds: number;
  /** The peak memory of all browser processes. An empty page takes several hundred megabytes. */
  megabytes: number;
}

/**
 * Page script that waits with a MutationObserver. Playwright's polling backs off to 500 ms, which would distort times.
 */
const WAIT_FOR_ELEMENT_SCRIPT = `(selector, text) => new Promise((resolve, reject) => {
  const check = () => {
    const error = document.querySelector('.error[role=alert]');
    if ([...document.querySelectorAll(selector)].some((found) => found.textContent.includes(text))) resolve();
    else if (error) reject(new Error(error.textContent));
    else return;
    observer.disconnect();
  };
  const observer = new MutationObserver(check);
  observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  check();
})`;

/** Drives the built app in Chromium through its user interface. */
export class Tab {
  constructor(
    readonly page: Page,
    private readonly address: string,
    private readonly browserPid: number,
  ) {}

  /** Waits for an element that matches `selector` and contains `text`. Rejects if the page shows an error. */
  async waitForElement(selector: string, text = ''): Promise<void> {
    await this.page.evaluate(`(${WAIT_FOR_ELEMENT_SCRIPT})(...${JSON.stringify([selector, text])})`);
  }

  async measureStep(work: () => Promise<unknown>): Promise<StepMeasurement> {
    const stopSampling = sampleMemory(this.browserPid);
    return { seconds: await measureSeconds(work), megabytes: stopSampling() };
  }

  /** Starts a time study. Measured from file selection until the word counts are displayed. */
  async importFiles(paths: string[]): Promise<StepMeasurement> {
    await this.page.goto(`${this.address}#/time`);
    const chooser = this.page.getByRole('group', { name: 'Drop dated texts here' }).getByLabel('Choose files');
    await chooser.waitFor({ state: 'attached' });
    return this.measureStep(async () => {
      await chooser.setInputFiles(paths);
      await this.waitForElement('dt', 'Distinct words');
    });
  }

  /** Opens the project file of a finished time study. */
  async openProject(path: string): Promise<void> {
    await this.page.goto(this.address);
    await this.page.getByRole('group', { name: 'Open a project file' }).getByLabel('Choose files').setInputFiles(path);
    await this.waitForElement('a[aria-current][href$="/findings"]');
  }

  /** Fills fields and menus by their labels, in order: `{ 'Divide into': 'ranges', 'Ranges of years': '…', Epochs: 1 }`. */
  async fillFields(fields: Record<string, string | number>): Promise<void> {
    await this.page.evaluate(`document.querySelectorAll('fieldset details').forEach((part) => (part.open = true))`);
    for (const [label, value] of Object.entries(fields)) {
      const field = this.page.getByLabel(label);
      if ((await field.evaluate((element) => element.tagName)) === 'SELECT') await field.selectOption(`${value}`);
      else await field.fill(`${value}`).then(() => field.blur());
    }
  }

  /** Runs the study. Measured from the click until the findings are displayed. */
  runStudy(): Promise<StepMeasurement> {
    return this.measureStep(async () => {
      await this.page.getByRole('button', { name: 'Find substitutions' }).click();
      await this.waitForElement('a[aria-current][href$="/findings"]');
    });
  }
}

/** Calls `use` with a tab whose profile is on disk. Playwright's default profile keeps IndexedDB in memory. */
export async function withTab<Result>(use: (tab: Tab) => Promise<Result>, args: string[] = []): Promise<Result> {
  const server = spawn(CLI[0], [CLI[1], '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  const profile = createTemporaryDirectory();
  try {
    const address = /http\S+/.exec(String(await once(server.stdout, 'data')))![0];
    const context = await chromium.launchPersistentContext(profile, {
      executablePath: findBrowser(),
      args,
      locale: 'en',
      viewport: { width: 1280, height: 900 },
      // The service worker would precache the whole app during the measurement.
      serviceWorkers: 'block',
    });
    try {
      context.setDefaultTimeout(0);
      const session = await context.browser()!.newBrowserCDPSession();
      const { processInfo } = await session.send('SystemInfo.getProcessInfo');
      return await use(new Tab(context.pages()[0], address, processInfo.find(({ type }) => type === 'browser')!.id));
    } finally {
      await context.close();
    }
  } finally {
    server.kill();
    rmSync(profile, { recursive: true, force: true });
  }
}
