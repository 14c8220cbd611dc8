import { selectSubmatrix, type SquareMatrix } from '../language-distance/square-matrix';
import type { NamedMatrix } from './exchange/read-matrix';
import { computeDistanceMatrixKm, findLocatedVarieties, type NamedLocation } from './geography/coordinates';

/** Two distance matrices over the same varieties, as input to a Mantel test or a scatter plot. */
export interface PairedDistances {
  /** The varieties of the rows and columns of both matrices. */
  names: string[];
  /** The varieties that have no coordinates, or no row in the reference matrix. */
  omittedNames: string[];
  linguistic: SquareMatrix;
  other: SquareMatrix;
}

/** Pairs the rows `varieties` of `distance` with `other`, which has only those rows. */
function pairMatrices(
  samples: NamedLocation[],
  distance: SquareMatrix,
  varieties: number[],
  other: SquareMatrix,
): PairedDistances {
  return {
    names: varieties.map((index) => samples[index].name),
    omittedNames: samples.filter((_, index) => !varieties.includes(index)).map(({ name }) => name),
    linguistic: selectSubmatrix(distance, varieties),
    other,
  };
}

/** Pairs `distance`, which is in the order of `samples`, with their great-circle distances in kilometres. */
export function pairWithGeography({ samples }: { samples: NamedLocation[] }, distance: SquareMatrix): PairedDistances {
  const coordinates = samples.map(({ place }) => place);
  const located = findLocatedVarieties(coordinates);
  return pairMatrices(samples, distance, located, computeDistanceMatrixKm(located.map((index) => coordinates[index]!)));
}

/** Pairs `distance` with `reference`, if there is one. Rows of `reference` that name none of `samples` are dropped. */
export function pairWithReference(
  { samples, reference }: { samples: NamedLocation[]; reference?: NamedMatrix },
  distance: SquareMatrix,
): PairedDistances | undefined {
  if (!reference) return undefined;
  const varietyByRow = reference.names.map((rowName) => samples.findIndex(({ name }) => name === rowName));
  const matchedRows = [...varietyByRow.keys()].filter((row) => varietyByRow[row] >= 0);
  const varieties = matchedRows.map((row) => varietyByRow[row]);
  return pairMatrices(samples, distance, varieties, selectSubmatrix(reference.values, matchedRows));
}
