import { expect, test } from 'vitest';
import {
  createStorageBuffer,
  openGpu,
  probeGpu,
  readBuffer,
  resolveBackend,
  withErrorScope,
} from '../../src/compute/gpu';

test('a software adapter is used only if the option is webgpu', async () => {
  expect(await probeGpu()).toBe('software');
  expect(await resolveBackend({ findGpu: probeGpu }, 'auto')).toBe('wasm');
  expect(await resolveBackend({ findGpu: probeGpu }, 'webgpu')).toBe('webgpu');
});

test('a buffer round-trips, and validation errors are thrown', async () => {
  const device = await openGpu();
  const values = Uint32Array.of(1, 2, 3, 4);
  expect(new Uint32Array(await readBuffer(device, createStorageBuffer(device, values)))).toEqual(values);
  await expect(withErrorScope(device, () => device.createShaderModule({ code: 'nonsense' }))).rejects.toThrow('WebGPU');
});
