import { transfer } from 'comlink';
import { computeLayout, createMemory, instantiateKernel } from '../../numeric/wasm';
import { getTableLengths, MIN_ERROR, WINDOW, type KernelSetup, type WeightTable } from './kernel';
import builds from './skip-gram.as.ts?wasm';

export const WASM_BATCH_SIZE = 8192;
const LOOKUPS = ['starts', 'rows', 'weights', 'negatives'] as const;

interface KernelExports {
  initializeKernel(...addressesAndSizes: number[]): void;
  trainBatch(batch: number, length: number, window: number, learningRate: number, seed: number): void;
}

/** A model laid out in WebAssembly memory. */
export interface WasmModel {
  memory: WebAssembly.Memory;
  addresses: Record<(typeof LOOKUPS)[number] | WeightTable | 'scratch', number>;
  words: number;
  stride: number;
  deterministic: boolean;
}

/** The kernel's scratch arrays take 51 kB. The rest is padding, which prevents false sharing between threads. */
const SCRATCH_ARRAYS_LENGTH = 16_384;

/** Returns the 4-byte elements of one thread's scratch space: a batch, two rows and the kernel's arrays. */
function getScratchLength(stride: number): number {
  return WASM_BATCH_SIZE + 2 * stride + SCRATCH_ARRAYS_LENGTH;
}

function allocateModel(setup: KernelSetup, threadCount: number, deterministic: boolean): WasmModel {
  const lengths = Object.fromEntries(LOOKUPS.map((name) => [name, setup[name].length]));
  const addresses = computeLayout({
    ...getTableLengths(setup),
    ...lengths,
    scratch: threadCount * getScratchLength(setup.stride),
  }) as WasmModel['addresses'] & {
    end: number;
  };
  const memory = createMemory(addresses.end, threadCount > 1);
  for (const name of LOOKUPS) {
    const { buffer, byteOffset, byteLength } = setup[name];
    new Uint8Array(memory.buffer, addresses[name]).set(new Uint8Array(buffer, byteOffset, byteLength));
  }
  return {
    memory,
    addresses,
    words: setup.starts.length - 1,
    stride: setup.stride,
    deterministic,
  };
}

let current: { model: WasmModel; exports: KernelExports; batchAddress: number };

function attachSkipGram(model: WasmModel, threadIndex: number): void {
  const { memory, addresses, stride, words } = model;
  const exports = instantiateKernel<KernelExports>(builds, memory, model.deterministic);
  const batchAddress = addresses.scratch + 4 * threadIndex * getScratchLength(stride);
  exports.initializeKernel(
    addresses.input,
    addresses.output,
    ...LOOKUPS.map((name) => addresses[name]),
    batchAddress + 4 * WASM_BATCH_SIZE,
    stride,
    words,
    MIN_ERROR,
  );
  current = { model, exports, batchAddress };
}

function getRowView(table: WeightTable, firstRow: number, length: number): Float32Array {
  const { memory, addresses, stride } = current.model;
  return new Float32Array(memory.buffer, addresses[table] + 4 * firstRow * stride, length);
}

/** The worker API of CPU training. The first worker allocates the model, and the others attach to its shared memory. */
export const skipGramThread = {
  openSkipGram(setup: KernelSetup, threadCount: number, deterministic: boolean): WasmModel | undefined {
    attachSkipGram(allocateModel(setup, threadCount, deterministic), 0);
    return threadCount > 1 ? current.model : undefined;
  },

  attachSkipGram,

  trainSkipGramBatch(words: Int32Array, learningRate: number, seed: number): void {
    new Int32Array(current.model.memory.buffer, current.batchAddress).set(words);
    current.exports.trainBatch(current.batchAddress, words.length, WINDOW, learningRate, seed);
  },

  writeSkipGramRows(table: WeightTable, firstRow: number, values: Float32Array): void {
    getRowView(table, firstRow, values.length).set(values);
  },

  readSkipGramRows(table: WeightTable, firstRow: number, rows: number): Float32Array {
    const values = getRowView(table, firstRow, rows * current.model.stride).slice();
    return transfer(values, [values.buffer]);
  },
};

export type SkipGramThread = typeof skipGramThread;
