import { getUpperTriangle, listPairs, type SquareMatrix } from '../../language-distance/square-matrix';
import type { Coordinates } from './coordinates';

export interface SimilarityLink {
  a: number;
  b: number;
  distance: number;
  /** Linear in `distance`: 100 at the minimum over all pairs, and 0 at the maximum. */
  similarity: number;
  /** The number of band thresholds that `similarity` reaches. */
  band: number;
}

export const DEFAULT_BAND_THRESHOLDS = [25, 50, 75];

/** Returns a link for each pair of varieties that have `coordinates`, in ascending order of similarity. */
export function computeSimilarityLinks(
  distance: SquareMatrix,
  coordinates: (Coordinates | undefined)[],
  bandThresholds: number[],
): SimilarityLink[] {
  const values = getUpperTriangle(distance).sort((a, b) => a - b);
  const [minDistance, maxDistance] = [values[0], values[values.length - 1]];
  return listPairs(distance.length)
    .filter(([a, b]) => coordinates[a] && coordinates[b])
    .map(([a, b]) => {
      const similarity =
        maxDistance > minDistance ? 100 * ((maxDistance - distance[a][b]) / (maxDistance - minDistance)) : 100;
      return {
        a,
        b,
        distance: distance[a][b],
        similarity,
        band: bandThresholds.filter((threshold) => similarity >= threshold).length,
      };
    })
    .sort((first, second) => first.similarity - second.similarity);
}
