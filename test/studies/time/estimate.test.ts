import { beforeAll, expect, test } from 'vitest';
import { indexSubwords } from '../../../src/embedding/subwords';
import { estimateTrainingBytes } from '../../../src/embedding/training-cost';
import { Random } from '../../../src/numeric/random';
import { range, sum } from '../../../src/numeric/statistics';
import { TimeApi } from '../../../src/studies/time/api';
import { allocateThreads } from '../../../src/studies/time/run/thread-allocation';
import { createTestContext } from '../../support/context';
import { createInputFile } from '../../support/files';
import { loadSpeeches, toJsonLines } from '../../support/speeches';

const context = createTestContext();
const api = new TimeApi(context);
let estimateRun;

beforeAll(async () => {
  const { corpusKey, settings } = await api.importFiles([createInputFile('a.jsonl', toJsonLines(loadSpeeches()))]);
  estimateRun = (memoryBytes, changes) => {
    context.runtime.memoryBytes = memoryBytes;
    return api.estimateRun(corpusKey, { ...settings, dim: 1000, ...changes });
  };
});

test('the estimated memory of a model is between one and two times the size of its tables', () => {
  const words = [...new Set(loadSpeeches().flatMap(({ text }) => text.toLowerCase().match(/[a-z]+/g)))];
  const actualBytes = 4 * 200 * (indexSubwords(words).rowSizes.length + words.length);
  expect(estimateTrainingBytes(words.length, 200)).toBeGreaterThan(actualBytes);
  expect(estimateTrainingBytes(words.length, 200)).toBeLessThan(2 * actualBytes);
});

test('more epochs increase the estimated duration but not the memory', async () => {
  const [short, long] = [await estimateRun(4e9, { epochs: 2 }), await estimateRun(4e9, { epochs: 20 })];
  expect(long.seconds).toBeGreaterThan(5 * short.seconds);
  expect(long).toEqual({ seconds: long.seconds, bytes: short.bytes });
});

test('a run that exceeds the memory budget gets an alternative that fits', async () => {
  const memoryBytes = 0.9 * (await estimateRun(4e9)).bytes;
  const { alternative } = await estimateRun(memoryBytes);
  const smaller = await estimateRun(memoryBytes, { minCount: alternative.minCount, dim: alternative.dim });
  expect(smaller.bytes).toBeLessThan(memoryBytes);
  expect(smaller.alternative).toBeUndefined();
  expect((await estimateRun(1e6)).alternative).toBeNull();
});

test('the number of concurrent models is limited by threads and memory', () => {
  const random = new Random(1);
  const concurrencies = range(500).map(() => {
    const runtime = {
      threadCount: 1 + random.nextInt(8),
      sharedMemory: random.nextInt(2) === 0,
      memoryBytes: random.nextInt(30),
    };
    const modelBytes = range(1 + random.nextInt(6)).map(() => 1 + random.nextInt(9));
    const threadCounts = allocateThreads(runtime, { backend: 'wasm', deterministic: false }, modelBytes, 3);
    expect(sum(threadCounts)).toBeLessThanOrEqual(runtime.threadCount);
    expect(Math.min(...threadCounts)).toBeGreaterThan(0);
    if (threadCounts.length > 1)
      expect(3 + sum(modelBytes.sort().slice(-threadCounts.length))).toBeLessThanOrEqual(runtime.memoryBytes);
    return threadCounts.length;
  });
  expect(new Set(concurrencies)).toEqual(new Set([1, 2, 3, 4]));
});
