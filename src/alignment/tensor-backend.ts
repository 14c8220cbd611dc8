import * as tf from '@tensorflow/tfjs-core';
import { openGpu } from '../compute/gpu';
import type { Backend, Runtime } from '../compute/runtime';

/** Initializes `backend` and makes it the active backend of tfjs. */
export async function activateTensorBackend(backend: Backend, { tensorWasmUrls }: Runtime): Promise<void> {
  if (backend === 'webgpu') return void (await openGpu());
  const { setWasmPaths } = await import('@tensorflow/tfjs-backend-wasm');
  // The threaded build crashes when minified, and these matrices are too small to gain from it.
  // Even `tf.findBackend` would initialize it, so this flag must be set before any use of the backend.
  tf.env().set('WASM_HAS_MULTITHREAD_SUPPORT', false);
  if (tensorWasmUrls) setWasmPaths(tensorWasmUrls);
  if (!(await tf.setBackend('wasm'))) throw new Error('The WebAssembly backend of tfjs did not start');
}
