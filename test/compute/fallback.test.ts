import { beforeEach, expect, test, vi } from 'vitest';
import { runWithCpuFallback } from '../../src/compute/fallback';
import { CancellationError, CodedError } from '../../src/core/errors';
import { formatMessage } from '../../src/i18n';

beforeEach(() => void vi.spyOn(console, 'warn').mockImplementation(() => {}));

async function runFailingOnGpu(backend) {
  if (backend === 'webgpu') throw new CodedError('gpu.deviceLost');
  return backend;
}

test.each([{ option: 'auto' }, { option: 'webgpu', hasCheckpoints: true }])(
  'with %j, a GPU failure is reported and the CPU takes over',
  async (options) => {
    const labels = [];
    const task = { onProgress: ({ label }) => labels.push(formatMessage(label)) };
    expect(await runWithCpuFallback(runFailingOnGpu, { backend: 'webgpu', ...options }, task)).toBe('wasm');
    expect(labels).toEqual(['The GPU failed (The GPU stopped responding). Continuing on the CPU']);
  },
);

test.each([
  ['a failure of an explicitly selected GPU', 'webgpu', 'webgpu', new Error('lost'), {}],
  ['a CPU failure', 'wasm', 'auto', new Error('out of memory'), {}],
  ['a cancellation', 'webgpu', 'auto', new CancellationError('cancelled'), {}],
  ['an abort', 'webgpu', 'auto', new Error('aborted'), { signal: AbortSignal.abort(new Error('aborted')) }],
])('%s is not retried', async (_, backend, option, error, task) => {
  const run = vi.fn().mockRejectedValue(error);
  await expect(runWithCpuFallback(run, { backend, option }, task)).rejects.toThrow(error.message);
  expect(run).toHaveBeenCalledOnce();
});
