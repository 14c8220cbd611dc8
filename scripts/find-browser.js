import { existsSync } from 'node:fs';
import { chromium } from 'playwright';
import which from 'which';

/** Returns the path of Chrome or Chromium for the tests and benchmarks, or undefined. */
export function findBrowser() {
  // The headless shell creates no browser windows, which saves about a third of the tests' CPU time.
  const onPath = [
    'chromium-headless-shell',
    'chromium',
    'chromium-browser',
    'google-chrome',
    'google-chrome-stable',
  ].map((name) => which.sync(name, { nothrow: true }) ?? undefined);
  return [
    process.env.CHROME_PATH,
    ...onPath,
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}

/** Returns Playwright's launch options, with WebGPU on the software adapter so that tests need no GPU. */
export function getLaunchOptions() {
  return {
    executablePath: findBrowser(),
    args: [
      '--enable-unsafe-webgpu',
      '--enable-features=Vulkan',
      '--use-vulkan=swiftshader',
      '--use-angle=swiftshader',
      '--use-webgpu-adapter=swiftshader',
    ],
  };
}
