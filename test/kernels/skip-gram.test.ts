import { describe, expect, test } from 'vitest';
import { probeGpu } from '../../src/compute/gpu';
import { measureUpdateError, UPDATE_TOLERANCE } from '../../src/embedding/calibration/update-error';
import { createGpuKernel } from '../../src/embedding/kernels/gpu-kernel';
import { createWasmKernel } from '../../src/embedding/kernels/wasm-kernel';
import { trainSkipGram } from '../../src/embedding/train';
import { getRow, multiplyVector, normalizeRows } from '../../src/numeric/matrix';
import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';
import { selectTopIndices } from '../../src/numeric/top-k';
import { createWebThread } from '../../src/platform/browser/web-thread';
import ComputeWorker from '../../workers/compute?worker';

const createRuntime = (threadCount) => ({
  threadCount,
  sharedMemory: true,
  spawn: () => createWebThread(new ComputeWorker()),
});

// The CPU kernel's update is stochastic, and correct only in expectation.
const REPEAT_COUNT = 3000;

const KERNEL_FACTORIES = {
  'WebAssembly, strict SIMD': (setup) => createWasmKernel(setup, createRuntime(1), true),
  'WebAssembly, two threads': (setup) => createWasmKernel(setup, createRuntime(2), false),
  'WebGPU, workgroup size 4': (setup) => createGpuKernel(setup, 4),
  'WebGPU, split over four buffers': (setup) =>
    createGpuKernel(setup, 4, 4 * setup.stride * Math.ceil((setup.inputRows + setup.starts.length - 1) / 4)),
  'WebGPU, workgroup size 32': (setup) => createGpuKernel(setup, 32),
};

test('a WebGPU adapter is available', async () => expect(await probeGpu()).not.toBe('none'));

describe.each(Object.entries(KERNEL_FACTORIES))('%s', (name, openKernel) => {
  test.each([20, 200])('updates as fastText does at %i dimensions, and not across a line break', async (stride) => {
    expect(await measureUpdateError(openKernel, stride, name.startsWith('WebGPU') ? 1 : REPEAT_COUNT)).toBeLessThan(
      UPDATE_TOLERANCE,
    );
  });

  test('stays bounded when all updates contend for the same rows', async () => {
    const stride = 20;
    const random = new Random(3);
    const kernel = await openKernel({
      stride,
      inputRows: 2,
      starts: Int32Array.of(0, 1, 2),
      rows: Int32Array.of(0, 1),
      weights: Float32Array.of(1, 1),
      negatives: Uint32Array.of(0, 1, 0, 0),
    });
    await kernel.write(
      'input',
      0,
      Float32Array.from({ length: 2 * stride }, () => random.nextGaussian() / stride),
    );
    for (let seed = 0; seed < 10; seed++)
      await kernel.train(
        Int32Array.from({ length: 512 }, () => random.nextInt(2)),
        0.05,
        seed,
      );
    const maxMagnitude = Math.max(...(await kernel.read('output', 0, 2)).map(Math.abs));
    kernel.close();
    expect(maxMagnitude).toBeGreaterThan(0);
    expect(maxMagnitude).toBeLessThan(10);
  });

  test('learns nearest neighbours within a topic', async () => {
    const [topics, size] = [20, 15];
    const random = new Random(2);
    const words = range(topics * size).map(() =>
      range(6)
        .map(() => String.fromCharCode(97 + random.nextInt(26)))
        .join(''),
    );
    const text = Int32Array.from(
      range(3000).flatMap((line) => [-1, ...range(12).map(() => (line % topics) * size + random.nextInt(size))]),
    );
    const counts = Uint32Array.from(words, (_, id) => text.filter((word) => word === id).length);
    const { model } = await trainSkipGram({
      text: { chunkCount: 1, readChunk: async () => text },
      lexiconSize: words.length,
      vocabulary: { words, counts, ids: Int32Array.from(words.keys()), tokens: 36_000 },
      settings: { dim: 18, epochs: 8, minCount: 1, seed: 1 },
      createKernel: openKernel,
      onTokens() {},
    });
    const unit = normalizeRows(model.vectors);
    expect(unit.columns).toBe(18);
    const sameTopic = range(words.length).filter((word) => {
      const [, nearest] = selectTopIndices(multiplyVector(unit, getRow(unit, word)), 2);
      return Math.floor(nearest / size) === Math.floor(word / size);
    });
    expect(sameTopic.length).toBeGreaterThan(0.97 * words.length);
  });
});
