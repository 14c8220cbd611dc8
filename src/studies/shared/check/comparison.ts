import type { Runtime } from '../../../compute/runtime';
import type { ComputeApi } from '../../../pipeline/compute-api';

const MIN_MEASUREMENT_SECONDS = 0.3;

/** A kernel's CPU baseline, and a function that repeats the work on the GPU. Rates are units of work per second. */
export interface KernelComparison {
  tolerance: number;
  cpuRate?: number;
  runOnGpu(): Promise<{ difference: number; rate?: number }>;
}

/** Runs the CPU side of a comparison. `isFullSize` selects inputs large enough to saturate a hardware GPU. */
export type CompareKernel = (runtime: Runtime<ComputeApi>, isFullSize: boolean) => Promise<KernelComparison>;

/** Returns repetitions per second, doubling the count until a run is long enough to time. Warm up the code first. */
export async function measureRepeatRate(repeat: (count: number) => Promise<unknown>): Promise<number> {
  for (let count = 1; ; count *= 2) {
    const start = performance.now();
    await repeat(count);
    const seconds = (performance.now() - start) / 1000;
    if (seconds >= MIN_MEASUREMENT_SECONDS) return count / seconds;
  }
}
