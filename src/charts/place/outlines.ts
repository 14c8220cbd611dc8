import type { FeatureCollection, MultiPolygon, Polygon, Position } from 'geojson';
import { feature } from 'topojson-client';

/**
 * Shifts the negative longitudes of a ring that crosses the antimeridian by 360°, so that it is contiguous on a flat
 * map.
 */
function toContiguousRing(ring: Position[]): Position[] {
  const crossesAntimeridian = ring.some(
    ([longitude], index) => index > 0 && Math.abs(longitude - ring[index - 1][0]) > 180,
  );
  return crossesAntimeridian
    ? ring.map(([longitude, latitude]) => [longitude < 0 ? longitude + 360 : longitude, latitude])
    : ring;
}

/** Converts the text of a `world-atlas` TopoJSON file to GeoJSON, without Antarctica. */
export function parseCountryOutlines(topoJson: string): FeatureCollection<MultiPolygon> {
  const topology = JSON.parse(topoJson);
  const countries = feature(topology, topology.objects.countries) as unknown as FeatureCollection<
    Polygon | MultiPolygon
  >;
  const features = countries.features
    .filter(({ properties }) => properties?.name !== 'Antarctica')
    .map(({ geometry, ...country }) => {
      const polygons = geometry.type === 'Polygon' ? [geometry.coordinates] : geometry.coordinates;
      const coordinates = polygons.map((rings) => rings.map(toContiguousRing));
      return { ...country, geometry: { type: 'MultiPolygon' as const, coordinates } };
    });
  return { type: 'FeatureCollection', features };
}
