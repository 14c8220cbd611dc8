import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatVecLines } from '../../src/embedding/vector-files/write-text';

const formatValues = (...values) => [
  ...formatVecLines({
    words: ['ışık'],
    vectors: { rows: 1, columns: values.length, values: Float32Array.from(values) },
  }),
];

test('values have five decimals at most, and no trailing zeros or negative zero', () => {
  expect(formatValues(0, -1e-7, 0.00001, -0.5, 12.0625, 0.999996, -100)).toEqual([
    '1 7\n',
    'ışık 0 0 0.00001 -0.5 12.0625 1 -100\n',
  ]);
});

test('any value reads back to within half of the last decimal', () => {
  fc.assert(
    fc.property(fc.float({ min: -1e6, max: 1e6, noNaN: true }), (value) => {
      expect(Math.abs(Number(formatValues(value)[1].split(' ')[1]) - value)).toBeLessThan(0.501e-5);
    }),
  );
});
