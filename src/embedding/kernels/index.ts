import type { Backend, Runtime } from '../../compute/runtime';
import { createGpuKernel, getWorkgroupSize } from './gpu-kernel';
import type { KernelSetup, SkipGramKernel } from './kernel';
import { createWasmKernel } from './wasm-kernel';
import type { SkipGramThread } from './wasm-thread';

export type KernelFactory = (setup: KernelSetup) => Promise<SkipGramKernel>;

/** Returns the kernel factory of `backend`. `deterministic` applies to the CPU only: see `createWasmKernel`. */
export function createKernelFactory(
  backend: Backend,
  runtime: Runtime<SkipGramThread>,
  deterministic = false,
): KernelFactory {
  if (backend === 'wasm') return (setup) => createWasmKernel(setup, runtime, deterministic);
  return async (setup) => createGpuKernel(setup, getWorkgroupSize(await runtime.findGpu()));
}
