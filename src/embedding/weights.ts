import { BoundedQueue } from '../core/concurrency';
import { createMatrix, getRow, type Matrix } from '../numeric/matrix';
import { Random } from '../numeric/random';
import type { SkipGramKernel, WeightTable } from './kernels/kernel';

/** Weight tables can take gigabytes, so they are copied in chunks of this many rows. Part of the stored format. */
export const CHUNK_ROWS = 4096;
/** Concurrent chunk transfers, which hide the round-trip latency of a worker or GPU. */
const TRANSFER_CONCURRENCY = 4;

/** The rows of a table in order, in chunks of `CHUNK_ROWS`. */
export type RowChunks = AsyncIterable<Matrix> | Iterable<Matrix>;

/** Reads a weight table. `input` has the word and n-gram rows, and `output` one context row per word. */
export type Weights = (table: WeightTable) => RowChunks;

/** Truncates or zero-pads the rows of `matrix` to `columns`. */
function fitColumns(matrix: Matrix, columns: number): Matrix {
  if (columns === matrix.columns) return matrix;
  const result = createMatrix(matrix.rows, columns);
  for (let row = 0; row < matrix.rows; row++) getRow(result, row).set(getRow(matrix, row).subarray(0, columns));
  return result;
}

/** Yields the randomly initialised input table: one row of `dim` columns per entry of `rowSizes`. */
export function* generateInitialWeights(rowSizes: Int32Array, dim: number, seed: number): Generator<Matrix> {
  const random = new Random(seed);
  for (let firstRow = 0; firstRow < rowSizes.length; firstRow += CHUNK_ROWS) {
    const chunk = createMatrix(Math.min(CHUNK_ROWS, rowSizes.length - firstRow), dim);
    for (let row = 0, offset = 0; row < chunk.rows; row++) {
      // A merged row has the variance of the mean of `rowSizes[row]` rows that are uniform in ±1/dim.
      const scale = 1 / (2 ** 31 * dim * Math.sqrt(rowSizes[firstRow + row]));
      for (let column = 0; column < dim; column++) chunk.values[offset++] = scale * (random.nextUint32() | 0);
    }
    yield chunk;
  }
}

/** Writes `chunks` to a weight table of `kernel`, padding each row to `stride` floats. */
export async function writeWeightTable(
  kernel: SkipGramKernel,
  table: WeightTable,
  stride: number,
  chunks: RowChunks,
): Promise<void> {
  const writes = new BoundedQueue(TRANSFER_CONCURRENCY);
  let firstRow = 0;
  for await (const chunk of chunks) {
    const chunkRow = firstRow;
    await writes.add(() => kernel.write(table, chunkRow, fitColumns(chunk, stride).values));
    firstRow += chunk.rows;
  }
  await writes.drain();
}

/** Yields a weight table of `kernel` in chunks, without the row padding. */
export async function* readWeightTable(
  kernel: SkipGramKernel,
  table: WeightTable,
  { rows, columns }: Omit<Matrix, 'values'>,
): AsyncGenerator<Matrix> {
  async function readChunk(firstRow: number): Promise<Matrix> {
    const count = Math.min(CHUNK_ROWS, rows - firstRow);
    const values = await kernel.read(table, firstRow, count);
    return fitColumns({ rows: count, columns: values.length / count, values }, columns);
  }
  const prefetched: Promise<Matrix>[] = [];
  for (let firstRow = 0; firstRow < rows; firstRow += CHUNK_ROWS) {
    const chunk = readChunk(firstRow);
    // A rejection is thrown when its chunk is yielded, and must not count as unhandled before that.
    chunk.catch(() => {});
    if (prefetched.push(chunk) === TRANSFER_CONCURRENCY) yield await prefetched.shift()!;
  }
  for (const chunk of prefetched) yield await chunk;
}
