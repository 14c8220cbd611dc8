import simdUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-simd.wasm?url';
import threadedUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm-threaded-simd.wasm?url';
import plainUrl from '@tensorflow/tfjs-backend-wasm/dist/tfjs-backend-wasm.wasm?url';
import ComputeWorker from '../../../workers/compute?worker';
import type { Runtime } from '../../compute/runtime';
import type { ComputeApi } from '../../pipeline/compute-api';
import { calibrationCache } from './calibration-cache';
import { createWebRuntime } from './web-runtime';

/** The runtime of the app's workers. */
export const runtime: Runtime<ComputeApi> = {
  ...createWebRuntime(ComputeWorker),
  calibrationCache,
  // tfjs requires all three URLs, although only the SIMD build is ever fetched.
  tensorWasmUrls: {
    'tfjs-backend-wasm.wasm': plainUrl,
    'tfjs-backend-wasm-simd.wasm': simdUrl,
    'tfjs-backend-wasm-threaded-simd.wasm': threadedUrl,
  },
};
