import type { Backend } from '../compute/runtime';
import { createMessage, type DisplayText } from '../core/message';
import { throttleProgress, type TaskOptions } from '../core/task';

/** A rate that is measured over less time is too noisy to report. */
const WARM_UP_MS = 250;

export interface TrainingProgressTracker {
  /** Records `tokenCount` trained tokens. Throws if the task's signal is aborted. */
  add(label: DisplayText, backend: Backend, tokenCount: number): void;
  /** Records tokens that an earlier run trained. They count towards the fraction, but not the rate. */
  skip(tokenCount: number): void;
}

/** Reports the fraction, rate and remaining time of training on `totalTokens`, summed over all epochs and models. */
export function createTrainingProgressTracker(totalTokens: number, task: TaskOptions): TrainingProgressTracker {
  const report = throttleProgress(task);
  let [timedTokens, untimedTokens] = [0, 0];
  let startTime: number | undefined;
  return {
    skip: (tokenCount) => void (untimedTokens += tokenCount),
    add(label, backend, tokenCount) {
      task.signal?.throwIfAborted();
      // Timing starts after the first batch, so that setup does not inflate the estimate.
      if (startTime === undefined) [startTime, untimedTokens] = [performance.now(), untimedTokens + tokenCount];
      else timedTokens += tokenCount;
      const elapsedMs = performance.now() - startTime;
      if (elapsedMs < WARM_UP_MS || timedTokens === 0) return;
      report(() => {
        const rate = (1000 * timedTokens) / elapsedMs;
        const remainingTokens = Math.max(0, totalTokens - timedTokens - untimedTokens);
        const detail = createMessage('training.rate', {
          backend: createMessage(`common.backend.${backend}`),
          rate: Number(rate.toPrecision(3)),
          remainingSeconds: remainingTokens / rate,
        });
        return { label, fraction: 1 - remainingTokens / totalTokens, detail };
      });
    },
  };
}
