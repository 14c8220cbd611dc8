import { THESIS_DISCRIMINATOR_WIDTH } from '../../../alignment/align-model';
import { THESIS_SCHEDULE } from '../../../alignment/schedules';
import type { Backend } from '../../../compute/runtime';
import {
  computeRelativeError,
  createIdentity,
  createMatrix,
  normalizeRows,
  type Matrix,
} from '../../../numeric/matrix';
import { Random } from '../../../numeric/random';
import { measureRepeatRate, type CompareKernel } from './comparison';

const POINT_COUNT = 500;

/**
 * Compares one seeded step of adversarial training. It uses plain SGD, because Adam would amplify rounding differences.
 */
export const compareAdversarialStep: CompareKernel = async (runtime, isFullSize) => {
  const [{ AdversarialTrainer }, { activateTensorBackend }] = await Promise.all([
    import('../../../alignment/adversarial-trainer'),
    import('../../../alignment/tensor-backend'),
  ]);
  const [dim, width] = isFullSize ? [200, THESIS_DISCRIMINATOR_WIDTH] : [32, 64];
  const start = createIdentity(dim);

  async function trainOnBackend(backend: Backend): Promise<{ map: Float32Array; rate: number }> {
    await activateTensorBackend(backend, runtime);
    const random = new Random(1);
    const samplePoints = (shift: number): Matrix => {
      const points = createMatrix(POINT_COUNT, dim);
      return normalizeRows({ ...points, values: points.values.map(() => random.nextGaussian() + shift) });
    };
    const trainer = new AdversarialTrainer(samplePoints(0), samplePoints(1), start, width, THESIS_SCHEDULE, random);
    try {
      await trainer.trainSteps(1);
      return {
        map: (await trainer.readMap()).values,
        rate: await measureRepeatRate((stepCount) => trainer.trainSteps(stepCount)),
      };
    } finally {
      trainer.dispose();
    }
  }

  const cpu = await trainOnBackend('wasm');
  return {
    tolerance: 0.02,
    cpuRate: cpu.rate,
    async runOnGpu() {
      const { map, rate } = await trainOnBackend('webgpu');
      return { difference: computeRelativeError(map, cpu.map, start.values), rate };
    },
  };
};
