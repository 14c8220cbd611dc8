import ComputeWorker from '../../../workers/compute?worker&inline';
import type { StudyContext } from '../../pipeline/context';
import { createMemoryStore, type Store } from '../../pipeline/store';
import { createWebRuntime } from './web-runtime';

export interface WebContextOptions {
  /** The number of CPU threads. Defaults to all cores. */
  threads?: number;
  /** Where artifacts are kept. Defaults to memory. */
  store?: Store;
  /** The URL of each `.wasm` file of `@tensorflow/tfjs-backend-wasm`, by name. Only adversarial alignment needs them. */
  tensorWasmUrls?: Record<string, string>;
}

/** Returns a study context for a page or a web worker. Its threads start from a `blob:` URL, so a bundler needs no setup. */
export function createWebContext({ threads, store, tensorWasmUrls }: WebContextOptions = {}): StudyContext {
  const runtime = createWebRuntime(ComputeWorker);
  return {
    store: store ?? createMemoryStore(),
    runtime: { ...runtime, threadCount: threads ?? runtime.threadCount, tensorWasmUrls },
  };
}
