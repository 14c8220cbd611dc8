// Uses the installed library as docs/library.md describes: from Node, through the type checker, and in a bundler.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium } from 'playwright';
import { build, preview } from 'vite';
import { findBrowser } from '../find-browser.js';

const PAGE = readFileSync('docs/library.md', 'utf8');

function listCodeBlocks(language) {
  return [...PAGE.matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(([, code]) => code);
}

function checkTypes(directory, file, compilerOptions) {
  const common = {
    strict: true,
    noEmit: true,
    checkJs: true,
    target: 'es2023',
    typeRoots: [resolve('node_modules/@types')],
  };
  writeFileSync(
    join(directory, 'tsconfig.json'),
    JSON.stringify({ compilerOptions: { ...common, ...compilerOptions }, files: [file] }),
  );
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', directory], { stdio: 'inherit' });
}

/** Runs the page's examples as one program in `directory`, where the package is installed. */
export function checkLibraryInNode(directory) {
  execFileSync('bash', ['-ec', listCodeBlocks('sh').join('\n')], {
    cwd: directory,
    env: { ...process.env, CHECKOUT: resolve('.') },
  });
  const program = listCodeBlocks('js').join('\n');
  writeFileSync(join(directory, 'example.mjs'), program);
  // The added lines fail the check if the declarations resolve to `any`.
  const invalidCalls = ['time.runStudy(corpusKey, { dim: "a" });', 'formatMessage({ code: "no.such.code" });'];
  writeFileSync(
    join(directory, 'typed.mjs'),
    program + invalidCalls.map((call) => `// @ts-expect-error\n${call}\n`).join(''),
  );
  checkTypes(directory, 'typed.mjs', { module: 'nodenext', types: ['node'], skipLibCheck: true });

  const output = execFileSync(process.execPath, ['example.mjs'], { cwd: directory, encoding: 'utf8' });
  assert.equal(output.match(/^\S+ → \S+ in \d{4}/gm).length, 3);
  assert.match(output, /^railroad\* in 1800.1899: \d{3}$/m);
  assert.match(output, /^\d{4}: .*\[telegraph\]/im);
  assert.match(output, /^Near army: .*navy/m);
  assert.ok(Number(/^Spearman: (.*)/m.exec(output)[1]) > 0.2, output);
  assert.match(output, /^Pairs covered: [1-9]/m);
  assert.match(output, /^Tree: .*\((azj_latn:[\d.]+,tur|tur:[\d.]+,azj_latn):[\d.]+\)/m);
  assert.match(output, /^Stopped: true$/m);
  assert.match(output, /^common.invalidSetting The setting “dim” is 0/m);
}

const BROWSER_PROGRAM = `
import { createContext, createPlaceState, PlaceApi, TimeApi } from 'isogloss';

export async function runStudies(texts: Record<string, string>, corpus: string) {
  const place = new PlaceApi(createContext());
  const { samples } = await place.addSamples(Object.entries(texts).map(([name, text]) => new File([text], name)));
  const { distance } = await place.compareVarieties(createPlaceState(samples));
  const time = new TimeApi(createContext());
  const { corpusKey } = await time.importFiles([new File([corpus], 'corpus.jsonl')]);
  const { periods } = await time.runStudy(corpusKey, { periods: { years: 50 }, dim: 20, epochs: 1 });
  return { distance, periodCount: periods.length };
}
Object.assign(globalThis, { runStudies });
`;

/** Bundles a page that imports the package in `directory`, and runs two studies in it. Call `checkLibraryInNode` first. */
export async function checkLibraryInBundler(directory, corpus) {
  writeFileSync(join(directory, 'page.ts'), BROWSER_PROGRAM);
  writeFileSync(join(directory, 'index.html'), '<script type="module" src="./page.ts"></script>');
  checkTypes(directory, 'page.ts', { module: 'esnext', moduleResolution: 'bundler', types: [], skipLibCheck: true });
  const config = { root: directory, configFile: false, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } };
  await build(config);
  const server = await preview(config);
  const browser = await chromium.launch({ executablePath: findBrowser() });
  try {
    const page = await browser.newPage();
    await page.goto(server.resolvedUrls.local[0]);
    const names = ['tur.html', 'azj_latn.html', 'eng.html'];
    const texts = Object.fromEntries(names.map((name) => [name, readFileSync(join(directory, name), 'utf8')]));
    const { distance, periodCount } = await page.evaluate((args) => globalThis.runStudies(...args), [texts, corpus]);
    assert.ok(distance[0][1] < distance[0][2]);
    assert.equal(periodCount, 2);
  } finally {
    await browser.close();
    await server.close();
  }
}
