import fc from 'fast-check';
import { expect, test } from 'vitest';
import { computeQuantile, computeRanks, computeSpearman, range } from '../../src/numeric/statistics';
import { selectTopIndices } from '../../src/numeric/top-k';

test('tied values share their mean rank', () => {
  expect([...computeRanks([30, 10, 20, 20])]).toEqual([4, 1, 2.5, 2.5]);
});

test('Spearman matches the rank-difference formula, and is undefined for a constant', () => {
  expect(computeSpearman([1, 2, 3, 4, 5], [2, 1, 4, 3, 50])).toBeCloseTo(1 - (6 * 4) / (5 * 24), 12);
  expect(computeSpearman([1, 2, 3], [7, 7, 7])).toBeUndefined();
});

test('quantiles interpolate', () => {
  expect(computeQuantile([40, 10, 20, 30], 0.25)).toBe(17.5);
});

test('selectTopIndices agrees with a full sort', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -9, max: 9 })), fc.integer({ min: 1, max: 6 }), (scores, k) => {
      const sorted = range(scores.length).sort((a, b) => scores[b] - scores[a]);
      expect(selectTopIndices(scores, k)).toEqual(sorted.slice(0, k));
    }),
  );
});
