import { untrack } from 'svelte';
import { CancellationError, getErrorText, isInputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import type { Progress, TaskOptions } from '../../core/task';
import { t } from '../../i18n';

export function isCancellation(error: unknown): boolean {
  return error instanceof CancellationError;
}

/** Returns the translated text of `error`. Any error but an `InputError` is also logged. */
export function describeError(error: unknown): string {
  if (isInputError(error)) return error.message;
  console.error(error);
  return t('common.unexpected', { cause: getErrorText(error) });
}

let runningTaskCount = $state(0);

/** The progress and error of one long-running call, for `TaskStatus` to show. */
export class Task {
  progress = $state.raw<Progress>();
  error = $state<string>();
  private controller?: AbortController;

  /** Not a `$derived`, which would stop updating when the effect that created the task is destroyed. */
  get running(): boolean {
    return this.progress !== undefined;
  }

  /** While this is true, nothing may reload the page. */
  static get anyRunning(): boolean {
    return runningTaskCount > 0;
  }

  /** Returns the result of `work`, or undefined if it failed or was cancelled. Pass `options` on to the worker. */
  async run<Result>(work: (options: TaskOptions) => Promise<Result>): Promise<Result | undefined> {
    const controller = (this.controller = new AbortController());
    const isCurrent = (): boolean => this.controller === controller;
    this.error = undefined;
    this.progress = { label: createMessage('common.loading') };
    untrack(() => runningTaskCount++);
    try {
      // Progress has its own message channel, so a report can arrive after the result.
      const onProgress = (progress: Progress): void => void (isCurrent() && (this.progress = progress));
      return await work({ signal: controller.signal, onProgress });
    } catch (error) {
      if (!isCancellation(error) && isCurrent()) this.error = describeError(error);
      return undefined;
    } finally {
      runningTaskCount--;
      if (isCurrent()) this.progress = this.controller = undefined;
    }
  }

  /** Aborts the signal of the latest `run`. */
  cancel(): void {
    this.controller?.abort(new CancellationError());
  }
}
