import type { GeoComponentOption, ScatterSeriesOption } from 'echarts';
import {
  computeDistanceKm,
  toPosition,
  type Coordinates,
  type NamedLocation,
} from '../../dialectometry/geography/coordinates';
import type { SimilarityLink } from '../../dialectometry/geography/links';
import { formatNumber, formatPercent, t } from '../../i18n';
import { range } from '../../numeric/statistics';
import { createPairColumns } from '../../studies/place/exports';
import type { Figure, Size } from '../figure';
import { computeLabelPlacement } from '../label-placement';
import { createPointLabel, formatTooltipLines, getItemTooltip } from '../labels';
import type { ChartTheme } from '../theme';
import {
  computeExtents,
  createCenteredExtent,
  getExtentLength,
  getMidpoint,
  projectToPixels,
  type Extent,
} from '../viewport';

/** The name under which the page registers the country outlines with ECharts. */
export const WORLD_MAP_NAME = 'world';
export const MAX_DRAWN_LINKS = 1500;

/** The user's pan and zoom. It is read on every render, so that it persists when the data changes. */
export interface MapViewport {
  center?: [number, number];
  zoom?: number;
  /** The north-west and south-east corners at `zoom` 1. If absent, they are computed from the coordinates. */
  boundingCoords?: number[][];
  aspectScale?: number;
}

/** The longitude and latitude `extents`, and the ratio of the width of a degree to its height. */
interface Region {
  extents: Extent[];
  aspectScale: number;
}

const INHABITED_WORLD: Region = {
  extents: [
    { min: -180, max: 185 },
    { min: -55, max: 75 },
  ],
  aspectScale: 0.9,
};
const NO_MARGINS = { left: 0, right: 0, top: 0, bottom: 0 };

/**
 * Returns the viewport's region if it has one, else the padded bounding box of two or more `coordinates`, else the
 * world.
 */
function computeRegion(coordinates: Coordinates[], { boundingCoords, aspectScale }: MapViewport): Region {
  if (boundingCoords && aspectScale) return { extents: computeExtents(boundingCoords), aspectScale };
  if (coordinates.length < 2) return INHABITED_WORLD;
  const extents = computeExtents(coordinates.map(toPosition)).map((extent) =>
    createCenteredExtent(getMidpoint(extent), Math.max(0.5, 0.56 * getExtentLength(extent))),
  );
  return { extents, aspectScale: Math.max(0.5, Math.cos((getMidpoint(extents[1]) * Math.PI) / 180)) };
}

function createGeoOption(
  theme: ChartTheme,
  { extents: [x, y], aspectScale }: Region,
  { center, zoom = 1 }: MapViewport,
): GeoComponentOption {
  return {
    map: WORLD_MAP_NAME,
    boundingCoords: [
      [x.min, y.max],
      [x.max, y.min],
    ],
    aspectScale,
    center,
    zoom,
    ...NO_MARGINS,
    roam: true,
    // By default only the part of the chart inside `boundingCoords` responds.
    roamTrigger: 'global',
    preserveAspect: true,
    silent: true,
    itemStyle: { areaColor: theme.line, borderColor: theme.background, borderWidth: 0.8 },
  };
}

interface Marker {
  name: string;
  /** The index of the variety. */
  index: number;
  value: number[];
  tip: string;
}

const MARKER_SERIES = { type: 'scatter', coordinateSystem: 'geo', z: 5 } as const;

function createMarkers(varieties: NamedLocation[], isIncluded: (index: number) => boolean = () => true): Marker[] {
  return varieties.flatMap(({ name, place }, index) =>
    place && isIncluded(index) ? { name, index, value: toPosition(place), tip: formatTooltipLines(name) } : [],
  );
}

function createLabelledMarkerSeries(
  markers: Marker[],
  region: Region,
  { center, zoom = 1 }: MapViewport,
  size: Size,
): ScatterSeriesOption {
  const scales = [region.aspectScale, 1];
  const extents = region.extents.map((extent, axis) =>
    createCenteredExtent(
      scales[axis] * (center?.[axis] ?? getMidpoint(extent)),
      (scales[axis] * getExtentLength(extent)) / (2 * zoom),
    ),
  );
  const points = markers.map(({ value }) => value.map((degrees, axis) => scales[axis] * degrees));
  const names = markers.map(({ name }) => name);
  const labels = computeLabelPlacement(
    names,
    projectToPixels(points, { extents, margins: NO_MARGINS, preservesAspectRatio: true }, size),
    size,
  );
  return {
    ...MARKER_SERIES,
    labelLayout: labels.createLayout(),
    data: markers.map((marker, index) => ({ ...marker, ...labels.itemOptions[index] })),
  };
}

export function formatBandLabels(bandThresholds: number[]): string[] {
  const bounds = [0, ...bandThresholds, 100];
  return range(bandThresholds.length + 1).map((band) =>
    t('place.map.band', { from: bounds[band], to: bounds[band + 1] }),
  );
}

/**
 * Returns a map of the last `MAX_DRAWN_LINKS` of `links`, which are in ascending order of similarity, coloured by band.
 */
export function createLinkMapFigure(
  varieties: NamedLocation[],
  links: SimilarityLink[],
  bandThresholds: number[],
  viewport: MapViewport,
): Figure {
  const region = computeRegion(
    varieties.flatMap(({ place }) => place ?? []),
    viewport,
  );
  const getEndpoints = ({ a, b }: SimilarityLink): [Coordinates, Coordinates] => [
    varieties[a].place!,
    varieties[b].place!,
  ];
  const getNames = ({ a, b }: SimilarityLink): string[] => [varieties[a].name, varieties[b].name];
  const drawnLinks = links.slice(-MAX_DRAWN_LINKS);
  const labels = formatBandLabels(bandThresholds);
  return {
    title: t('place.map.title'),
    table: {
      columns: [
        ...createPairColumns(),
        { label: t('place.map.similarity'), decimals: 0 },
        { label: t('place.correlation.kilometres'), decimals: 0 },
      ],
      rows: links
        .toReversed()
        .map((link) => [...getNames(link), link.similarity, computeDistanceKm(...getEndpoints(link))]),
    },
    createOption: (theme, size) => ({
      geo: createGeoOption(theme, region, viewport),
      tooltip: { formatter: getItemTooltip },
      legend: {
        left: 8,
        bottom: 8,
        selectedMode: false,
        icon: 'rect',
        itemHeight: 4,
        backgroundColor: theme.background,
        padding: 8,
      },
      series: [
        ...labels.map((name, band) => {
          const strength = (band + 1) / labels.length;
          const color = theme.categoricalPalette[[1, 0, 2, 4, 3, 7][bandThresholds.length - band]];
          return {
            type: 'lines' as const,
            name,
            z: 2 + strength,
            itemStyle: { color },
            lineStyle: { color, width: 0.4 + 2.8 * strength ** 3, opacity: 0.25 + 0.65 * strength ** 2 },
            data: drawnLinks
              .filter((link) => link.band === band)
              .map((link) => ({
                coords: getEndpoints(link).map(toPosition),
                tip: formatTooltipLines(
                  getNames(link).join(' · '),
                  `${formatPercent(link.similarity / 100)}, ${t('place.map.km', { km: formatNumber(computeDistanceKm(...getEndpoints(link))) })}`,
                ),
              })),
          };
        }),
        {
          ...createLabelledMarkerSeries(createMarkers(varieties), region, viewport, size),
          symbolSize: 10,
          itemStyle: { color: theme.text, borderColor: theme.background, opacity: 1 },
          label: createPointLabel(theme),
        },
      ],
    }),
  };
}

/** Returns a world map of `varieties`, with labels on those in `selectedIndices`. */
export function createPickerMapFigure(
  varieties: NamedLocation[],
  selectedIndices: ReadonlySet<number>,
  viewport: MapViewport,
): Figure {
  const labels = [t('place.map.latitude'), t('place.map.longitude')];
  return {
    title: t('place.picker.map'),
    table: {
      columns: [{ label: t('place.variety') }, ...labels.map((label) => ({ label, decimals: 2 }))],
      rows: varieties.map(({ name, place }) => [name, place?.latitude ?? null, place?.longitude ?? null]),
    },
    createOption: (theme, size) => ({
      geo: createGeoOption(theme, INHABITED_WORLD, viewport),
      tooltip: { formatter: getItemTooltip },
      series: [
        {
          ...MARKER_SERIES,
          data: createMarkers(varieties, (index) => !selectedIndices.has(index)),
          symbolSize: 7,
          itemStyle: { color: theme.categoricalPalette[0], opacity: 0.7 },
        },
        {
          ...createLabelledMarkerSeries(
            createMarkers(varieties, (index) => selectedIndices.has(index)),
            INHABITED_WORLD,
            viewport,
            size,
          ),
          symbolSize: 11,
          itemStyle: { color: theme.categoricalPalette[1], borderColor: theme.background, opacity: 1 },
          label: createPointLabel(theme),
        },
      ],
    }),
  };
}
