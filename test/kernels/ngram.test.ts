import { expect, test } from 'vitest';
import { openGpu } from '../../src/compute/gpu';
import { cpuNgramKernels } from '../../src/language-distance/perplexity/ngram/cpu';
import { GpuNgramKernels } from '../../src/language-distance/perplexity/ngram/gpu';
import { Random } from '../../src/numeric/random';
import { defineNgramContractTests } from '../support/ngram-contract';

const createGpuKernels = async () => new GpuNgramKernels(await openGpu());

defineNgramContractTests(createGpuKernels, 15);

test('a text too long for one row of workgroups has the counts of the CPU', async () => {
  const random = new Random(1);
  const symbols = new Uint32Array(2_200_000).map((_, position) => position && random.nextInt(30));
  const [gpuCounts, cpuCounts] = await Promise.all(
    [await createGpuKernels(), cpuNgramKernels].map((kernels) => kernels.count(symbols, 3)),
  );
  // Every trigram occurs, and none reaches across the boundary symbol 0.
  expect(cpuCounts[2].count.filter(Boolean).length).toBe(30 * 29 * 30);
  expect(gpuCounts[2].count).toHaveLength(cpuCounts[2].count.length);
  const findFirstMismatch = (field) =>
    cpuCounts[2][field].findIndex((value, position) => value !== gpuCounts[2][field][position]);
  expect(['first', 'count'].map(findFirstMismatch)).toEqual([-1, -1]);
});
