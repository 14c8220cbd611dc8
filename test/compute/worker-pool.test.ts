import { expect, test } from 'vitest';
import { WorkerPool } from '../../src/compute/worker-pool';

function createPool(size) {
  let workerCount = 0;
  const closedIds = [];
  function spawnWorker() {
    const id = workerCount++;
    return { api: { id }, close: () => closedIds.push(id) };
  }
  return { pool: new WorkerPool({ spawn: spawnWorker }, size), closedIds };
}

test('a job runs on the least loaded worker, and a failed job frees its worker', async () => {
  const { pool } = createPool(2);
  void pool.run(() => new Promise(() => {}));
  await expect(pool.run(({ id }) => Promise.reject(new Error(`worker ${id}`)))).rejects.toThrow('worker 1');
  expect(await pool.run(async ({ id }) => id)).toBe(1);
});

test('closing terminates every worker', () => {
  const { pool, closedIds } = createPool(3);
  pool.close();
  expect(closedIds).toEqual([0, 1, 2]);
});

test('an empty pool is rejected', () => {
  expect(() => createPool(0)).toThrow('size must be at least 1, but is 0');
});
