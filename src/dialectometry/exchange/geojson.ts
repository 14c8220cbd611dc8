import { computeDistanceKm, findLocatedVarieties, toPosition, type Coordinates } from '../geography/coordinates';
import type { SimilarityLink } from '../geography/links';

/** Splits the line where it crosses the antimeridian, as RFC 7946 recommends. */
function createLineGeometry(a: Coordinates, b: Coordinates): object {
  if (Math.abs(a.longitude - b.longitude) <= 180) return { type: 'LineString', coordinates: [a, b].map(toPosition) };
  const antimeridian = 180 * Math.sign(a.longitude);
  const fraction = (antimeridian - a.longitude) / (b.longitude + 2 * antimeridian - a.longitude) || 0;
  const latitude = a.latitude + fraction * (b.latitude - a.latitude);
  const coordinates = [
    [toPosition(a), [antimeridian, latitude]],
    [[-antimeridian, latitude], toPosition(b)],
  ];
  return { type: 'MultiLineString', coordinates };
}

/** Returns a FeatureCollection with a point for each variety that has `coordinates`, and a line for each of `links`. */
export function toGeoJson(names: string[], coordinates: (Coordinates | undefined)[], links: SimilarityLink[]): string {
  const points = findLocatedVarieties(coordinates).map((variety) => ({
    type: 'Feature',
    geometry: { type: 'Point', coordinates: toPosition(coordinates[variety]!) },
    properties: { name: names[variety] },
  }));
  const lines = links.map(({ a, b, ...properties }) => ({
    type: 'Feature',
    geometry: createLineGeometry(coordinates[a]!, coordinates[b]!),
    properties: {
      from: names[a],
      to: names[b],
      ...properties,
      kilometres: computeDistanceKm(coordinates[a]!, coordinates[b]!),
    },
  }));
  return JSON.stringify({ type: 'FeatureCollection', features: [...points, ...lines] });
}
