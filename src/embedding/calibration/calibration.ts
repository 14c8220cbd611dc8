import type { Backend } from '../../compute/runtime';
import { runWithTimeout } from '../../core/concurrency';
import { getErrorText } from '../../core/errors';
import type { DisplayText } from '../../core/message';
import type { TaskOptions } from '../../core/task';
import type { KernelFactory } from '../kernels';
import { measureTraining, type TrainingMeasurement } from './measure-training';
import { createSyntheticCorpus, type SyntheticCorpusSize } from './synthetic-corpus';

/**
 * The smallest vocabulary at which the GPU kernel uses all its workgroups, which maximises update contention. Quality
 * peaks at about three epochs; with more or fewer, correct trainers differ by more than the tolerance.
 */
export const CALIBRATION_SIZE: SyntheticCorpusSize = { words: 32_768, tokens: 1_500_000, dim: 100, epochs: 3 };

/** Small enough for a software adapter. */
export const SMALL_SIZE: SyntheticCorpusSize = { words: 512, tokens: 150_000, dim: 20, epochs: 3 };

export const QUALITY_TOLERANCE = 0.02;

/** Added to the CPU's training time to give the GPU's timeout. Covers device start-up and shader compilation. */
const STARTUP_TIMEOUT_SECONDS = 20;

/** Stored in the calibration cache, and printed by `isogloss check --json` as `verdict`. */
export interface CalibrationResult {
  outcome: 'better' | 'slower' | 'worse' | 'failed';
  /** The dimensions at which the speeds were measured. */
  dim: number;
  wasm: TrainingMeasurement;
  /** Absent if the GPU failed, in which case `cause` has the error message. */
  webgpu?: TrainingMeasurement;
  cause?: DisplayText;
}

/** Returns how much lower the GPU's quality is than the CPU's, or 0 if it is not lower. */
export function computeQualityLoss(cpu: TrainingMeasurement, gpu: TrainingMeasurement): number {
  return Math.max(0, cpu.quality! - gpu.quality!);
}

function classifyOutcome(cpu: TrainingMeasurement, gpu: TrainingMeasurement): CalibrationResult['outcome'] {
  if (gpu.quality === undefined) return 'slower';
  return computeQualityLoss(cpu, gpu) <= QUALITY_TOLERANCE ? 'better' : 'worse';
}

/** Trains on one synthetic corpus with both backends. The GPU is stopped once it has taken longer than the CPU. */
export async function runCalibration(
  factories: Record<Backend, KernelFactory>,
  size = CALIBRATION_SIZE,
  { signal }: TaskOptions = {},
): Promise<CalibrationResult> {
  const corpus = createSyntheticCorpus(size);
  const wasm = await measureTraining(corpus, factories.wasm, Infinity, { signal });
  const seconds = (size.tokens * size.epochs) / wasm.wordsPerSecond;
  try {
    const webgpu = await runWithTimeout(
      measureTraining(corpus, factories.webgpu, seconds, { signal }),
      seconds + STARTUP_TIMEOUT_SECONDS,
    );
    return { outcome: classifyOutcome(wasm, webgpu), dim: size.dim, wasm, webgpu };
  } catch (error) {
    // A cancellation must not be cached as a GPU failure.
    signal?.throwIfAborted();
    return { outcome: 'failed', dim: size.dim, wasm, cause: getErrorText(error) };
  }
}
