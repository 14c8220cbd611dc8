import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LINE_BREAK } from '../../src/corpus/token-stream';
import { CALIBRATION_SIZE, runCalibration, SMALL_SIZE } from '../../src/embedding/calibration/calibration';
import { createSyntheticCorpus } from '../../src/embedding/calibration/synthetic-corpus';
import { createKernelFactory } from '../../src/embedding/kernels';
import { indexSubwords } from '../../src/embedding/subwords';
import { createTestContext } from '../support/context';

beforeEach(() => vi.useFakeTimers({ toFake: ['performance', 'setTimeout', 'clearTimeout'] }));
afterEach(() => vi.useRealTimers());

/**
 * Returns a factory of CPU kernels that advance the fake clock by `milliseconds` per batch. `intercept` wraps `train`.
 */
function createTimedKernelFactory(milliseconds, intercept = (train, ...batch) => train(...batch)) {
  return async (setup) => {
    const kernel = await createKernelFactory('wasm', createTestContext().runtime)(setup);
    return {
      ...kernel,
      concurrency: 1,
      train(...batch) {
        vi.advanceTimersByTime(milliseconds);
        return intercept(kernel.train, ...batch);
      },
    };
  };
}

const calibrateAgainstCpu = (webgpu) => runCalibration({ wasm: createTimedKernelFactory(100), webgpu }, SMALL_SIZE);

test('a GPU that is faster at equal quality is selected', async () => {
  const { outcome, wasm, webgpu } = await calibrateAgainstCpu(createTimedKernelFactory(20));
  expect(outcome).toBe('better');
  expect(wasm.quality).toBeGreaterThan(0.6);
  expect(webgpu.wordsPerSecond / wasm.wordsPerSecond).toBeCloseTo(5, 0);
});

test('a slow GPU is stopped before it finishes', async () => {
  const { outcome, webgpu } = await calibrateAgainstCpu(createTimedKernelFactory(400));
  expect(outcome).toBe('slower');
  expect(webgpu.quality).toBeUndefined();
});

test.each([
  ['loses most of its updates', 0.1],
  ['overshoots', 30],
])('a fast GPU that %s is rejected', async (_, factor) => {
  const { outcome } = await calibrateAgainstCpu(
    createTimedKernelFactory(1, (train, words, learningRate, seed) => train(words, factor * learningRate, seed)),
  );
  expect(['worse', 'failed']).toContain(outcome);
});

test('a GPU that throws or times out fails calibration, with the cause', async () => {
  const broken = createTimedKernelFactory(1, () => Promise.reject(new Error('device removed')));
  expect(await calibrateAgainstCpu(broken)).toMatchObject({ outcome: 'failed', cause: 'device removed' });
  const hung = createTimedKernelFactory(1, () => new Promise(() => vi.runAllTimers()));
  expect(await calibrateAgainstCpu(hung)).toMatchObject({
    outcome: 'failed',
    cause: { code: 'gpu.timeout' },
  });
});

test('an abort rejects the calibration instead of counting as a GPU failure', async () => {
  const controller = new AbortController();
  const webgpu = createTimedKernelFactory(1, async () => controller.abort(new Error('aborted')));
  const factories = { wasm: createTimedKernelFactory(100), webgpu };
  await expect(runCalibration(factories, SMALL_SIZE, { signal: controller.signal })).rejects.toThrow('aborted');
});

test('the synthetic corpus has frequent words, rare words and widely shared subwords', () => {
  const { text, vocabulary } = createSyntheticCorpus(CALIBRATION_SIZE);
  const counts = new Uint32Array(CALIBRATION_SIZE.words);
  for (const word of text) if (word !== LINE_BREAK) counts[word]++;
  expect(counts[0] / vocabulary.counts[0]).toBeCloseTo(1, 1);
  expect(counts[0] / CALIBRATION_SIZE.tokens).toBeGreaterThan(0.05);
  expect(counts.filter((count) => count < 20).length).toBeGreaterThan(counts.length / 3);

  const { wordRows, rowSizes } = indexSubwords(vocabulary.words);
  const wordCountsByRow = new Uint32Array(rowSizes.length);
  for (const row of wordRows.rows) wordCountsByRow[row]++;
  expect(wordCountsByRow.some((words) => words > CALIBRATION_SIZE.words / 10)).toBe(true);
});
