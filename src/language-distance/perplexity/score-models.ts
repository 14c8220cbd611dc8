import { runWithCpuFallback } from '../../compute/fallback';
import { openGpu, resolveBackend } from '../../compute/gpu';
import type { Backend, BackendOption, Runtime } from '../../compute/runtime';
import { WorkerPool } from '../../compute/worker-pool';
import { mapConcurrently } from '../../core/concurrency';
import { createMessage } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import { range, sum } from '../../numeric/statistics';
import { GpuNgramKernels } from './ngram/gpu';
import type { NgramModelSpec } from './ngram/smoothing';
import { trainAndScoreNgramModel } from './ngram/train-and-score';
import type { TrainTestSplit } from './split';

/** `surprisals[model][segment]` in bits, over the test segments of a `TrainTestSplit`. */
export type SurprisalMatrix = Float64Array[];

export interface ScoringOptions {
  runtime: Runtime<{ trainAndScoreNgramModel: typeof trainAndScoreNgramModel }>;
  backend: BackendOption;
}

/** In symbols counted or scored. Less work takes about as long as starting a thread or a GPU. */
const MIN_OFFLOAD_WORK_SIZE = 20_000_000;

/** Trains a model on `training` and returns its row of the `SurprisalMatrix`. */
type ModelScorer = (training: Uint32Array) => Promise<Float64Array>;

async function measureMilliseconds(work: () => Promise<unknown>): Promise<number> {
  const startTime = performance.now();
  await work();
  return performance.now() - startTime;
}

/**
 * Returns whether the GPU scores the model of `training` faster than `threadCount` CPU threads would, and false if the
 * GPU fails. An untimed first run compiles the shaders.
 */
export async function isGpuFaster(
  training: Uint32Array,
  scoreOnGpu: ModelScorer,
  scoreOnCpu: ModelScorer,
  threadCount: number,
): Promise<boolean> {
  const gpuMilliseconds = await scoreOnGpu(training)
    .then(() => measureMilliseconds(() => scoreOnGpu(training)))
    .catch(() => Infinity);
  return gpuMilliseconds < (await measureMilliseconds(() => scoreOnCpu(training))) / threadCount;
}

/**
 * Trains one model per entry of `training` and scores all segments of `test` with each. With `backend: 'auto'` it uses
 * the GPU only if that is faster, and after a GPU failure the CPU scores the remaining models.
 */
export async function scoreAllModels(
  { training, test }: TrainTestSplit,
  spec: NgramModelSpec,
  { runtime, backend: option }: ScoringOptions,
  task: TaskOptions = {},
): Promise<{ surprisals: SurprisalMatrix; backend: Backend }> {
  const surprisals: SurprisalMatrix = [];
  let completedCount = 0;
  const reportCompletedCount = (): void =>
    reportProgress(task, {
      label: createMessage('distance.progress.models'),
      detail: createMessage('distance.progress.modelCount', { completed: completedCount, total: training.length }),
      fraction: completedCount / training.length,
    });
  const scoreRemainingModels = async (score: ModelScorer, concurrency: number): Promise<void> => {
    const remainingModels = range(training.length).filter((model) => !surprisals[model]);
    await mapConcurrently(remainingModels, concurrency, async (model) => {
      surprisals[model] = await score(training[model]);
      completedCount++;
      reportCompletedCount();
    });
  };

  const workSize = sum(training.map(({ length }) => length * spec.order + test.symbols.length));
  const threadCount = Math.min(runtime.threadCount, training.length, Math.ceil(workSize / MIN_OFFLOAD_WORK_SIZE));
  const scoreOnCpu: ModelScorer = (symbols) => trainAndScoreNgramModel(symbols, test, spec);

  const runOnCpu = async (): Promise<Backend> => {
    const pool = threadCount > 1 ? new WorkerPool(runtime, threadCount) : undefined;
    const scoreInPool: ModelScorer | undefined =
      pool && ((symbols) => pool.run((api) => api.trainAndScoreNgramModel(symbols, test, spec)));
    try {
      await scoreRemainingModels(scoreInPool ?? scoreOnCpu, pool?.size ?? 1);
      return 'wasm';
    } finally {
      pool?.close();
    }
  };

  /** Returns `undefined`, having scored nothing, if `option` is `auto` and the CPU is faster. */
  const runOnGpu = async (): Promise<Backend | undefined> => {
    let kernels: GpuNgramKernels | undefined;
    const scoreOnGpu: ModelScorer = async (symbols) =>
      trainAndScoreNgramModel(symbols, test, spec, (kernels ??= new GpuNgramKernels(await openGpu())));
    const longestText = training.reduce((a, b) => (b.length > a.length ? b : a));
    try {
      if (option === 'auto' && !(await isGpuFaster(longestText, scoreOnGpu, scoreOnCpu, threadCount))) return undefined;
      await scoreRemainingModels(scoreOnGpu, 1);
      return 'webgpu';
    } finally {
      kernels?.close();
    }
  };

  reportCompletedCount();
  const isSmallJob = option === 'auto' && workSize <= MIN_OFFLOAD_WORK_SIZE;
  const initialBackend = isSmallJob ? 'wasm' : await resolveBackend(runtime, option);
  const backend = await runWithCpuFallback(
    (candidate) => (candidate === 'webgpu' ? runOnGpu() : runOnCpu()),
    { backend: initialBackend, option },
    task,
  );
  return { surprisals, backend: backend ?? (await runOnCpu()) };
}
