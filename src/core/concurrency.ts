import PQueue from 'p-queue';
import { CodedError } from './errors';

/** Runs at most `concurrency` jobs at once, with backpressure on the producer. No job starts after one has failed. */
export class BoundedQueue {
  private readonly queue: PQueue;
  private failure?: { error: unknown };

  constructor(concurrency: number) {
    this.queue = new PQueue({ concurrency });
  }

  /** Resolves once `job` has started. Rejects with the error of an earlier job. */
  async add(job: () => Promise<unknown>): Promise<void> {
    void this.queue.add(async () => {
      try {
        if (!this.failure) await job();
      } catch (error) {
        this.failure ??= { error };
      }
    });
    await this.queue.onEmpty();
    if (this.failure) throw this.failure.error;
  }

  /** Resolves once no job is running, whether or not one has failed. */
  waitUntilIdle(): Promise<void> {
    return this.queue.onIdle();
  }

  /** Resolves once every job has succeeded. Rejects with the first error, once no job is running. */
  async drain(): Promise<void> {
    await this.waitUntilIdle();
    if (this.failure) throw this.failure.error;
  }
}

/**
 * Maps `items` with at most `concurrency` calls of `mapper` at once, started in order. Returns the results in the order
 * of `items`. After a failure it waits for the running calls, and rejects with the first error.
 */
export async function mapConcurrently<Item, Result>(
  items: readonly Item[],
  concurrency: number,
  mapper: (item: Item, index: number) => Promise<Result>,
): Promise<Result[]> {
  const queue = new BoundedQueue(concurrency);
  const results = new Array<Result>(items.length);
  try {
    for (const [index, item] of items.entries()) {
      await queue.add(async () => (results[index] = await mapper(item, index)));
    }
  } finally {
    await queue.drain();
  }
  return results;
}

/** Rejects if `work` has not settled after `seconds`. A call on a GPU that hangs never settles. */
export function runWithTimeout<Result>(work: Promise<Result>, seconds: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new CodedError('gpu.timeout', { seconds: Math.round(seconds) })),
      1000 * seconds,
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
