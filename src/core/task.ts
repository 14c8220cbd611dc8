import type { DisplayText } from './message';

export interface Progress {
  /** The current step. */
  label: DisplayText;
  /** The completed fraction of the step, from 0 to 1, if it is known. */
  fraction?: number;
  detail?: DisplayText;
}

/** Controls a long-running call. */
export interface TaskOptions<Report extends Progress = Progress> {
  /** Aborting it rejects the call with the signal's reason. Completed stages stay in the store. */
  signal?: AbortSignal;
  onProgress?: (progress: Report) => void;
}

/** Passes `progress` to `task.onProgress`. Throws if `task.signal` is aborted, so every report is a cancellation point. */
export function reportProgress<Report extends Progress>(task: TaskOptions<Report>, progress: Report): void {
  task.signal?.throwIfAborted();
  task.onProgress?.(progress);
}

const REPORT_INTERVAL_MS = 200;

/**
 * Returns a `reportProgress` for hot loops. It checks `task.signal` on every call, but evaluates and reports
 * `getProgress` only on the first call and then at most once per `intervalMs`.
 */
export function throttleProgress<Report extends Progress>(
  task: TaskOptions<Report>,
  intervalMs = REPORT_INTERVAL_MS,
): (getProgress: () => Report) => void {
  let lastReportTime = -Infinity;
  return (getProgress) => {
    task.signal?.throwIfAborted();
    const now = performance.now();
    if (now - lastReportTime < intervalMs) return;
    lastReportTime = now;
    task.onProgress?.(getProgress());
  };
}
