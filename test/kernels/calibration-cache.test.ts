import { expect, test } from 'vitest';
import { calibrationCache, clearCalibrationCache } from '../../src/platform/browser/calibration-cache';

test('updates are serialised, receive the previous value, and persist until cleared', async () => {
  const increment = () => calibrationCache.update('count', async (previous = 0) => previous + 1);
  expect(await Promise.all([increment(), increment()])).toEqual([1, 2]);
  expect(await calibrationCache.get('count')).toBe(2);
  await clearCalibrationCache();
  expect(await calibrationCache.get('count')).toBeUndefined();
});
