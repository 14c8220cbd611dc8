import {
  CALIBRATION_SIZE,
  computeQualityLoss,
  QUALITY_TOLERANCE,
  SMALL_SIZE,
} from '../../../embedding/calibration/calibration';
import { measureTraining } from '../../../embedding/calibration/measure-training';
import { createSyntheticCorpus } from '../../../embedding/calibration/synthetic-corpus';
import { measureUpdateError, UPDATE_TOLERANCE } from '../../../embedding/calibration/update-error';
import { createKernelFactory } from '../../../embedding/kernels';
import { createGpuKernel, getWorkgroupSize } from '../../../embedding/kernels/gpu-kernel';
import type { CompareKernel } from './comparison';

const STRIDE = 200;

/** Compares the update with the scalar reference, with the weights in one buffer and then in several. */
export const compareUpdate: CompareKernel = async (runtime) => ({
  tolerance: UPDATE_TOLERANCE,
  async runOnGpu() {
    const workgroupSize = getWorkgroupSize(await runtime.findGpu());
    const measureError = (maxBytes: number): Promise<number> =>
      measureUpdateError((setup) => createGpuKernel(setup, workgroupSize, maxBytes), STRIDE);
    return { difference: Math.max(await measureError(Infinity), await measureError(2 * 4 * STRIDE)) };
  },
});

/** The difference is the GPU's loss of quality on the synthetic corpus. */
export const compareTraining: CompareKernel = async (runtime, isFullSize) => {
  const corpus = createSyntheticCorpus(isFullSize ? CALIBRATION_SIZE : SMALL_SIZE);
  const cpu = await measureTraining(corpus, createKernelFactory('wasm', runtime));
  return {
    tolerance: QUALITY_TOLERANCE,
    cpuRate: cpu.wordsPerSecond,
    async runOnGpu() {
      const gpu = await measureTraining(corpus, createKernelFactory('webgpu', runtime));
      return { difference: computeQualityLoss(cpu, gpu), rate: gpu.wordsPerSecond };
    },
  };
};
