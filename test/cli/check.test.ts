import { expect, test } from 'vitest';
import { runCli } from '../support/cli';

test('without Dawn, check times the CPU and says that no GPU result was checked', () => {
  const { status, stdout, stderr } = runCli('check', '--json');
  const { adapter, kernels, auto } = JSON.parse(stdout);
  expect([status, adapter.kind, auto.backend]).toEqual([0, 'none', 'wasm']);
  expect(stderr).toContain('npm package “webgpu”');
  expect(kernels.map((kernel) => [kernel.status, kernel.perSecond.webgpu])).toEqual(Array(5).fill(['unchecked', null]));
  expect(kernels.filter(({ perSecond }) => perSecond.wasm > 0)).toHaveLength(4);
});
