import { openGpu } from '../../../compute/gpu';
import { cpuNgramKernels } from '../../../language-distance/perplexity/ngram/cpu';
import { GpuNgramKernels } from '../../../language-distance/perplexity/ngram/gpu';
import type { NgramKernels } from '../../../language-distance/perplexity/ngram/kernels';
import { trainNgramModel } from '../../../language-distance/perplexity/ngram/model';
import { BOUNDARY } from '../../../language-distance/perplexity/ngram/symbol-table';
import { Random } from '../../../numeric/random';
import { mean, range } from '../../../numeric/statistics';
import { measureRepeatRate, type CompareKernel, type KernelComparison } from './comparison';

const SPEC = { order: 7, smoothing: 'kneser-ney', k: 1, alphabetSize: 40 } as const;
const LINE_SYMBOLS = 100;
const SEGMENT_COUNT = 100;

/** Generates a first-order Markov chain, in which short n-grams repeat often and long ones occasionally. */
function generateSymbols(isFullSize: boolean, seed: number): Uint32Array {
  const random = new Random(seed);
  const symbols = new Uint32Array(1 + (isFullSize ? 2_000_000 : 30_000)).fill(BOUNDARY);
  for (let index = 1; index < symbols.length; index++) {
    const step = Math.floor(-2 * Math.log(1 - random.nextFloat()));
    if (index % LINE_SYMBOLS > 0) symbols[index] = 1 + ((7 * symbols[index - 1] + step) % (SPEC.alphabetSize - 1));
  }
  return symbols;
}

async function compareKernels<Result>(
  symbols: Uint32Array,
  work: (kernels: NgramKernels) => Promise<Result>,
  tolerance: number,
  difference: (actual: Result, expected: Result) => number,
): Promise<KernelComparison> {
  async function measureKernels(kernels: NgramKernels): Promise<{ result: Result; rate: number }> {
    const result = await work(kernels);
    const repeatRate = await measureRepeatRate(async (count) => {
      while (count-- > 0) await work(kernels);
    });
    return { result, rate: repeatRate * symbols.length };
  }
  const cpu = await measureKernels(cpuNgramKernels);
  return {
    tolerance,
    cpuRate: cpu.rate,
    async runOnGpu() {
      const kernels = new GpuNgramKernels(await openGpu());
      const { result, rate } = await measureKernels(kernels).finally(() => kernels.close());
      return { difference: difference(result, cpu.result), rate };
    },
  };
}

/** The difference is the number of positions whose n-gram has a different id or count. */
export const compareCounting: CompareKernel = (_, isFullSize) => {
  const symbols = generateSymbols(isFullSize, 1);
  return compareKernels(
    symbols,
    (kernels) => kernels.count(symbols, SPEC.order),
    0,
    (actual, expected) =>
      symbols.filter((_, index) =>
        expected.some(
          ({ first, count }, n) => first[index] !== actual[n].first[index] || count[index] !== actual[n].count[index],
        ),
      ).length,
  );
};

/** The difference is the largest error in a segment's bits, divided by the mean bits per segment. */
export const compareScoring: CompareKernel = async (_, isFullSize) => {
  const model = await trainNgramModel(cpuNgramKernels, generateSymbols(isFullSize, 1), SPEC);
  const symbols = generateSymbols(isFullSize, 2);
  const offsets = Uint32Array.from(
    range(SEGMENT_COUNT + 1),
    (segment) => 1 + (segment * (symbols.length - 1)) / SEGMENT_COUNT,
  );
  const segments = { symbols, offsets };
  return compareKernels(
    symbols,
    (kernels) => kernels.score(model, segments),
    1e-4,
    (actual, expected) => Math.max(...expected.map((bits, index) => Math.abs(bits - actual[index]))) / mean(expected),
  );
};
