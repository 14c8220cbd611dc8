import type { Remote } from 'comlink';
import ServiceHost from '../../../workers/service-host?worker';
import type { Thread } from '../../compute/runtime';
import type { StudyKind } from '../../studies/kinds';
import { callMethod, createMethodProxy, isTaskOptions } from '../worker-rpc';
import { createWebThread } from './web-thread';

/** The APIs that `workers/service-host.ts` offers. A study's name ends in its id. */
export type ServiceName = 'repository' | 'preview' | 'check' | `study/${StudyKind}/${string}`;

/**
 * Owns the worker of one service. The worker starts with the first call, and again after it was terminated or crashed.
 * Aborting the `signal` of a call's `TaskOptions` terminates it, which cancels every pending call.
 */
export class WorkerClient<Api> {
  readonly api: Remote<Api> = createMethodProxy((method, args) => this.call(method, args));
  private thread?: Thread<Api>;

  constructor(
    private readonly service: ServiceName,
    private readonly onTerminate?: () => void,
  ) {}

  /** Cancels all work at once. Completed stages are already stored, so a later call resumes from them. */
  terminate(): void {
    this.thread?.close();
    this.thread = undefined;
    this.onTerminate?.();
  }

  private async call(method: string, args: unknown[]): Promise<unknown> {
    const signal = args.find(isTaskOptions)?.signal;
    signal?.throwIfAborted();
    const terminate = (): void => this.terminate();
    signal?.addEventListener('abort', terminate);
    try {
      return await callMethod((this.thread ??= this.startThread()).api, method, args);
    } finally {
      signal?.removeEventListener('abort', terminate);
    }
  }

  private startThread(): Thread<Api> {
    const worker = new ServiceHost({ name: this.service });
    // This listener precedes the one that rejects pending calls, so a caller that retries gets a new worker.
    worker.addEventListener('error', () => {
      worker.terminate();
      this.thread = undefined;
    });
    return createWebThread<Api>(worker);
  }
}
