import { expect, test } from 'vitest';
import { findTopK } from '../../src/compute/find-top-k';
import { NeighbourIndex } from '../../src/compute/neighbour-index';
import { createMatrix, getRow, multiplyVector, normalizeRows } from '../../src/numeric/matrix';
import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';

const random = new Random(1);
const createUnitRows = (rows, columns) =>
  normalizeRows({ rows, columns, values: Float32Array.from({ length: rows * columns }, () => random.nextGaussian()) });
const [queries, targets] = [createUnitRows(300, 12), createUnitRows(90, 12)];

const TARGETS = [
  ['a matrix', targets],
  ['an index', new NeighbourIndex(targets)],
];

test.each(TARGETS)('a search in %s equals a full sort without the excluded rows', async (_, searched) => {
  const excludedRows = range(queries.rows).map((query) => [query % targets.rows, -1]);
  const expected = excludedRows.map(([excluded], query) =>
    [...multiplyVector(targets, getRow(queries, query)).entries()]
      .filter(([row]) => row !== excluded)
      .sort(([, a], [, b]) => b - a)
      .slice(0, 4)
      .map(([row, score]) => ({ row, score: expect.closeTo(score, 5) })),
  );
  expect(await findTopK(queries, searched, 4, { excludedRows })).toEqual(expected);
});

test.each(TARGETS)('a search in %s returns all rows if k exceeds their count', async (_, searched) => {
  const [matches] = await findTopK(createUnitRows(1, 12), searched, 1000);
  expect(matches.map(({ row }) => row).sort((a, b) => a - b)).toEqual(range(targets.rows));
});

test.each(TARGETS)('a search in %s rejects invalid arguments and an aborted signal', async (_, searched) => {
  await expect(findTopK(queries, searched, 0)).rejects.toThrow('k must be a positive integer, but is 0');
  await expect(findTopK(createMatrix(1, 5), searched, 1)).rejects.toThrow('queries have 5 columns');
  await expect(findTopK(queries, searched, 1, { signal: AbortSignal.abort(new Error('aborted')) })).rejects.toThrow(
    'aborted',
  );
});
