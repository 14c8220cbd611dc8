import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NeighbourIndex } from '../../src/compute/neighbour-index';
import { multiplyVector, normalizeRows, normalizeVector } from '../../src/numeric/matrix';
import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';

test('the quantized search equals brute force for single and grouped queries, including near ties', () => {
  fc.assert(
    fc.property(
      fc.oneof(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 90, max: 2000 })),
      fc.integer({ min: 1, max: 70 }),
      fc.constantFrom(0.01, 1, 100),
      fc.integer({ min: 1, max: 9 }),
      fc.nat(),
      (rows, columns, spread, count, seed) => {
        const random = new Random(seed);
        const values = Float32Array.from({ length: rows * columns }, () => 1 + spread * random.nextGaussian());
        const vectors = { rows, columns, values };
        const queries = range(count).map((row) => ({
          unit: normalizeVector(Float32Array.from({ length: columns }, () => random.nextGaussian())),
          excludedRows: [row],
        }));
        const units = normalizeRows(vectors);
        const expected = queries.map(({ unit }, excluded) =>
          [...multiplyVector(units, unit)]
            .filter((_, row) => row !== excluded)
            .sort((a, b) => b - a)
            .slice(0, 10)
            .map((cosine) => expect.closeTo(cosine, 5)),
        );
        const actual = new NeighbourIndex(vectors).search(queries, 10);
        expect(actual.map((matches) => matches.map(({ cosine }) => cosine))).toEqual(expected);
      },
    ),
  );
});
