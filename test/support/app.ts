import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from 'playwright';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { getLaunchOptions } from '../../scripts/find-browser.js';
import { CLI } from './cli';

async function startCliServer() {
  const server = spawn(process.execPath, [CLI, '--port', '0'], { stdio: ['ignore', 'pipe', 'inherit'] });
  return { address: /http\S+/.exec(String(await once(server.stdout, 'data')))[0], close: () => server.kill() };
}

/**
 * Serves the built app for one test file. `open` returns a page with empty storage, and with a software WebGPU adapter
 * if its options have `webGpu`. A test fails if a page throws or makes a request to another origin.
 */
export function useApp(startServer = startCliServer) {
  /** By whether they have WebGPU. Rendering through the software adapter is slower, so it is not the default. */
  const browsers = new Map();
  let server, address;
  let errors = [];

  function getBrowser(webGpu) {
    const options = { ...getLaunchOptions(), ...(!webGpu && { args: ['--disable-gpu'] }) };
    if (!browsers.has(webGpu)) browsers.set(webGpu, chromium.launch(options));
    return browsers.get(webGpu);
  }

  beforeAll(async () => {
    server = await startServer();
    address = server.address;
  });
  afterEach(async () => {
    const contexts = (await Promise.all(browsers.values())).flatMap((browser) => browser.contexts());
    // A route handler that is still running when its context closes would reject.
    const routers = contexts.flatMap((context) => [context, ...context.pages()]);
    await Promise.all(routers.map((router) => router.unrouteAll({ behavior: 'ignoreErrors' })));
    await Promise.all(contexts.map((context) => context.close()));
    const testErrors = errors;
    errors = [];
    expect(testErrors).toEqual([]);
  });
  afterAll(async () => {
    for (const browser of browsers.values()) await (await browser).close();
    server?.close();
  });

  return {
    async open(hash = '', { webGpu = false, ...contextOptions } = {}) {
      const context = await (
        await getBrowser(webGpu)
      ).newContext({
        viewport: { width: 1280, height: 900 },
        // It would copy the whole app for every test.
        serviceWorkers: 'block',
        ...contextOptions,
      });
      context.setDefaultTimeout(120_000);
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('request', (request) => {
        if (/^https?:/.test(request.url()) && !request.url().startsWith(address)) errors.push(request.url());
      });
      const page = await context.newPage();
      await page.goto(address + hash);
      return page;
    },
  };
}

/** Drops `{ name: text }` on a drop zone, as a drag from the desktop would. */
export async function dropFiles(zone, files) {
  const dataTransfer = await zone.page().evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  await zone.dispatchEvent('drop', { dataTransfer });
}

/** Returns the records of the page's studies, and the keys of all their artifacts. */
export function readStoredData(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('isogloss'));
    const store = (name) => database.transaction(name).objectStore(name);
    const [studies, keys] = await Promise.all([done(store('studies').getAll()), done(store('artifacts').getAllKeys())]);
    database.close();
    return { studies, keys: keys.map(([, key]) => key) };
  });
}

/** Saves the open study with the named button of its menu, and returns the file's path. */
export async function saveProjectFile(page, directory, name) {
  await page.getByText('Project file', { exact: true }).click();
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  const path = `${directory.path}/${name}.isogloss`;
  await download.saveAs(path);
  return path;
}

export function openProjectFile(page, path) {
  return page.getByRole('group', { name: 'Open a project file' }).getByLabel('Choose files').setInputFiles(path);
}
