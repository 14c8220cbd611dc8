import { afterEach, beforeAll, expect, test, vi } from 'vitest';
import { openGpu } from '../../../src/compute/gpu';
import { getDefaultSpelling } from '../../../src/corpus/spelling';
import { runCalibration } from '../../../src/embedding/calibration/calibration';
import { importCorpus } from '../../../src/studies/shared/corpus/import-corpus';
import { openCorpus } from '../../../src/studies/shared/corpus/open-corpus';
import { openCheckpointStore } from '../../../src/studies/shared/training/stored-model';
import { trainModel } from '../../../src/studies/shared/training/train-model';
import { createAdvancingClock } from '../../support/clock';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';
import { createTopicCorpus } from '../../support/topic-corpus';

vi.mock('../../../src/compute/gpu', async (original) => ({ ...(await original()), openGpu: vi.fn() }));
vi.mock('../../../src/embedding/calibration/calibration');

const { store, runtime } = createTestContext();
const gpuContext = { runtime: { ...runtime, findGpu: async () => 'hardware' } };
const settings = { dim: 8, epochs: 1, minCount: 1, seed: 1 };
let corpus;

beforeAll(async () => {
  const imported = await importCorpus(store, [createInputFile('topics.csv', createTopicCorpus(1000).csv)]);
  corpus = openCorpus(store, imported, getDefaultSpelling('en'));
});
afterEach(() => vi.resetAllMocks());

test('training falls back to the CPU after a GPU failure, unless the backend option is webgpu', async () => {
  vi.spyOn(console, 'warn').mockImplementation(() => {});
  runCalibration.mockResolvedValue({ outcome: 'better', wasm: { wordsPerSecond: 1 }, webgpu: { wordsPerSecond: 9 } });
  openGpu.mockRejectedValue(new Error('lost'));

  expect((await trainModel(gpuContext, corpus, { ...settings, backend: 'auto' })).vectors.rows).toBe(300);
  expect(openGpu).toHaveBeenCalledOnce();
  await expect(trainModel(gpuContext, corpus, { ...settings, backend: 'webgpu' })).rejects.toThrow('lost');
});

test('an abort stops training, and resuming gives the vectors of an uninterrupted run', async () => {
  const options = { ...settings, epochs: 3 };
  const expected = await trainModel({ runtime }, corpus, options);

  vi.spyOn(Date, 'now').mockImplementation(createAdvancingClock());
  const controller = new AbortController();
  async function putValue(key, value) {
    await store.put(key, value);
    if (key === 'model/test/checkpoint') controller.abort(new Error('aborted'));
  }
  const checkpoints = await openCheckpointStore({ ...store, put: putValue }, 'model/test', options.epochs);
  const train = (task) => trainModel({ runtime }, corpus, { ...options, checkpoints }, task);
  await expect(train({ signal: controller.signal })).rejects.toThrow('aborted');
  expect(checkpoints.last.epochs).toBe(1);
  expect((await train({})).vectors).toEqual(expected.vectors);
});

test.each([
  [{ dim: 0 }, '“dim” is 0'],
  [{ epochs: 1.5 }, '“epochs” is 1.5'],
  [{ seed: NaN }, '“seed” is NaN'],
  [{ backend: 'cuda' }, 'expected auto, wasm, webgpu'],
  [{ minCount: 1e6 }, 'The corpus is too small'],
])('the options %o are rejected', async (options, message) => {
  await expect(trainModel({ runtime }, corpus, options)).rejects.toThrow(message);
});
