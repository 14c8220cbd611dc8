import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { createTimeCommand } from '../../src/cli/commands/time';
import { exportStudy } from '../../src/studies/projects';
import { TimeApi } from '../../src/studies/time/api';
import { toTimeResultJson } from '../../src/studies/time/exports';
import { resultStage } from '../../src/studies/time/stages';
import { createTimeState } from '../../src/studies/time/state';
import { useTemporaryDirectory } from '../support/cli';
import { createTestContext } from '../support/context';
import { createInputFile } from '../support/files';
import { readProject } from '../support/project';
import { loadSpeeches, toJsonLines } from '../support/speeches';

const directory = useTemporaryDirectory();
const context = createTestContext();
const { version } = resultStage;
let result, expectedJson;

beforeAll(async () => {
  const api = new TimeApi(context);
  const { corpusKey } = await api.importFiles([createInputFile('a.jsonl', toJsonLines(loadSpeeches(1500)))]);
  result = await api.runStudy(corpusKey, { preset: 'classroom', periods: { years: 40 }, dim: 8, epochs: 1 });
  expectedJson = JSON.stringify(toTimeResultJson(result));
});

afterEach(() => {
  resultStage.version = version;
  vi.restoreAllMocks();
});

/** Writes the study as a project file, with `changes` to the settings of its next run. Returns the path. */
async function writeProject(name, changes = {}) {
  const { corpusKey, key: resultKey } = result;
  const state = { ...createTimeState(), corpusKey, resultKey, settings: { ...result.settings, ...changes } };
  const path = join(directory.path, `${name}.isogloss`);
  const output = Writable.toWeb(createWriteStream(path));
  await exportStudy({ kind: 'time', name, state }, context.store, { texts: true }, output);
  return path;
}

/** Runs `isogloss time` in this process, so that it sees the stage versions that a test sets. */
async function runTimeCommand(...args) {
  const spies = ['log', 'error'].map((method) =>
    vi
      .spyOn(console, method)
      .mockImplementation(() => {})
      .mockClear(),
  );
  await createTimeCommand().parseAsync(args, { from: 'user' });
  const [stdout, stderr] = spies.map((spy) => spy.mock.calls.join('\n'));
  return { stdout, stderr };
}

test('a current result is printed with no notice', async () => {
  const { stdout, stderr } = await runTimeCommand(await writeProject('current'));
  expect(stdout).toContain('1840-1879');
  expect(stderr).not.toMatch(/Counting words|--recompute/);
});

test('after a stage version is raised, the stored result is printed with a notice, and --recompute replaces it', async () => {
  const path = await writeProject('old-method');
  resultStage.version++;
  const stored = await runTimeCommand(path, '--json');
  expect(stored.stdout).toBe(expectedJson);
  expect(stored.stderr).toMatch(/newer method.*--recompute/);
  expect(stored.stderr).not.toContain('Counting words');

  const savedPath = join(directory.path, 'new-method.isogloss');
  expect((await runTimeCommand(path, '--recompute', '--save', savedPath)).stderr).not.toContain('newer method');
  const { study, artifacts } = await readProject(savedPath);
  expect(artifacts.get(study.state.resultKey).stageVersions.result).toBe(version + 1);
});

test('settings that changed after the run are reported without options, and applied with --save', async () => {
  const path = await writeProject('changed', { preset: 'thesis' });
  const stored = await runTimeCommand(path, '--json');
  expect(stored.stdout).toBe(expectedJson);
  expect(stored.stderr).toContain('Out of date: the settings have changed');

  const rerun = await runTimeCommand(path, '--json', '--save', join(directory.path, 'saved.isogloss'));
  expect(JSON.parse(rerun.stdout).control).toBeNull();
  expect(rerun.stderr).not.toContain('Out of date');
});
