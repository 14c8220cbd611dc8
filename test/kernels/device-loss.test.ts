import { expect, onTestFinished, test, vi } from 'vitest';
import { openGpu } from '../../src/compute/gpu';
import { measureUpdateError, UPDATE_TOLERANCE } from '../../src/embedding/calibration/update-error';
import { createGpuKernel } from '../../src/embedding/kernels/gpu-kernel';
import { getRow, multiplyVector, normalizeRows } from '../../src/numeric/matrix';
import { selectTopIndices } from '../../src/numeric/top-k';
import { loadModel } from '../../src/studies/shared/training/stored-model';
import { TimeApi } from '../../src/studies/time/api';
import { createAdvancingClock } from '../support/clock';
import { createTestContext } from '../support/context';
import { createTopicCorpus } from '../support/topic-corpus';

const EPOCHS = 8;

test('a lost device fails the batch, and the next kernel gets a new one', async () => {
  async function createFailingKernel(setup) {
    const [kernel, device] = [await createGpuKernel(setup, 4), await openGpu()];
    return { ...kernel, train: (...batch) => (device.destroy(), kernel.train(...batch)) };
  }
  await expect(measureUpdateError(createFailingKernel, 20)).rejects.toMatchObject({ code: 'gpu.deviceLost' });
  expect(await measureUpdateError((setup) => createGpuKernel(setup, 4), 20)).toBeLessThan(UPDATE_TOLERANCE);
});

test('when the GPU is lost, the CPU finishes a time study from the last epoch', async () => {
  const { store, runtime } = createTestContext();
  const epochsSaved = [];
  const clock = vi.spyOn(Date, 'now').mockImplementation(createAdvancingClock());
  onTestFinished(() => clock.mockRestore());
  async function putValue(key, value) {
    await store.put(key, value);
    if (key.endsWith('/checkpoint') && epochsSaved.push(value.epochs) === EPOCHS - 1) (await openGpu()).destroy();
  }
  const study = new TimeApi({
    store: { ...store, put: putValue },
    runtime: { ...runtime, findGpu: async () => 'software' },
  });
  const { csv, topics } = createTopicCorpus(4000);
  const { corpusKey, settings } = await study.importFiles([new File([csv], 'topics.csv')], {});
  const result = await study.runStudy(corpusKey, { ...settings, backend: 'webgpu', dim: 16, epochs: EPOCHS }, {});

  expect(result.backend).toBe('wasm');
  expect(epochsSaved.slice(0, EPOCHS)).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
  // The learning rate of the last epoch is too low to learn the topics without the GPU's weights.
  const { words, vectors } = await loadModel(store, result.globalKey);
  const unit = normalizeRows(vectors);
  expect(words).toEqual(expect.arrayContaining(topics.flat()));
  const misplacedWords = topics.flatMap((topic) =>
    topic.filter(
      (word) => !topic.includes(words[selectTopIndices(multiplyVector(unit, getRow(unit, words.indexOf(word))), 2)[1]]),
    ),
  );
  expect(misplacedWords.length).toBeLessThan(0.03 * words.length);
});
