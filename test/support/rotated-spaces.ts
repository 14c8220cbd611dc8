import { standardizeVectors } from '../../src/alignment/anchors';
import { computeNearestOrthogonal } from '../../src/numeric/decompositions';
import { multiply } from '../../src/numeric/products';
import { Random } from '../../src/numeric/random';
import { range } from '../../src/numeric/statistics';

export const [WORD_COUNT, DIMENSIONS] = [800, 16];
const random = new Random(3);
const generateMatrix = (rows, getValue) => ({
  rows,
  columns: DIMENSIONS,
  values: Float32Array.from({ length: rows * DIMENSIONS }, (_, index) => getValue(index % DIMENSIONS)),
});
// The columns are skewed and have unequal variances, like those of word vectors.
export const source = standardizeVectors(
  generateMatrix(WORD_COUNT, (column) => random.nextGaussian() ** 2 / (2 + column)),
);
export const rotation = computeNearestOrthogonal(generateMatrix(DIMENSIONS, () => random.nextGaussian()));
export const rotatedSource = multiply(source, rotation);
export const target = standardizeVectors({
  ...rotatedSource,
  values: rotatedSource.values.map((value) => value + 0.02 * random.nextGaussian()),
});
export const pairs = range(WORD_COUNT).map((row) => [row, row]);
