import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { CLI, runCli, useTemporaryDirectory } from '../support/cli';
import { readProject } from '../support/project';
import { applySubstitutions, loadSpeeches, toJsonLines } from '../support/speeches';

const testDirectory = useTemporaryDirectory();
const corpus = testDirectory.write('speeches.jsonl', toJsonLines(applySubstitutions(loadSpeeches(4000))));
const words = testDirectory.write('words.txt', 'government\nthe\n');
const bare = join(testDirectory.path, 'bare.isogloss');
const fullCache = join(testDirectory.path, 'cache');
/** The preset is deterministic, so a cache must not change the output. */
const OPTIONS = [
  '--preset',
  'classroom',
  '--period-years',
  '40',
  '--dim',
  '8',
  '--epochs',
  '1',
  '--words',
  words,
  '--json',
];
let expected;

beforeAll(() => {
  const { stdout, stderr, status } = runCli(
    'time',
    corpus,
    ...OPTIONS,
    '--cache',
    fullCache,
    '--save',
    bare,
    '--no-texts',
  );
  expect(status, stderr).toBe(0);
  expected = stdout;
  expect(JSON.parse(expected).candidates.government).toHaveLength(10);
});

function copyCache() {
  const cache = mkdtempSync(join(testDirectory.path, 'cache-'));
  cpSync(fullCache, cache, { recursive: true });
  return cache;
}

const findFile = (cache, pattern) =>
  join(
    cache,
    readdirSync(cache).find((name) => pattern.test(decodeURIComponent(name))),
  );

test('a project file without texts neither trains on a cache’s texts nor changes the cache', () => {
  const cache = copyCache();
  const { status, stderr } = runCli('time', bare, '--dim', '12', '--cache', cache);
  expect(stderr).toContain('without its texts');
  expect(status).toBe(1);
  const rerun = (...options) => runCli('time', corpus, ...OPTIONS, '--dim', '12', ...options).stdout;
  expect(rerun('--cache', cache)).toBe(rerun());
});

test('truncated cache files are computed again, and the rest is reused', () => {
  const cache = copyCache();
  const modelFile = findFile(cache, /^model.*ngrams/);
  const modified = statSync(modelFile).mtimeMs;
  truncateSync(findFile(cache, /^analysis/), 100);
  truncateSync(findFile(cache, /^periods/), 0);
  expect(runCli('time', corpus, ...OPTIONS, '--cache', cache).stdout).toBe(expected);
  expect(statSync(modelFile).mtimeMs).toBe(modified);

  truncateSync(findFile(cache, /vectors\/0/), 1000);
  expect(runCli('time', corpus, ...OPTIONS, '--cache', cache).stdout).toBe(expected);
});

test('a changed byte in a cache file gives one message, and the next run is right', () => {
  const cache = copyCache();
  const file = findFile(cache, /^usage/);
  const bytes = readFileSync(file);
  bytes[bytes.length >> 1] ^= 0x40;
  writeFileSync(file, bytes);
  const { status, stderr } = runCli('time', corpus, ...OPTIONS, '--cache', cache);
  expect(stderr.trim().split('\n').at(-1)).toMatch(/^isogloss: .*was damaged/);
  expect(status).toBe(1);
  expect(runCli('time', corpus, ...OPTIONS, '--cache', cache).stdout).toBe(expected);
});

test('a model that is trained again does not get the alignment of the earlier one', async () => {
  const cache = mkdtempSync(join(testDirectory.path, 'cache-'));
  const project = join(testDirectory.path, 'retrained.isogloss');
  // With four threads, two share each model, so that no two trainings are equal.
  const options = ['--period-years', '40', '--dim', '8', '--threads', '4', '--cache', cache, '--save', project];
  async function listAlignmentKeys() {
    expect(runCli('time', corpus, ...options).status).toBe(0);
    return [...(await readProject(project)).artifacts.keys()].filter((key) => key.startsWith('alignment/'));
  }
  const first = await listAlignmentKeys();
  expect(first).toHaveLength(2);
  expect(await listAlignmentKeys()).toEqual(first);
  for (const name of readdirSync(cache)) if (name.includes('vectors')) truncateSync(join(cache, name), 10);
  expect((await listAlignmentKeys()).filter((key) => first.includes(key))).toEqual([]);
});

test('concurrent runs on one cache all give the right result', async () => {
  const cache = mkdtempSync(join(testDirectory.path, 'cache-'));
  const args = [CLI, 'time', corpus, ...OPTIONS, '--cache', cache];
  const runs = await Promise.all([1, 2, 3].map(() => promisify(execFile)(process.execPath, args)));
  expect(runs.map(({ stdout }) => stdout)).toEqual([expected, expected, expected]);
  expect(runs.filter(({ stderr }) => stderr.includes('Waiting for another run')).length).toBeGreaterThan(0);
  expect(readdirSync(cache).filter((name) => !name.endsWith('.isogloss-stage'))).toEqual([]);
});

test('a killed run does not keep the cache locked', async () => {
  const cache = copyCache();
  const child = spawn(process.execPath, [CLI, 'time', corpus, '--epochs', '1000', '--cache', cache], {
    stdio: 'ignore',
  });
  await expect.poll(() => readdirSync(cache).join(), { timeout: 60_000 }).toContain('.lock');
  child.kill('SIGKILL');
  await once(child, 'exit');
  expect(runCli('time', corpus, ...OPTIONS, '--cache', cache).stdout).toBe(expected);
});
