import { probeGpu } from '../../compute/gpu';
import type { Runtime } from '../../compute/runtime';
import type { ComputeApi } from '../../pipeline/compute-api';
import { createWebThread } from './web-thread';

/** Returns the runtime of a page or a web worker. `ComputeWorker` runs `workers/compute.ts`. */
export function createWebRuntime(ComputeWorker: new () => Worker): Runtime<ComputeApi> {
  // In GiB. Only Chromium reports it, rounded to a power of two.
  const { deviceMemory = 8 } = navigator as { deviceMemory?: number };
  return {
    threadCount: navigator.hardwareConcurrency,
    sharedMemory: self.crossOriginIsolated,
    memoryBytes: 0.6 * 2 ** 30 * deviceMemory,
    spawn: () => createWebThread(new ComputeWorker()),
    findGpu: probeGpu,
  };
}
