import { computeRelativeError } from '../../numeric/matrix';
import { Random } from '../../numeric/random';
import { range } from '../../numeric/statistics';
import type { KernelFactory } from '../kernels';
import type { WeightTable } from '../kernels/kernel';

/** Small, so that the order of a kernel's steps has a negligible effect. */
const LEARNING_RATE = 0.0005;
export const UPDATE_TOLERANCE = 0.02;

/** Three words, of which the first two share a row. The only negative is word 2. */
const SETUP = {
  inputRows: 5,
  starts: Int32Array.of(0, 3, 5, 6),
  rows: Int32Array.of(0, 1, 2, 2, 3, 4),
  weights: Float32Array.of(0.5, 0.25, 0.25, 0.5, 0.5, 1),
  negatives: Uint32Array.of(0, 2, 0, 2, 0, 2),
};
const ROWS = { input: SETUP.inputRows, output: 3 };
const TABLES = ['input', 'output'] as const;

/** The scalar reference implementation of fastText's update for one centre word and one context. */
function applyReferenceStep(
  tables: Record<WeightTable, Float32Array>,
  stride: number,
  center: number,
  context: number,
): void {
  const { input, output } = tables;
  const { starts, rows, weights } = SETUP;
  const entries = range(rows.length).slice(starts[center], starts[center + 1]);
  const hidden = range(stride).map((i) =>
    entries.reduce((sum, entry) => sum + weights[entry] * input[rows[entry] * stride + i], 0),
  );
  const gradient = hidden.map(() => 0);
  for (const target of [context, 2, 2, 2, 2, 2]) {
    const row = output.subarray(target * stride, (target + 1) * stride);
    const score = row.reduce((sum, value, i) => sum + value * hidden[i], 0);
    const stepSize = LEARNING_RATE * (Number(target === context) - 1 / (1 + Math.exp(-score)));
    hidden.forEach((value, i) => {
      gradient[i] += stepSize * row[i];
      row[i] += stepSize * value;
    });
  }
  for (const entry of entries) gradient.forEach((value, i) => (input[rows[entry] * stride + i] += value));
}

/**
 * Returns the relative error of a kernel's update against the reference, on a batch that contains a line break. The
 * update is averaged over `repeatCount` runs; a kernel that is correct only in expectation needs many.
 */
export async function measureUpdateError(
  createKernel: KernelFactory,
  stride: number,
  repeatCount = 1,
): Promise<number> {
  const random = new Random(1);
  const createRandomTable = (table: WeightTable): Float32Array =>
    Float32Array.from({ length: ROWS[table] * stride }, () => random.nextGaussian() / stride ** 0.25);
  const before = { input: createRandomTable('input'), output: createRandomTable('output') };
  const [expected, actual] = [structuredClone(before), structuredClone(before)];
  applyReferenceStep(expected, stride, 0, 1);
  applyReferenceStep(expected, stride, 1, 0);

  const meanDeltas = { input: new Float64Array(before.input.length), output: new Float64Array(before.output.length) };
  const kernel = await createKernel({ ...structuredClone(SETUP), stride });
  try {
    for (let repeat = 0; repeat < repeatCount; repeat++) {
      // Each table is written and read in two chunks, with different boundaries.
      await Promise.all(
        TABLES.flatMap((table) => [
          kernel.write(table, 0, before[table].slice(0, 2 * stride)),
          kernel.write(table, 2, before[table].slice(2 * stride)),
        ]),
      );
      await kernel.train(Int32Array.of(0, 1, -1, 0), LEARNING_RATE, random.nextUint32());
      await Promise.all(
        TABLES.map(async (table) => {
          const [head, tail] = await Promise.all([kernel.read(table, 0, 1), kernel.read(table, 1, ROWS[table] - 1)]);
          [...head, ...tail].forEach(
            (value, index) => (meanDeltas[table][index] += (value - before[table][index]) / repeatCount),
          );
        }),
      );
    }
  } finally {
    kernel.close();
  }
  for (const table of TABLES) meanDeltas[table].forEach((delta, index) => (actual[table][index] += delta));
  return Math.max(...TABLES.map((table) => computeRelativeError(actual[table], expected[table], before[table])));
}
