import { afterEach, expect, test, vi } from 'vitest';
import { trainAndScoreNgramModel } from '../../src/language-distance/perplexity/ngram/train-and-score';
import { isGpuFaster, scoreAllModels } from '../../src/language-distance/perplexity/score-models';

vi.mock('../../src/compute/gpu', async (importOriginal) => ({ ...(await importOriginal()), openGpu: vi.fn() }));
vi.mock('../../src/language-distance/perplexity/ngram/train-and-score');

afterEach(() => vi.restoreAllMocks());

/** Mocks `performance.now`, and returns a function that advances it. */
function useMockClock() {
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  return (milliseconds) => void (now += milliseconds);
}

/** Mocks scoring, which takes 100 ms on the CPU. Each result names its variety and backend. */
function useMockScoring({ gpuMilliseconds = 1, failingVariety }) {
  const advanceClock = useMockClock();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  trainAndScoreNgramModel.mockReset().mockImplementation(async ([variety], _test, _spec, gpuKernels) => {
    advanceClock(gpuKernels ? gpuMilliseconds : 100);
    if (gpuKernels && variety === failingVariety) throw new Error('lost');
    return [variety, gpuKernels ? 'GPU' : 'CPU'].join();
  });
}

const training = [0, 1, 2].map((variety) => new Uint32Array(1_000_000).fill(variety));
const GPU_RUNTIME = { threadCount: 1, findGpu: async () => 'hardware' };
const scoreModels = (backend, task, runtime = GPU_RUNTIME) =>
  scoreAllModels({ training, test: { symbols: [] } }, { order: 7 }, { runtime, backend }, task);

test('the GPU is selected only if it works and is faster than all threads', async () => {
  const advanceClock = useMockClock();
  const createScorer = (milliseconds) => async () => advanceClock(milliseconds);
  expect(await isGpuFaster([], createScorer(30), createScorer(100), 2)).toBe(true);
  expect(await isGpuFaster([], createScorer(30), createScorer(100), 4)).toBe(false);
  expect(await isGpuFaster([], () => Promise.reject(new Error('lost')), createScorer(100), 1)).toBe(false);
});

test.each([
  [1, 'auto', 'webgpu', 'GPU'],
  [200, 'auto', 'wasm', 'CPU'],
  [200, 'webgpu', 'webgpu', 'GPU'],
])(
  'a GPU that takes %i ms, with the option %s, gives the backend %s',
  async (gpuMilliseconds, option, backend, label) => {
    useMockScoring({ gpuMilliseconds });
    expect(await scoreModels(option)).toEqual({ surprisals: [0, 1, 2].map((index) => `${index},${label}`), backend });
  },
);

test('the CPU scores the remaining models after a GPU failure, unless the option is webgpu', async () => {
  useMockScoring({ failingVariety: 1 });
  expect(await scoreModels('auto')).toEqual({ surprisals: ['0,GPU', '1,CPU', '2,CPU'], backend: 'wasm' });
  await expect(scoreModels('webgpu')).rejects.toThrow('lost');
});

test('aborting on the GPU rejects with the reason, and scores nothing on the CPU', async () => {
  useMockScoring({});
  const controller = new AbortController();
  const onProgress = ({ fraction }) => fraction > 0 && controller.abort(new Error('aborted'));
  await expect(scoreModels('auto', { signal: controller.signal, onProgress })).rejects.toThrow('aborted');
  expect(trainAndScoreNgramModel.mock.lastCall[3]).toBeDefined();
});

test('worker threads return the rows in order, and are closed', async () => {
  useMockScoring({});
  const close = vi.fn();
  const runtime = { threadCount: 2, spawn: () => ({ api: { trainAndScoreNgramModel }, close }) };
  expect((await scoreModels('wasm', {}, runtime)).surprisals).toEqual(['0,CPU', '1,CPU', '2,CPU']);
  expect(close).toHaveBeenCalledTimes(2);
});
