import { computeApi } from '../../src/pipeline/compute-api';
import { createMemoryStore } from '../../src/pipeline/store';

const asyncApi = Object.fromEntries(
  Object.entries(computeApi).map(([name, method]) => [name, async (...args) => method(...args)]),
);

/** Returns a study context whose threads run on the calling thread. */
export function createTestContext() {
  const runtime = {
    threadCount: 1,
    sharedMemory: false,
    memoryBytes: 4e9,
    spawn: () => ({ api: asyncApi, close() {} }),
    findGpu: async () => 'none',
  };
  return { store: createMemoryStore(), runtime };
}
