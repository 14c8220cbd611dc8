import type { Remote } from 'comlink';

/** `wasm` is WebAssembly SIMD on the CPU. `auto` selects a backend for each job. */
export const BACKEND_OPTIONS = ['auto', 'wasm', 'webgpu'] as const;
export type BackendOption = (typeof BACKEND_OPTIONS)[number];
export type Backend = Exclude<BackendOption, 'auto'>;
export type GpuKind = 'hardware' | 'software' | 'none';

/** A worker and the proxy of its API. */
export interface Thread<Api> {
  api: Remote<Api>;
  close(): void;
}

/** Stores this machine's calibration results, for all studies. */
export interface CalibrationCache {
  get<Value>(key: string): Promise<Value | undefined>;
  /**
   * Stores and returns the result of `measure`, which receives the previous value. Calls are serialised across tabs.
   */
  update<Value>(key: string, measure: (previous?: Value) => Promise<Value>): Promise<Value>;
}

/** The compute resources of a platform: the browser or Node. */
export interface Runtime<Api = object> {
  /** The maximum number of threads for one job. */
  threadCount: number;
  /** Whether workers can share memory. False on a page that is not cross-origin isolated. */
  sharedMemory: boolean;
  /** The memory budget of one job. */
  memoryBytes: number;
  spawn(): Thread<Api>;
  findGpu(): Promise<GpuKind>;
  calibrationCache?: CalibrationCache;
  /** The URLs of the WebAssembly files of tfjs, if they are not beside its code. */
  tensorWasmUrls?: Record<string, string>;
}
