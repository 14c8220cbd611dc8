import type { TaskOptions } from '../../core/task';
import { LINE_BREAK } from '../../corpus/token-stream';
import type { KernelFactory } from '../kernels';
import { trainSkipGram } from '../train';
import { scoreSyntheticVectors, type SyntheticCorpus } from './synthetic-corpus';

export interface TrainingMeasurement {
  /** Corpus tokens per second, excluding setup. */
  wordsPerSecond: number;
  /** The result of `scoreSyntheticVectors`. Absent if training exceeded `maxSeconds`. */
  quality?: number;
}

class TimeLimitError extends Error {}

/** Measures the speed and quality of training on a synthetic corpus. Stops after `maxSeconds`. */
export async function measureTraining(
  { text, vocabulary, size }: SyntheticCorpus,
  createBaseKernel: KernelFactory,
  maxSeconds = Infinity,
  { signal }: TaskOptions = {},
): Promise<TrainingMeasurement> {
  let [start, seconds, trainedTokens] = [0, 0, 0];
  try {
    const { model } = await trainSkipGram({
      text: { chunkCount: 1, readChunk: async () => text },
      lexiconSize: vocabulary.words.length,
      vocabulary,
      settings: { dim: size.dim, epochs: size.epochs, minCount: 1, seed: 1 },
      async createKernel(setup) {
        const kernel = await createBaseKernel(setup);
        // A driver may compile the shader only when it first runs.
        await kernel.train(Int32Array.of(LINE_BREAK), 0, 0);
        return {
          ...kernel,
          train(...batch) {
            start ||= performance.now();
            return kernel.train(...batch);
          },
        };
      },
      onTokens(tokenCount) {
        signal?.throwIfAborted();
        trainedTokens += tokenCount;
        seconds = (performance.now() - start) / 1000;
        if (seconds > maxSeconds) throw new TimeLimitError();
      },
    });
    return { wordsPerSecond: trainedTokens / seconds, quality: scoreSyntheticVectors(model.vectors) };
  } catch (error) {
    if (error instanceof TimeLimitError) return { wordsPerSecond: trainedTokens / seconds };
    throw error;
  }
}
