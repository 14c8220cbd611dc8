// What the browser and Node add to comlink: errors keep their codes, progress crosses threads, and no call hangs.
import { proxy, transferHandlers, type Remote } from 'comlink';
import { CodedError, InputError } from '../core/errors';
import type { Message } from '../core/message';
import type { TaskOptions } from '../core/task';

export function isTaskOptions(value: unknown): value is TaskOptions {
  const { signal, onProgress } = (typeof value === 'object' ? (value ?? {}) : {}) as TaskOptions;
  return signal instanceof AbortSignal || typeof onProgress === 'function';
}

const proxyHandler = transferHandlers.get('proxy')!;
const throwHandler = transferHandlers.get('throw')!;

// A signal cannot be sent. `WorkerClient` terminates the worker instead, which also stops synchronous work.
transferHandlers.set('task', {
  canHandle: isTaskOptions,
  serialize: ({ onProgress }: TaskOptions) => (onProgress ? proxyHandler.serialize(proxy(onProgress)) : [null, []]),
  deserialize: (port) => (port ? { onProgress: proxyHandler.deserialize(port) } : {}),
});

transferHandlers.set('throw', {
  canHandle: throwHandler.canHandle,
  serialize(thrown: { value: unknown }) {
    const { value } = thrown;
    if (!(value instanceof CodedError)) return throwHandler.serialize(thrown);
    return [{ detail: value.detail, isInputError: value instanceof InputError }, []];
  },
  deserialize(serialized: { detail?: Message; isInputError?: boolean }) {
    const { detail, isInputError } = serialized;
    if (!detail) return throwHandler.deserialize(serialized);
    throw new (isInputError ? InputError : CodedError)(detail.code as 'common.cancel', detail.params);
  },
});

/** Returns an object whose every method calls `call` with the method's name and arguments. */
export function createMethodProxy<Api>(call: (method: string, args: unknown[]) => Promise<unknown>): Remote<Api> {
  // Without a `then`, the proxy can be the value of a promise.
  const get = (_: object, method: string): unknown =>
    method === 'then' ? undefined : (...args: unknown[]) => call(method, args);
  return new Proxy({}, { get }) as Remote<Api>;
}

export function callMethod(api: unknown, method: string, args: unknown[]): Promise<unknown> {
  return (api as Record<string, (...args: unknown[]) => Promise<unknown>>)[method](...args);
}

/** Calls on a terminated worker never settle. After `fail`, pending and later calls of `api` reject with its `reason`. */
export function guardRemote<Api>(remote: Remote<Api>): { api: Remote<Api>; fail(reason: Error): void } {
  const pendingRejections = new Set<(reason: Error) => void>();
  let failure: Error | undefined;
  return {
    api: createMethodProxy(
      (method, args) =>
        new Promise((resolve, reject) => {
          if (failure) return reject(failure);
          pendingRejections.add(reject);
          callMethod(remote, method, args)
            .then(resolve, reject)
            .finally(() => pendingRejections.delete(reject));
        }),
    ),
    fail(reason) {
      failure = reason;
      for (const reject of pendingRejections) reject(reason);
    },
  };
}
