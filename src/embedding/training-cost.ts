import { MAX_WASM_BYTES } from '../numeric/wasm';
import { computeStride } from './kernels/kernel';

// Fitted to `npm run bench -- scale`. Languages with shorter words than Turkish need less.
const INPUT_ROWS_PER_WORD = 2.4;
const INDEX_BYTES_PER_WORD = 500;

function estimateTableBytes(vocabularySize: number, dim: number): number {
  return 4 * computeStride(dim) * vocabularySize * (INPUT_ROWS_PER_WORD + 1);
}

/** Estimates the peak memory, in bytes, of training one model: its weight tables and indexes. */
export function estimateTrainingBytes(vocabularySize: number, dim: number): number {
  return estimateTableBytes(vocabularySize, dim) + vocabularySize * INDEX_BYTES_PER_WORD;
}

/** Returns whether the weight tables fit in one WebAssembly memory. */
export function canFitInWasm(vocabularySize: number, dim: number): boolean {
  return estimateTableBytes(vocabularySize, dim) < 0.9 * MAX_WASM_BYTES;
}

/** Estimates the relative training time per token. It grows with `vocabularySize` because of cache misses. */
export function estimateTokenCost(vocabularySize: number, dim: number): number {
  return (40 + computeStride(dim)) * vocabularySize ** 0.2;
}
