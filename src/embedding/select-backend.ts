import { getGpuName, resolveBackend } from '../compute/gpu';
import type { Backend, BackendOption, Runtime } from '../compute/runtime';
import { createMessage, type Message } from '../core/message';
import { reportProgress, type TaskOptions } from '../core/task';
import { runCalibration, type CalibrationResult } from './calibration/calibration';
import { createKernelFactory } from './kernels';
import type { SkipGramThread } from './kernels/wasm-thread';

/** Results expire because drivers, browsers and kernels change, and a calibration may have run under load. */
const CALIBRATION_TTL_MS = 30 * 24 * 3600 * 1000;

/** `triedAt` is the time of the calibration, in milliseconds since the epoch. */
type CachedCalibration = CalibrationResult & { triedAt: number };

/** The backend for training. `isogloss check --json` prints it as `auto`. */
export interface BackendSelection {
  backend: Backend;
  /** Why `auto` selected it. Absent for an explicit option. */
  reason?: Message;
  /** The calibration that the selection is based on, if any. */
  verdict?: CalibrationResult;
}

function keepUnexpired(cached?: CachedCalibration): CachedCalibration | undefined {
  return cached && Date.now() - cached.triedAt < CALIBRATION_TTL_MS ? cached : undefined;
}

/** The key includes the thread count, which determines the CPU baseline. */
async function getCacheKey({ threadCount, sharedMemory }: Runtime): Promise<string> {
  return `trial/${await getGpuName()}/${sharedMemory ? threadCount : 1}`;
}

function toSelection(calibration: CalibrationResult): BackendSelection {
  const { outcome, wasm, webgpu, cause = '' } = calibration;
  const reason = createMessage(`gpu.reason.${outcome}`, {
    cpuRate: Number(wasm.wordsPerSecond.toPrecision(2)),
    gpuRate: Number(webgpu?.wordsPerSecond.toPrecision(2)),
    cpuQuality: wasm.quality ?? NaN,
    gpuQuality: webgpu?.quality ?? NaN,
    cause,
  });
  return { backend: outcome === 'better' ? 'webgpu' : 'wasm', reason, verdict: calibration };
}

/** Returns the selection, or `undefined` if it depends on a calibration run. */
async function findKnownSelection(runtime: Runtime, option: BackendOption): Promise<BackendSelection | undefined> {
  if (option !== 'auto') return { backend: await resolveBackend(runtime, option) };
  const gpu = await runtime.findGpu();
  if (gpu !== 'hardware') return { backend: 'wasm', reason: createMessage(`gpu.reason.${gpu}`) };
  const cached = keepUnexpired(await runtime.calibrationCache?.get(await getCacheKey(runtime)));
  return cached && toSelection(cached);
}

/** Returns what `selectBackend` would, without calibrating. For an uncalibrated GPU, predicts the CPU. */
export async function predictBackend(runtime: Runtime, option: BackendOption): Promise<BackendSelection> {
  const selection = await findKnownSelection(runtime, option);
  return selection ?? { backend: 'wasm', reason: createMessage('gpu.reason.uncalibrated') };
}

/**
 * Calibrates the GPU against the CPU, and caches the result.
 * @param force Runs even if the cache has a valid result, such as one that another tab has just stored.
 */
export async function calibrateBackend(
  runtime: Runtime<SkipGramThread>,
  force: boolean,
  task: TaskOptions = {},
): Promise<BackendSelection> {
  reportProgress(task, { label: createMessage('gpu.calibrating') });
  const factories = { wasm: createKernelFactory('wasm', runtime), webgpu: createKernelFactory('webgpu', runtime) };
  const measure = async (cached?: CachedCalibration): Promise<CachedCalibration> =>
    (!force && keepUnexpired(cached)) || {
      ...(await runCalibration(factories, undefined, task)),
      triedAt: Date.now(),
    };
  return toSelection(await (runtime.calibrationCache?.update(await getCacheKey(runtime), measure) ?? measure()));
}

/** Selects the training backend. `auto` uses a hardware GPU only if calibration finds it faster at equal quality. */
export async function selectBackend(
  runtime: Runtime<SkipGramThread>,
  option: BackendOption,
  task: TaskOptions = {},
): Promise<BackendSelection> {
  const selection = (await findKnownSelection(runtime, option)) ?? (await calibrateBackend(runtime, false, task));
  const { backend, reason, verdict } = selection;
  if (verdict) reportProgress(task, { label: createMessage(`common.backend.${backend}`), detail: reason });
  return selection;
}
