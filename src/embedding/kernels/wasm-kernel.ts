import { transfer } from 'comlink';
import type { Runtime } from '../../compute/runtime';
import { WorkerPool } from '../../compute/worker-pool';
import { range } from '../../numeric/statistics';
import { MAX_WASM_BYTES } from '../../numeric/wasm';
import { checkModelSize, getTableLengths, type KernelSetup, type SkipGramKernel } from './kernel';
import { WASM_BATCH_SIZE, type SkipGramThread } from './wasm-thread';

/** Enough queued batches to keep a worker busy while the next text is read and subsampled. */
const QUEUED_BATCHES_PER_WORKER = 8;

/**
 * Creates the CPU kernel, whose workers update shared weights without locks (Hogwild; Niu et al., 2011).
 * @param deterministic Uses one worker and strict SIMD, which give the same model on every machine.
 */
export async function createWasmKernel(
  setup: KernelSetup,
  runtime: Runtime<SkipGramThread>,
  deterministic: boolean,
): Promise<SkipGramKernel> {
  const { input, output } = getTableLengths(setup);
  checkModelSize(4 * (input + output) + 2 * setup.rows.byteLength, 0.98 * MAX_WASM_BYTES);
  const pool = new WorkerPool(runtime, runtime.sharedMemory && !deterministic ? runtime.threadCount : 1);
  const firstWorker = pool.getApi(0);
  try {
    const model = await firstWorker.openSkipGram(setup, pool.size, deterministic);
    const otherIndices = range(pool.size).slice(1);
    await Promise.all(otherIndices.map((index) => pool.getApi(index).attachSkipGram(model!, index)));
  } catch (error) {
    pool.close();
    throw error;
  }

  return {
    batchSize: WASM_BATCH_SIZE,
    concurrency: QUEUED_BATCHES_PER_WORKER * pool.size,
    train: (words, learningRate, seed) => pool.run((api) => api.trainSkipGramBatch(words, learningRate, seed)),
    write: (table, firstRow, values) =>
      firstWorker.writeSkipGramRows(table, firstRow, transfer(values, [values.buffer])),
    read: (table, firstRow, rows) => firstWorker.readSkipGramRows(table, firstRow, rows),
    close: () => pool.close(),
  };
}
