import type { Runtime } from '../../../compute/runtime';
import type { CorpusView } from '../../../corpus/lexicon';
import { CALIBRATION_SIZE } from '../../../embedding/calibration/calibration';
import { measureTraining } from '../../../embedding/calibration/measure-training';
import { createSyntheticCorpus, type SyntheticCorpusSize } from '../../../embedding/calibration/synthetic-corpus';
import { createKernelFactory } from '../../../embedding/kernels';
import type { BackendSelection } from '../../../embedding/select-backend';
import { canFitInWasm, estimateTokenCost, estimateTrainingBytes } from '../../../embedding/training-cost';
import { MAX_RANKED_WORDS } from '../../../lexical-change/ranking/ranking-features';
import { sum } from '../../../numeric/statistics';
import type { StudyContext } from '../../../pipeline/context';
import { selectEpochCount, type TimeSettings } from '../settings';
import { estimateModelSizes, type PeriodSummary } from './periods';
import { allocateThreads, computePeakModelBytes, estimateResidentBytes } from './thread-allocation';

// These constants were checked against `npm run bench -- scale`.
const ANALYSIS_BYTES_PER_WORD = 9000;
/** The cost of the stages after training, in tokens trained on one thread. */
const ANALYSIS_COST = { perToken: 0.15, perRankedWord: 50, perPeriod: 800_000 };
const THREAD_EFFICIENCY = 0.85;

const PROBE_SIZE: SyntheticCorpusSize = { words: 8192, tokens: 400_000, dim: 100, epochs: 1 };

type SizeSettings = Pick<TimeSettings, 'minCount' | 'dim'>;

/** In order of preference. Rare words are dropped before dimensions, since they cannot show a significant change. */
const REDUCED_SIZES: SizeSettings[] = [
  ...[10, 20].map((minCount) => ({ minCount, dim: Infinity })),
  { minCount: 20, dim: 100 },
  ...[20, 50, 100, 500].map((minCount) => ({ minCount, dim: 60 })),
];

export interface RunDescription {
  view: CorpusView;
  /** The usable periods. */
  periods: PeriodSummary[];
  settings: TimeSettings;
}

export interface MemoryEstimate {
  /** The peak memory use. */
  bytes: number;
  /** Smaller settings that fit in the memory budget. Absent if the run fits, and null if no settings would. */
  alternative?: (SizeSettings & { bytes: number }) | null;
}

export interface RunEstimate extends MemoryEstimate {
  seconds: number;
}

/** Estimates the peak memory of a run on the CPU, and compares it with `runtime.memoryBytes`. */
export function estimateMemory(runtime: Runtime, { view, periods, settings }: RunDescription): MemoryEstimate {
  const residentBytes = estimateResidentBytes(view.corpus);
  const target = { backend: 'wasm', deterministic: settings.repeatable } as const;
  function estimatePeakMemory({ minCount, dim }: SizeSettings): SizeSettings & { bytes: number; fits: boolean } {
    const sizes = estimateModelSizes(view.lexicon, periods, settings.minCount, minCount);
    const modelBytes = sizes.map(({ words }) => estimateTrainingBytes(words, dim));
    const concurrency = allocateThreads(runtime, target, modelBytes, residentBytes).length;
    const analysisBytes = ANALYSIS_BYTES_PER_WORD * Math.min(MAX_RANKED_WORDS, sizes[0].words);
    const bytes = residentBytes + Math.max(computePeakModelBytes(modelBytes, concurrency), analysisBytes);
    return { minCount, dim, bytes, fits: bytes <= runtime.memoryBytes && canFitInWasm(sizes[0].words, dim) };
  }
  const { bytes, fits } = estimatePeakMemory(settings);
  if (fits) return { bytes };
  const alternatives = REDUCED_SIZES.map(({ minCount, dim }) =>
    estimatePeakMemory({ minCount: Math.max(minCount, settings.minCount), dim: Math.min(dim, settings.dim) }),
  );
  return { bytes, alternative: alternatives.find(({ fits }) => fits) ?? null };
}

/** Returns the tokens trained per second on one CPU thread. Takes about half a second. */
export async function measureTrainingSpeed(runtime: StudyContext['runtime']): Promise<number> {
  const { wordsPerSecond } = await measureTraining(
    createSyntheticCorpus(PROBE_SIZE),
    createKernelFactory('wasm', { ...runtime, threadCount: 1 }),
  );
  return wordsPerSecond;
}

/**
 * Estimates the duration of a run with no stored stage. Adversarial alignment is excluded, since its number of steps is
 * unpredictable. `probeSpeed` is the result of `measureTrainingSpeed`.
 */
export function estimateSeconds(
  { threadCount }: Runtime,
  { view, periods, settings }: RunDescription,
  { backend, verdict }: BackendSelection,
  probeSpeed: number,
): number {
  const { dim, minCount, preset, repeatable } = settings;
  const sizes = estimateModelSizes(view.lexicon, periods, minCount);
  const tokenCount = sizes[0].tokens;
  const epochs = settings.epochs ?? selectEpochCount(tokenCount, preset);
  const trainingCost = sum(sizes.map(({ tokens, words }) => tokens * epochs * estimateTokenCost(words, dim)));
  // The global model is half of the work, so with one thread per model at most two threads stay busy.
  const effectiveThreads = Math.max(1, THREAD_EFFICIENCY * (repeatable ? Math.min(2, threadCount) : threadCount));
  const costPerSecond =
    backend === 'webgpu' && verdict?.webgpu
      ? verdict.webgpu.wordsPerSecond * estimateTokenCost(CALIBRATION_SIZE.words, CALIBRATION_SIZE.dim)
      : effectiveThreads * probeSpeed * estimateTokenCost(PROBE_SIZE.words, PROBE_SIZE.dim);
  const rankedWordCount = sum(sizes.map(({ words }) => Math.min(MAX_RANKED_WORDS, words)));
  const { perToken, perRankedWord, perPeriod } = ANALYSIS_COST;
  const analysisCost = perToken * tokenCount + perRankedWord * rankedWordCount + perPeriod * periods.length;
  return trainingCost / costPerSecond + analysisCost / probeSpeed;
}
