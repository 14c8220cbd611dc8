import { CancellationError, getErrorText } from '../core/errors';
import { createMessage } from '../core/message';
import { reportProgress, type TaskOptions } from '../core/task';
import type { Backend, BackendOption } from './runtime';

export interface FallbackOptions {
  /** The backend to try first. */
  backend: Backend;
  /** The user's setting, from which `backend` was selected. */
  option: BackendOption;
  /** Whether the work resumes from stored checkpoints. Such work falls back even if `option` is `webgpu`. */
  hasCheckpoints?: boolean;
}

/**
 * Calls `run(backend)`. If it fails on the GPU, reports the cause through `task` and calls `run('wasm')`, unless the
 * user requested `webgpu` for work without checkpoints. A CPU failure or a cancellation is always rethrown.
 */
export async function runWithCpuFallback<Result>(
  run: (backend: Backend) => Promise<Result>,
  { backend, option, hasCheckpoints = false }: FallbackOptions,
  task: TaskOptions = {},
): Promise<Result> {
  if (backend === 'wasm' || (option === 'webgpu' && !hasCheckpoints)) return run(backend);
  try {
    return await run(backend);
  } catch (error) {
    if (error instanceof CancellationError) throw error;
    reportProgress(task, { label: createMessage('gpu.fallback', { cause: getErrorText(error) }) });
    // The next progress report replaces the one above, so the log keeps the cause.
    console.warn(error);
    return run('wasm');
  }
}
