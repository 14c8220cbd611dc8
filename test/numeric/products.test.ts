import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRowAccumulator, createRowSummer, multiply } from '../../src/numeric/products';
import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';

const random = new Random(1);
const createRandomMatrix = (rows, columns) => ({
  rows,
  columns,
  values: Float32Array.from({ length: rows * columns }, () => random.nextInt(9) - 4),
});

test('products of any shape equal the naive algorithm', () => {
  const arbitrarySize = (max) => fc.integer({ min: 1, max });
  fc.assert(
    fc.property(arbitrarySize(140), arbitrarySize(9), arbitrarySize(20), (rows, depth, columns) => {
      const [a, b] = [createRandomMatrix(rows, depth), createRandomMatrix(depth, columns)];
      const computeCell = (row, column) =>
        range(depth).reduce((sum, k) => sum + a.values[row * depth + k] * b.values[k * columns + column], 0);
      expect([...multiply(a, b).values]).toEqual(
        range(rows).flatMap((row) => range(columns).map((column) => computeCell(row, column))),
      );
    }),
    { numRuns: 40 },
  );
});

test('rows are summed with their weights', () => {
  const sum = createRowSummer({ rows: 2, columns: 3, values: Float32Array.of(1, 2, 3, 10, 20, 30) }, 3);
  expect([...sum(Int32Array.of(1, 0, 1), Float32Array.of(1, 2, 0.5))]).toEqual([17, 34, 51]);
});

test.each([1, 4, 7])('a term of %i columns is added to its row and no other', (columns) => {
  const { sums, term, add } = createRowAccumulator(3, columns);
  term.set(range(columns).map((column) => column + 1));
  add(1, 2);
  add(1, 0.5);
  expect([...sums.values]).toEqual(
    [0, 2.5, 0].flatMap((weight) => range(columns).map((column) => weight * (column + 1))),
  );
});
