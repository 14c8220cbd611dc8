import { createSymmetricMatrix, type SquareMatrix } from '../../language-distance/square-matrix';

/** In decimal degrees; north and east are positive. */
export interface Coordinates {
  latitude: number;
  longitude: number;
}

/** A variety and its coordinates, if they are known. `place` is the stored field name. */
export interface NamedLocation {
  name: string;
  place?: Coordinates;
}

const EARTH_RADIUS_KM = 6371.0088;
const RADIANS_PER_DEGREE = Math.PI / 180;

/** Returns the great-circle distance between `a` and `b`, by the haversine formula. */
export function computeDistanceKm(a: Coordinates, b: Coordinates): number {
  const haversine = (degrees: number): number => Math.sin((degrees * RADIANS_PER_DEGREE) / 2) ** 2;
  const cosineProduct = Math.cos(a.latitude * RADIANS_PER_DEGREE) * Math.cos(b.latitude * RADIANS_PER_DEGREE);
  const angleHaversine = haversine(a.latitude - b.latitude) + cosineProduct * haversine(a.longitude - b.longitude);
  return 2 * EARTH_RADIUS_KM * Math.asin(Math.min(1, Math.sqrt(angleHaversine)));
}

export function computeDistanceMatrixKm(coordinates: Coordinates[]): SquareMatrix {
  return createSymmetricMatrix(coordinates.length, (a, b) => computeDistanceKm(coordinates[a], coordinates[b]));
}

/** Returns the indices of the defined entries of `coordinates`. */
export function findLocatedVarieties(coordinates: (Coordinates | undefined)[]): number[] {
  return [...coordinates.keys()].filter((variety) => coordinates[variety]);
}

/** Returns `[longitude, latitude]`, the order of GeoJSON and ECharts. */
export function toPosition({ longitude, latitude }: Coordinates): number[] {
  return [longitude, latitude];
}
