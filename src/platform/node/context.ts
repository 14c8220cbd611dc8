import { availableParallelism, totalmem } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import { wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { probeGpu } from '../../compute/gpu';
import type { GpuKind, Thread } from '../../compute/runtime';
import type { ComputeApi } from '../../pipeline/compute-api';
import type { StudyContext } from '../../pipeline/context';
import { guardRemote } from '../worker-rpc';
import { createDirectoryCalibrationCache } from './calibration-cache';
import { createDirectoryStore } from './directory-store';
import { createTemporaryDirectory } from './temporary-files';

// Later versions of Node enable relaxed SIMD by default.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--experimental-wasm-relaxed-simd');

function spawnThread(): Thread<ComputeApi> {
  // A worker fails to start if it inherits options such as `--input-type`.
  const worker = new Worker(new URL('./compute.js', import.meta.url), { execArgv: [] });
  const { api, fail } = guardRemote(wrap<ComputeApi>(nodeEndpoint(worker)));
  worker.on('error', fail);
  return { api, close: () => void worker.terminate() };
}

/** Node has WebGPU only if the user has installed Dawn, the npm package `webgpu`. */
async function findGpu(): Promise<GpuKind> {
  const optionalPackage = 'webgpu';
  const dawn = await import(/* @vite-ignore */ optionalPackage).catch(() => undefined);
  if (dawn && !globalThis.navigator?.gpu) {
    Object.assign(globalThis, dawn.globals);
    Object.defineProperty(globalThis, 'navigator', { value: { gpu: dawn.create([]) }, configurable: true });
  }
  return probeGpu();
}

export interface NodeContextOptions {
  /** The number of CPU threads. Defaults to all cores. */
  threads?: number;
  /** A directory that keeps completed stages, for one process at a time. Defaults to a temporary directory. */
  cache?: string;
}

/** Returns a study context that stores artifacts in a directory and computes on worker threads. */
export function createNodeContext({ threads, cache }: NodeContextOptions = {}): StudyContext {
  return {
    store: createDirectoryStore(cache ?? createTemporaryDirectory()),
    runtime: {
      threadCount: threads ?? availableParallelism(),
      sharedMemory: true,
      memoryBytes: 0.75 * Math.min(totalmem(), process.constrainedMemory() || Infinity),
      spawn: spawnThread,
      findGpu,
      calibrationCache: createDirectoryCalibrationCache(),
    },
  };
}
