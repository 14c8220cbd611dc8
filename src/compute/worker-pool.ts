import type { Remote } from 'comlink';
import type { Runtime, Thread } from './runtime';

/** A fixed number of workers with the same API. The owner must call `close`. */
export class WorkerPool<Api> {
  private readonly workers: { thread: Thread<Api>; pendingCount: number }[];

  /** Starts `size` workers, at least one. */
  constructor(
    runtime: Pick<Runtime<Api>, 'spawn'>,
    readonly size: number,
  ) {
    if (!(size >= 1)) throw new RangeError(`size must be at least 1, but is ${size}`);
    this.workers = Array.from({ length: size }, () => ({ thread: runtime.spawn(), pendingCount: 0 }));
  }

  /** Returns the API of worker `index`, for calls that depend on that worker's state. */
  getApi(index: number): Remote<Api> {
    return this.workers[index].thread.api;
  }

  /** Starts `job` at once, on the worker with the fewest pending jobs. Bound the calls with `core/concurrency`. */
  async run<Result>(job: (api: Remote<Api>) => Promise<Result>): Promise<Result> {
    const worker = this.workers.reduce((best, other) => (other.pendingCount < best.pendingCount ? other : best));
    worker.pendingCount++;
    try {
      return await job(worker.thread.api);
    } finally {
      worker.pendingCount--;
    }
  }

  /** Terminates all workers. Idempotent. */
  close(): void {
    for (const { thread } of this.workers) thread.close();
  }
}
