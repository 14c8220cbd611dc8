import { InputError } from '../../core/errors';
import type { WordRows } from '../subwords';

/** The maximum distance between a centre word and its context. */
export const WINDOW = 5;
/** A smaller error is rounded stochastically to this value or to zero. That is unbiased, and skips most writes. */
export const MIN_ERROR = 0.25;

const BLOCK_FLOATS = 20;

/** Returns the floats per row: `dim`, zero-padded to a multiple of the kernel's unrolled block. */
export function computeStride(dim: number): number {
  return BLOCK_FLOATS * Math.ceil(dim / BLOCK_FLOATS);
}

export type WeightTable = 'input' | 'output';

/** The model's shape and lookup tables. Both weight tables start as zeros; the output table has one row per word. */
export interface KernelSetup extends WordRows {
  inputRows: number;
  /** Floats per row. */
  stride: number;
  /** The negative sampling table, from `buildAliasTable`. */
  negatives: Uint32Array;
}

/** Skip-gram with five negative samples per context, on one backend. */
export interface SkipGramKernel {
  /** The maximum number of entries in a batch. */
  batchSize: number;
  /** The number of concurrent `train` calls that keeps the device busy. */
  concurrency: number;
  /** Trains on one batch of vocabulary indices, in which a negative entry is a line break. */
  train(words: Int32Array, learningRate: number, seed: number): Promise<void>;
  /** Overwrites rows from `firstRow`. May transfer the buffer of `values`. */
  write(table: WeightTable, firstRow: number, values: Float32Array): Promise<void>;
  read(table: WeightTable, firstRow: number, rows: number): Promise<Float32Array>;
  /** Releases the workers or GPU buffers. Idempotent. */
  close(): void;
}

export function getTableLengths({ inputRows, starts, stride }: KernelSetup): Record<WeightTable, number> {
  return { input: inputRows * stride, output: (starts.length - 1) * stride };
}

/** Throws an `InputError` if `bytes` exceeds the backend's `limit`. */
export function checkModelSize(bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError('training.tooLarge', { gigabytes: bytes / 1e9 });
}
