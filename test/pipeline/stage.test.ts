import { hash } from 'ohash';
import { expect, test, vi } from 'vitest';
import { defineStage, getStageVersions, listOutdatedStages } from '../../src/pipeline/stage';
import { createMemoryStore } from '../../src/pipeline/store';

function createSquareStage(version, run = ({ value }) => value ** 2) {
  return defineStage({ name: 'square', version, containsText: false, getKeyInputs: ({ value }) => [value], run });
}

test('a stage runs once per key, and ignores inputs outside the key', async () => {
  const run = vi.fn(({ value }) => value ** 2);
  const [stage, store] = [createSquareStage(1, run), createMemoryStore()];
  const results = [];
  for (const input of [{ value: 0 }, { value: 0, label: 'a' }, { value: 3 }])
    results.push(await stage.loadOrRun(store, input));
  expect(results).toEqual([0, 0, 9]);
  expect(run).toHaveBeenCalledTimes(2);
});

test('version 1 has the key of format version 1, and a later version does not reuse its result', async () => {
  const store = createMemoryStore();
  await store.put(`square/${hash([3])}`, 'stored');
  expect(await createSquareStage(1).loadOrRun(store, { value: 3 })).toBe('stored');
  expect(await createSquareStage(2).loadOrRun(store, { value: 3 })).toBe(9);
  expect(await store.get(createSquareStage(2).getKey({ value: 3 }, 1))).toBe('stored');
});

test('a failed or aborted stage stores nothing', async () => {
  const store = createMemoryStore();
  const failing = createSquareStage(1, () => Promise.reject(new Error('failed')));
  await expect(failing.loadOrRun(store, { value: 3 })).rejects.toThrow('failed');
  const signal = AbortSignal.abort(new Error('aborted'));
  await expect(createSquareStage(1).loadOrRun(store, { value: 3 }, { signal })).rejects.toThrow('aborted');
  expect(await store.keys()).toEqual([]);
});

test('a result is outdated only by a stage of a higher version', () => {
  const [first, second] = [[createSquareStage(1)], [createSquareStage(2)]];
  expect(listOutdatedStages(first, undefined)).toEqual([]);
  expect(listOutdatedStages(second, undefined)).toEqual(['square']);
  expect(listOutdatedStages(second, getStageVersions(first))).toEqual(['square']);
  expect(listOutdatedStages(first, getStageVersions(second))).toEqual([]);
});
