import { getGpuName } from '../../../compute/gpu';
import type { GpuKind, Runtime } from '../../../compute/runtime';
import { runWithTimeout } from '../../../core/concurrency';
import { getErrorText } from '../../../core/errors';
import { createMessage, type DisplayText } from '../../../core/message';
import { reportProgress, type TaskOptions } from '../../../core/task';
import { calibrateBackend, predictBackend, type BackendSelection } from '../../../embedding/select-backend';
import type { ComputeApi } from '../../../pipeline/compute-api';
import { compareAdversarialStep } from './adversarial';
import type { KernelComparison } from './comparison';
import { compareCounting, compareScoring } from './ngrams';
import { compareTraining, compareUpdate } from './skip-gram';

const TIMEOUT_SECONDS = 180;

/** The keys are the values of `kernel` in `isogloss check --json`, and must not change. */
const KERNELS = {
  skipGramUpdate: compareUpdate,
  skipGramTraining: compareTraining,
  ngramCounting: compareCounting,
  ngramScoring: compareScoring,
  adversarialTurn: compareAdversarialStep,
};

export interface KernelResult {
  kernel: keyof typeof KERNELS;
  status: 'right' | 'wrong' | 'failed' | 'unchecked';
  difference: number | null;
  tolerance: number;
  /** Tokens, symbols or training steps per second. */
  perSecond: { wasm: number | null; webgpu: number | null };
  cause?: DisplayText;
}

/** The fields are those of `isogloss check --json`. */
export interface CheckResult {
  adapter: { kind: GpuKind; name: string | null };
  threads: number;
  /** False if any kernel has the status `wrong` or `failed`. */
  passed: boolean;
  kernels: KernelResult[];
  /** The training backend that `auto` selects. */
  auto: BackendSelection;
}

async function runComparison(
  { tolerance, cpuRate, runOnGpu }: KernelComparison,
  gpu: GpuKind,
): Promise<Omit<KernelResult, 'kernel'>> {
  const cpuOnly = { difference: null, tolerance, perSecond: { wasm: cpuRate ?? null, webgpu: null } };
  if (gpu === 'none') return { status: 'unchecked', ...cpuOnly };
  try {
    const { difference, rate } = await runWithTimeout(runOnGpu(), TIMEOUT_SECONDS);
    const perSecond = { ...cpuOnly.perSecond, webgpu: rate ?? null };
    return { status: difference <= tolerance ? 'right' : 'wrong', difference, tolerance, perSecond };
  } catch (error) {
    return { status: 'failed', ...cpuOnly, cause: getErrorText(error) };
  }
}

/** Verifies and times every GPU kernel on synthetic data. On a hardware GPU, also repeats the calibration. */
export async function checkGpu(runtime: Runtime<ComputeApi>, task: TaskOptions = {}): Promise<CheckResult> {
  const kind = await runtime.findGpu();
  const names = Object.keys(KERNELS) as KernelResult['kernel'][];
  const kernels: KernelResult[] = [];
  for (const kernel of names) {
    reportProgress(task, {
      label: createMessage(`gpu.check.kernels.${kernel}`),
      fraction: kernels.length / names.length,
    });
    kernels.push({ kernel, ...(await runComparison(await KERNELS[kernel](runtime, kind === 'hardware'), kind)) });
  }
  return {
    adapter: { kind, name: kind === 'none' ? null : await getGpuName() },
    threads: runtime.sharedMemory ? runtime.threadCount : 1,
    passed: kernels.every(({ status }) => status === 'right' || status === 'unchecked'),
    kernels,
    auto: await (kind === 'hardware' ? calibrateBackend(runtime, true, task) : predictBackend(runtime, 'auto')),
  };
}
