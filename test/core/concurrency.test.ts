import { setImmediate as waitOneTurn } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoundedQueue, mapConcurrently } from '../../src/core/concurrency';

test('results are in input order, and the number of running jobs reaches but never exceeds the limit', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.integer({ min: 1, max: 4 })),
      fc.integer({ min: 1, max: 5 }),
      async (turnCounts, limit) => {
        let [runningCount, maxRunningCount] = [0, 0];
        const results = await mapConcurrently(turnCounts, limit, async (turnCount, index) => {
          maxRunningCount = Math.max(maxRunningCount, ++runningCount);
          for (let turn = 0; turn < turnCount; turn++) await waitOneTurn();
          runningCount--;
          return index;
        });
        expect(results).toEqual([...turnCounts.keys()]);
        expect(maxRunningCount).toBe(Math.min(limit, turnCounts.length));
      },
    ),
  );
});

test('after a failure no job starts, and the error is thrown once the running jobs have ended', async () => {
  const events = [];
  const mapping = mapConcurrently([0, 1, 2, 3], 2, async (item) => {
    events.push(`start ${item}`);
    for (let turn = 0; turn <= 3 * item; turn++) await waitOneTurn();
    if (item === 0) throw new Error('failed');
    events.push(`end ${item}`);
  });
  await expect(mapping).rejects.toThrow('failed');
  expect(events).toEqual(['start 0', 'start 1', 'end 1']);
});

test('a producer waits until its job has started', async () => {
  const queue = new BoundedQueue(1);
  let hasFirstEnded = false;
  await queue.add(() => waitOneTurn().then(() => (hasFirstEnded = true)));
  expect(hasFirstEnded).toBe(false);
  await queue.add(async () => {});
  expect(hasFirstEnded).toBe(true);
});
