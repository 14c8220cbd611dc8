import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { probeGpu } from '../../src/compute/gpu';
import { runCalibration } from '../../src/embedding/calibration/calibration';
import { predictBackend, selectBackend } from '../../src/embedding/select-backend';
import { formatMessage } from '../../src/i18n';
import { createDirectoryCalibrationCache } from '../../src/platform/node/calibration-cache';
import { useTemporaryDirectory } from '../support/cli';
import { createTestContext } from '../support/context';

vi.mock('../../src/embedding/calibration/calibration');

const directory = useTemporaryDirectory();
let runtime;

const stubAdapter = (info) => vi.stubGlobal('navigator', { gpu: { requestAdapter: async () => ({ info }) } });
const mockCalibration = (outcome) =>
  runCalibration.mockResolvedValue({
    outcome,
    wasm: { wordsPerSecond: 1e6, quality: 0.7 },
    webgpu: { wordsPerSecond: 9e6, quality: 0.5 },
  });
const getSelectedBackend = async (option = 'auto') => (await selectBackend(runtime, option)).backend;

beforeEach(({ task }) => {
  runtime = {
    ...createTestContext().runtime,
    findGpu: probeGpu,
    calibrationCache: createDirectoryCalibrationCache(join(directory.path, task.id)),
  };
  runCalibration.mockReset();
  stubAdapter({ vendor: 'first' });
});
afterEach(() => vi.useRealTimers());

test('each adapter is calibrated once, and again after 30 days', async () => {
  mockCalibration('better');
  expect((await predictBackend(runtime, 'auto')).backend).toBe('wasm');
  expect(await getSelectedBackend()).toBe('webgpu');
  expect((await predictBackend(runtime, 'auto')).backend).toBe('webgpu');

  mockCalibration('slower');
  stubAdapter({ vendor: 'second' });
  expect(await getSelectedBackend()).toBe('wasm');
  stubAdapter({ vendor: 'first' });
  expect(await getSelectedBackend()).toBe('webgpu');
  expect(runCalibration).toHaveBeenCalledTimes(2);

  vi.setSystemTime(Date.now() + 31 * 24 * 3600 * 1000);
  expect(await getSelectedBackend()).toBe('wasm');
});

test('auto rejects a GPU of lower quality and reports both scores; webgpu still selects it', async () => {
  mockCalibration('worse');
  expect(await getSelectedBackend()).toBe('wasm');
  expect(formatMessage((await predictBackend(runtime, 'auto')).reason)).toContain('0.50 against 0.70');
  expect(await getSelectedBackend('webgpu')).toBe('webgpu');
});

test('an explicit backend or a software adapter needs no calibration', async () => {
  expect([await getSelectedBackend('wasm'), await getSelectedBackend('webgpu')]).toEqual(['wasm', 'webgpu']);
  stubAdapter({ isFallbackAdapter: true });
  expect(await getSelectedBackend()).toBe('wasm');
  expect(runCalibration).not.toHaveBeenCalled();
});

test('a calibration result is used even if the cache is not writable', async () => {
  runtime.calibrationCache = createDirectoryCalibrationCache(join(directory.write('a-file', ''), 'notes'));
  mockCalibration('better');
  expect(await getSelectedBackend()).toBe('webgpu');
});
