import type { Backend, Runtime } from '../../../compute/runtime';
import type { Corpus } from '../../../corpus/corpus';
import { sum } from '../../../numeric/statistics';

export interface TrainingTarget {
  backend: Backend;
  /** Whether each model must train on one thread. */
  deterministic: boolean;
}

/** The global model is half of the work, so further concurrent models would only wait for it. */
const MAX_CONCURRENT_MODELS = 4;
/** Above this, one model on all threads is preferred to two models: threads rarely contend for a large model's rows. */
const MAX_CONCURRENT_SHARED_BYTES = 3e9;
const APP_BYTES = 450e6;
const BYTES_PER_FORM = 150;

/** Returns the memory in use throughout a run: the browser, the app and the corpus index. The text stays in the store. */
export function estimateResidentBytes(corpus: Corpus): number {
  return APP_BYTES + BYTES_PER_FORM * corpus.formCounts.length;
}

/** Returns the total of the `concurrency` largest of `modelBytes`, which is the worst case. */
export function computePeakModelBytes(modelBytes: number[], concurrency: number): number {
  return sum(modelBytes.toSorted((a, b) => b - a).slice(0, concurrency));
}

/**
 * Returns one thread count for each model that may train concurrently within the memory budget. With shared memory the
 * threads are split in two: the global model is half of the work and starts first, so both halves finish together.
 */
export function allocateThreads(
  { threadCount, sharedMemory, memoryBytes }: Runtime,
  { backend, deterministic }: TrainingTarget,
  modelBytes: number[],
  residentBytes: number,
): number[] {
  const canShareModel = sharedMemory && !deterministic;
  const availableBytes = Math.min(memoryBytes, canShareModel ? MAX_CONCURRENT_SHARED_BYTES : Infinity) - residentBytes;
  let concurrency = backend === 'webgpu' ? 1 : Math.min(threadCount, modelBytes.length, MAX_CONCURRENT_MODELS);
  while (concurrency > 1 && computePeakModelBytes(modelBytes, concurrency) > availableBytes) concurrency--;
  if (concurrency <= 1) return [threadCount];
  return canShareModel ? [Math.ceil(threadCount / 2), Math.floor(threadCount / 2)] : Array(concurrency).fill(1);
}
