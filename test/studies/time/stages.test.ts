import * as v from 'valibot';
import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { formatMessage } from '../../../src/i18n';
import { getRootKey } from '../../../src/pipeline/store';
import { TimeApi } from '../../../src/studies/time/api';
import {
  featuresStage,
  frequencyStage,
  periodsStage,
  TIME_STAGES,
  validationStage,
} from '../../../src/studies/time/stages';
import { createTimeState, TIME_STATE_SCHEMA } from '../../../src/studies/time/state';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';
import { readProject } from '../../support/project';
import { loadSpeeches, toJsonLines } from '../../support/speeches';

const currentVersions = TIME_STAGES.map(({ version }) => version);
afterEach(() => TIME_STAGES.forEach((stage, index) => (stage.version = currentVersions[index])));

async function listRootKeys(store) {
  return [...new Set((await store.keys()).map(getRootKey))].sort();
}

test('at version 1, every stage has the key that format version 1 stored', async () => {
  for (const stage of TIME_STAGES) stage.version = 1;
  const { study, store } = await readProject('test/fixtures/stored/v1/time.isogloss');
  expect(v.is(TIME_STATE_SCHEMA, study.state)).toBe(true);
  const api = new TimeApi({ ...createTestContext(), store });
  const { corpusKey, settings, resultKey } = study.state;
  const storedKeys = await listRootKeys(store);
  const stored = await api.getResult(resultKey);
  expect(await api.describeNewerMethod(resultKey)).toBeUndefined();

  // Without the stored result, the run must rebuild it from the keys of the other stages.
  await store.delete(resultKey);
  const { usageKey, analysisKey, globalKey, periods } = stored;
  expect(await api.runStudy(corpusKey, settings)).toMatchObject({
    key: resultKey,
    usageKey,
    analysisKey,
    globalKey,
    periods,
  });
  expect(await listRootKeys(store)).toEqual(storedKeys);
  // Format version 1 stored a validation under this hash of its result key and source.
  expect(validationStage.getKey({ resultKey: 'result/a', source: 'pairs' })).toBe(
    'validation/BzAhY4CFQvnEwJ_dSl_SKXZFfDJ2BWe5k9SjPBptHIg',
  );
});

describe('after the version of a stage is raised', () => {
  const options = { periods: { years: 40 }, dim: 8, epochs: 1 };
  const files = [createInputFile('a.jsonl', toJsonLines(loadSpeeches(1500)))];
  const original = createTestContext();
  let result, state;

  beforeAll(async () => {
    const api = new TimeApi(original);
    const { corpusKey } = await api.importFiles(files);
    result = await api.runStudy(corpusKey, options);
    state = { ...createTimeState(), corpusKey, settings: result.settings, resultKey: result.key };
  });

  /** Returns an API over a copy of the original store. */
  async function openCopy() {
    const context = createTestContext();
    for (const key of await original.store.keys()) await context.store.put(key, await original.store.get(key));
    return { api: new TimeApi(context), store: context.store };
  }

  test.each([
    ['periods', ['periods', 'result']],
    ['model', ['alignment', 'analysis', 'model', 'result', 'usage']],
    ['alignment', ['alignment', 'analysis', 'result']],
    ['usage', ['analysis', 'result', 'usage']],
    ['analysis', ['analysis', 'result']],
    ['result', ['result']],
  ])('%s: the stored result is kept with a notice, and a run recomputes %j', async (name, expectedKinds) => {
    const { api, store } = await openCopy();
    const originalKeys = await listRootKeys(store);
    const version = ++TIME_STAGES.find((stage) => stage.name === name).version;
    await api.deleteUnreferenced(state);
    expect(await listRootKeys(store)).toEqual(originalKeys);
    expect(await api.getResult(result.key)).toEqual(result);
    expect(formatMessage(await api.describeNewerMethod(result.key))).toContain('newer method');

    const newResult = await api.runStudy(state.corpusKey, options);
    const newKeys = (await listRootKeys(store)).filter((key) => !originalKeys.includes(key));
    expect([...new Set(newKeys.map((key) => key.split('/')[0]))]).toEqual(expectedKinds);
    expect(newResult.stageVersions).toEqual({ ...result.stageVersions, [name]: version });
    expect(await api.describeNewerMethod(newResult.key)).toBeUndefined();
  });

  test('a result of the energy ranking does not depend on the ranking features', async () => {
    const { api } = await openCopy();
    const { key } = await api.runStudy(state.corpusKey, { ...result.settings, preset: 'thesis' });
    featuresStage.version++;
    expect(await api.describeNewerMethod(key)).toBeUndefined();
    frequencyStage.version++;
    expect(await api.describeNewerMethod(key)).toBeDefined();
  });

  test('a stored validation is kept, and reported as outdated', async () => {
    const { api } = await openCopy();
    const validation = await api.validateResult(result.key, 'dictionary', createInputFile('a.csv', 'people,nation\n'));
    expect(await api.getValidation(result.key, 'dictionary')).toEqual({ validation, isOutdated: false });
    validationStage.version++;
    await api.deleteUnreferenced(state);
    expect(await api.getValidation(result.key, 'dictionary')).toEqual({ validation, isOutdated: true });
  });

  test('a study without texts still has its period summaries', async () => {
    const { api, store } = await openCopy();
    await store.put(state.corpusKey, { ...(await store.get(state.corpusKey)), blockKeys: [] });
    periodsStage.version++;
    expect(result.periods).toMatchObject(await api.summarizePeriods(state.corpusKey, options));
  });
});
