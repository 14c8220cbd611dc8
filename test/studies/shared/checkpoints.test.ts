import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Random } from '../../../src/numeric/random';
import { range } from '../../../src/numeric/statistics';
import { createMemoryStore } from '../../../src/pipeline/store';
import { loadOutputVectors, openCheckpointStore } from '../../../src/studies/shared/training/stored-model';

beforeEach(() => vi.useFakeTimers({ toFake: ['Date'] }));
afterEach(() => vi.useRealTimers());

/** Simulates training from the last checkpoint, with every weight equal to its epoch. Returns the saved epochs. */
async function simulateTraining(store, totalEpochs, epochSeconds) {
  const checkpoints = await openCheckpointStore(store, 'model', totalEpochs);
  const saved = [];
  for (let epochs = (checkpoints.last?.epochs ?? 0) + 1; epochs <= totalEpochs; epochs++) {
    vi.advanceTimersByTime(1000 * epochSeconds());
    const weights = () => range(2).map(() => ({ rows: 1, columns: 1, values: Float32Array.of(epochs) }));
    if (await checkpoints.save({ epochs, weights })) saved.push(epochs);
  }
  return saved;
}

test.each([
  [60, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]],
  [2, [3, 6, 9, 10]],
  [0.1, [10]],
])('of ten epochs of %f seconds, %j are saved', async (seconds, expected) => {
  expect(await simulateTraining(createMemoryStore(), 10, () => seconds)).toEqual(expected);
});

test('after an interruption at any write, the checkpoint is complete and training resumes to the last epoch', async () => {
  const random = new Random(1);
  let resumeCount = 0;
  for (let run = 0; run < 200; run++) {
    const store = createMemoryStore();
    const put = (key, value) =>
      random.nextInt(12) === 0 ? Promise.reject(new Error('interrupted')) : store.put(key, value);
    const totalEpochs = 1 + random.nextInt(12);
    while (
      !(await simulateTraining({ ...store, put }, totalEpochs, () => 8 * random.nextFloat() ** 2).catch(
        () => undefined,
      ))
    ) {
      const { last } = await openCheckpointStore(store, 'model', totalEpochs);
      if (!last) continue;
      resumeCount++;
      const storedEpochs = [];
      for (const table of ['input', 'output'])
        for await (const { values } of last.weights(table)) storedEpochs.push(values[0]);
      expect(storedEpochs).toEqual(Array(4).fill(last.epochs));
    }
    expect((await loadOutputVectors(store, 'model', 2)).values).toEqual(Float32Array.of(totalEpochs, totalEpochs));
  }
  expect(resumeCount).toBeGreaterThan(50);
});

test('a version-1 checkpoint, whose rows are in another order, is not resumed', async () => {
  const store = createMemoryStore();
  await store.put('model/checkpoint', { epochs: 2 });
  expect(await simulateTraining(store, 3, () => 60)).toEqual([1, 2, 3]);
});
