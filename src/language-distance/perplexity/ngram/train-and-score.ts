import { cpuNgramKernels } from './cpu';
import type { NgramKernels, SegmentedText } from './kernels';
import { trainNgramModel } from './model';
import type { NgramModelSpec } from './smoothing';

/** Trains a model on `training`, and returns its total surprisal on each segment of `test`, in bits. */
export async function trainAndScoreNgramModel(
  training: Uint32Array,
  test: SegmentedText,
  spec: NgramModelSpec,
  kernels: NgramKernels = cpuNgramKernels,
): Promise<Float64Array> {
  return kernels.score(await trainNgramModel(kernels, training, spec), test);
}
