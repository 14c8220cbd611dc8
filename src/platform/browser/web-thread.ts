import { wrap } from 'comlink';
import type { Thread } from '../../compute/runtime';
import { CancellationError, CodedError } from '../../core/errors';
import { guardRemote } from '../worker-rpc';

/** Wraps `worker`. Closing the thread terminates it at once and rejects its pending calls with a `CancellationError`. */
export function createWebThread<Api>(worker: Worker): Thread<Api> {
  const { api, fail } = guardRemote(wrap<Api>(worker));
  worker.addEventListener('error', (event) => {
    // Otherwise the error would be raised again in the worker that started this one, and end that too.
    event.preventDefault();
    fail(event.message ? new Error(event.message) : new CodedError('common.workerCrashed'));
  });
  return {
    api,
    close() {
      worker.terminate();
      fail(new CancellationError());
    },
  };
}
