import { createSymmetricMatrix, getUpperTriangle, type SquareMatrix } from '../language-distance/square-matrix';
import { Random } from '../numeric/random';
import { computePearson, computeRanks, computeSpearman, range } from '../numeric/statistics';

export interface MantelResult {
  pearson: number;
  spearman: number;
  /** The one-sided p-value of `spearman`. */
  p: number;
  permutations: number;
}

function toRankMatrix(matrix: SquareMatrix): SquareMatrix {
  const ranks = computeRanks(getUpperTriangle(matrix));
  let pairIndex = 0;
  return createSymmetricMatrix(matrix.length, () => ranks[pairIndex++]);
}

/**
 * The Mantel test (Mantel 1967) of a positive correlation between two symmetric matrices. It permutes varieties,
 * because pairs that share a variety are not independent. Returns `undefined` if the distances of either matrix are
 * constant.
 */
export function computeMantelTest(first: SquareMatrix, second: SquareMatrix, seed: number): MantelResult | undefined {
  const pearson = computePearson(getUpperTriangle(first), getUpperTriangle(second));
  const spearman = computeSpearman(getUpperTriangle(first), getUpperTriangle(second));
  if (pearson === undefined || spearman === undefined) return undefined;

  const [firstRanks, secondRanks] = [toRankMatrix(first), toRankMatrix(second)];
  // A permutation changes neither mean nor variance, so the correlation is monotonic in the sum of products.
  const sumRankProducts = (permutation: number[]): number => {
    let total = 0;
    for (let a = 0; a < permutation.length; a++) {
      const [firstRow, secondRow] = [firstRanks[a], secondRanks[permutation[a]]];
      for (let b = 0; b < a; b++) total += firstRow[b] * secondRow[permutation[b]];
    }
    return total;
  };
  const permutation = range(first.length);
  const observed = sumRankProducts(permutation);
  const permutations = first.length > 100 ? 999 : 9999;
  const random = new Random(seed);
  const exceedanceCount = range(permutations).filter(
    () => sumRankProducts(random.shuffle(permutation)) >= observed,
  ).length;
  return { pearson, spearman, p: (exceedanceCount + 1) / (permutations + 1), permutations };
}
