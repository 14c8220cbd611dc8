import type { WebGPUBackend } from '@tensorflow/tfjs-backend-webgpu';
import { CodedError, InputError } from '../core/errors';
import type { Backend, BackendOption, GpuKind, Runtime } from './runtime';

/** Queries the adapter directly, so that tfjs is loaded only when the GPU is used. */
async function getAdapterInfo(): Promise<GPUAdapterInfo | undefined> {
  return (await globalThis.navigator?.gpu?.requestAdapter({ powerPreference: 'high-performance' }))?.info;
}

export async function probeGpu(): Promise<GpuKind> {
  const info = await getAdapterInfo();
  if (!info) return 'none';
  return info.isFallbackAdapter ? 'software' : 'hardware';
}

/** Returns the adapter's name. Browsers often disclose only the vendor and architecture. */
export async function getGpuName(): Promise<string> {
  const info = await getAdapterInfo();
  const parts = [info?.vendor, info?.architecture, info?.device, info?.description];
  return parts.filter(Boolean).join(' ') || 'WebGPU';
}

/**
 * Resolves `option` to a backend. `auto` never selects a software adapter, which is far slower than WebAssembly, and
 * its `webgpu` is only a candidate that the caller must calibrate against the CPU.
 * @throws InputError if `option` is `webgpu` and there is no adapter.
 */
export async function resolveBackend(runtime: Runtime, option: BackendOption): Promise<Backend> {
  if (option === 'wasm') return option;
  const gpu = await runtime.findGpu();
  if (option === 'auto') return gpu === 'hardware' ? 'webgpu' : 'wasm';
  if (gpu === 'none') throw new InputError('common.noGpu');
  return option;
}

const lostDevices = new WeakSet<GPUDevice>();
let currentDevice: GPUDevice | undefined;

/** Throws if `device` was lost. Most calls on a lost device fail silently. */
export function assertDeviceActive(device: GPUDevice): void {
  if (lostDevices.has(device)) throw new CodedError('gpu.deviceLost');
}

/**
 * Activates the WebGPU backend of tfjs and returns its device, which the WGSL kernels share. Replaces a lost device.
 */
export async function openGpu(): Promise<GPUDevice> {
  const [tf] = await Promise.all([import('@tensorflow/tfjs-core'), import('@tensorflow/tfjs-backend-webgpu')]);
  const factory = tf.findBackendFactory('webgpu');
  if (currentDevice && lostDevices.has(currentDevice)) {
    // tfjs never replaces a lost device by itself.
    currentDevice = undefined;
    tf.removeBackend('webgpu');
    tf.registerBackend('webgpu', factory);
  }
  if (!factory || !(await tf.setBackend('webgpu'))) throw new InputError('common.noGpu');
  const { device } = tf.backend() as WebGPUBackend;
  if (device !== currentDevice) void device.lost.then(() => lostDevices.add(device));
  return (currentDevice = device);
}

/** Creates a storage buffer with a copy of `contents`, or with that number of zero bytes. */
export function createStorageBuffer(device: GPUDevice, contents: ArrayBufferView | number): GPUBuffer {
  const size = Math.max(16, typeof contents === 'number' ? contents : contents.byteLength);
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
  const buffer = device.createBuffer({ size, usage });
  if (typeof contents !== 'number') device.queue.writeBuffer(buffer, 0, contents as GPUAllowSharedBufferSource);
  return buffer;
}

/** Copies `size` bytes from byte `offset` of `buffer` to the CPU. */
export async function readBuffer(
  device: GPUDevice,
  buffer: GPUBuffer,
  offset = 0,
  size = buffer.size,
): Promise<ArrayBuffer> {
  const staging = device.createBuffer({ size, usage: GPUBufferUsage.MAP_READ | GPUBufferUsage.COPY_DST });
  const encoder = device.createCommandEncoder();
  encoder.copyBufferToBuffer(buffer, offset, staging, 0, size);
  device.queue.submit([encoder.finish()]);
  await staging.mapAsync(GPUMapMode.READ);
  const bytes = staging.getMappedRange().slice(0);
  staging.destroy();
  return bytes;
}

/** Runs `work`, and rejects on a validation or out-of-memory error. Uncaptured, such an error would yield zeros. */
export async function withErrorScope<Result>(device: GPUDevice, work: () => Result): Promise<Result> {
  device.pushErrorScope('out-of-memory');
  device.pushErrorScope('validation');
  const result = work();
  const error = (await Promise.all([device.popErrorScope(), device.popErrorScope()])).find(Boolean);
  if (error) throw new Error(`WebGPU: ${error.message}`);
  return result;
}
