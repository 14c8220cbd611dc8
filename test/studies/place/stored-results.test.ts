import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { createPlaceCommand } from '../../../src/cli/commands/place';
import { createKey } from '../../../src/pipeline/artifact';
import { PlaceApi } from '../../../src/studies/place/api';
import { placeStudy } from '../../../src/studies/place/definition';
import { comparisonStage, errorRatesStage } from '../../../src/studies/place/stages';
import { exportStudy, openProject } from '../../../src/studies/projects';
import { useTemporaryDirectory } from '../../support/cli';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';

const FIXTURE = 'test/fixtures/stored/v1/place.isogloss';
const directory = useTemporaryDirectory();

async function openStudy(bytes = readFileSync(FIXTURE)) {
  const context = createTestContext();
  const { study, copyInto } = await openProject(createInputFile('place.isogloss', bytes));
  await copyInto(context.store, {});
  return { api: new PlaceApi(context), store: context.store, state: study.state };
}

/** Saves a study as a project file without its texts, and opens that file. */
async function copyWithoutTexts(store, state) {
  const chunks = [];
  const output = new WritableStream({ write: (chunk) => void chunks.push(chunk) });
  await exportStudy({ kind: 'place', name: 'a', state }, store, { texts: false }, output, {});
  return openStudy(Buffer.concat(chunks));
}

/** Simulates a release in which `stage` has a higher version and doubles the matrix `field` of its result. */
function setNewerVersion(stage, field) {
  const { version, run } = stage;
  vi.spyOn(stage, 'version', 'get').mockReturnValue(version + 1);
  vi.spyOn(stage, 'run').mockImplementation(async (...args) => {
    const result = await run(...args);
    return { ...result, [field]: result[field].map((row) => row.map((value) => 2 * value)) };
  });
}

afterEach(() => vi.restoreAllMocks());

test('a format-1 comparison resolves under its stored key, and equals a fresh one', async () => {
  const { api, store, state } = await openStudy();
  const key = comparisonStage.getKey(state);
  const stored = await store.get(key);
  const run = vi.spyOn(comparisonStage, 'run');
  expect(await api.loadComparison(state)).toEqual({ comparison: stored, isOutdated: false, hasTexts: true });
  expect(run).not.toHaveBeenCalled();
  await store.delete(key);
  expect((await api.compareVarieties(state)).distance[0][1]).toBeCloseTo(stored.distance[0][1], 10);
});

test('after the version is raised, a comparison is loaded as computed until it is recomputed', async () => {
  const { api, store, state } = await openStudy();
  const { comparison: original } = await api.loadComparison(state);
  setNewerVersion(comparisonStage, 'distance');
  expect(await api.loadComparison(state)).toEqual({ comparison: original, isOutdated: true, hasTexts: true });

  const { api: textlessApi } = await copyWithoutTexts(store, state);
  expect(await textlessApi.loadComparison(state)).toEqual({ comparison: original, isOutdated: true, hasTexts: false });
  await expect(textlessApi.compareVarieties(state)).rejects.toMatchObject({ code: 'place.errors.textMissing' });

  const recomputed = await api.compareVarieties(state);
  expect(recomputed.distance[0][1]).toBeCloseTo(2 * original.distance[0][1], 10);
  expect(await api.loadComparison(state)).toEqual({ comparison: recomputed, isOutdated: false, hasTexts: true });
  expect(await (await copyWithoutTexts(store, state)).store.keys()).toEqual([comparisonStage.getKey(state)]);
});

test('after the version is raised, error rates are recomputed only if the texts are stored', async () => {
  const { api, store, state: fixtureState } = await openStudy();
  const sources = ['one two three ', 'one two four '].map((text, index) => ({
    name: `v${index}`,
    text: text.repeat(20),
  }));
  const state = { ...fixtureState, samples: (await api.addSamples(sources)).samples };
  const original = await api.computeErrorRates(state);
  setNewerVersion(errorRatesStage, 'word');
  expect(await (await copyWithoutTexts(store, state)).api.computeErrorRates(state)).toEqual(original);
  expect((await api.computeErrorRates(state)).word[0][1]).toBeCloseTo(2 / 3, 10);
});

test('the command prints an outdated comparison with a notice, and --recompute replaces it', async () => {
  const runCommand = async (...args) => {
    const [stdout, stderr] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockReset().mockReturnValue());
    await createPlaceCommand().parseAsync([...args, '--json'], { from: 'user' });
    const hasNotice = stderr.mock.calls.join().includes('newer method');
    return { hasNotice, distance: JSON.parse(stdout.mock.calls[0][0]).distance[0][1] };
  };
  const { distance } = await runCommand(FIXTURE);
  setNewerVersion(comparisonStage, 'distance');
  expect(await runCommand(FIXTURE)).toEqual({ hasNotice: true, distance });
  const savedPath = join(directory.path, 'recomputed.isogloss');
  const expected = { hasNotice: false, distance: expect.closeTo(2 * distance, 10) };
  expect(await runCommand(FIXTURE, '--recompute', '--save', savedPath)).toEqual(expected);
  expect(await runCommand(savedPath)).toEqual(expected);
});

test('a format-1 comparison that ignored a letter group is kept only if the study has no texts', async () => {
  const { api, store, state: fixtureState } = await openStudy();
  const edits = { sounds: [['İ', 'x']] };
  const state = { ...fixtureState, samples: fixtureState.samples.map((sample) => ({ ...sample, edits })) };
  const stored = { ...(await api.loadComparison(fixtureState)).comparison, backend: 'webgpu' };
  const inputs = JSON.stringify([2, 'sounds', state.samples.map(({ textKey }) => [textKey, edits.sounds])]);
  await store.put(createKey('place-comparison', [inputs, state.settings]), stored);
  expect((await api.loadComparison(state)).comparison.backend).toBe('wasm');

  for (const key of await store.keys()) {
    if (key === comparisonStage.getKey(state) || key.startsWith('place-text/')) await store.delete(key);
  }
  const { api: textlessApi } = await copyWithoutTexts(store, state);
  expect(await textlessApi.loadComparison(state)).toEqual({ comparison: stored, isOutdated: true, hasTexts: false });
});

test('the state schema accepts optional fields and stored sentences, and rejects a wrong structure', async () => {
  const { state } = await openStudy();
  const sample = { ...state.samples[0], place: undefined, skipped: { count: 1, first: 'A stored sentence.' } };
  const reference = { file: 'own.csv', names: ['a'], values: [[0]] };
  expect(v.is(placeStudy.stateSchema, { ...state, samples: [sample], reference })).toBe(true);
  for (const changes of [{ samples: [{ name: 'a' }] }, { settings: null }, { cuts: 'x' }]) {
    expect(v.is(placeStudy.stateSchema, { ...state, ...changes })).toBe(false);
  }
});
