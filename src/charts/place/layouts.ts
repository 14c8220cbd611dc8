import type { DistanceAnalysis } from '../../dialectometry/analysis';
import { assignTreeClusters, type Tree } from '../../dialectometry/tree';
import { formatNumber, formatPercent, t } from '../../i18n';
import { sortPairsByDistance } from '../../language-distance/square-matrix';
import type { Point } from '../../numeric/matrix';
import { createPairColumns } from '../../studies/place/exports';
import type { Figure, Size } from '../figure';
import { computeLabelPlacement } from '../label-placement';
import { createPointLabel, estimateLabelWidth, formatTooltipLines, getItemTooltip } from '../labels';
import type { ChartTheme } from '../theme';
import {
  computeExtents,
  createCenteredExtent,
  getExtentLength,
  getMidpoint,
  projectToPixels,
  type Viewport,
} from '../viewport';

/** More edges obscure the nodes and slow down rendering. */
const MAX_DRAWN_EDGES = 600;

/** Returns the series options for one labelled node per variety, coloured by its cluster in `tree`. */
function createNodeSeriesOptions(
  names: string[],
  points: Point[],
  tree: Tree,
  viewport: Viewport,
  theme: ChartTheme,
  size: Size,
): object {
  const clusters = assignTreeClusters(tree);
  const labels = computeLabelPlacement(names, projectToPixels(points, viewport, size), size);
  // ECharts rounds the endpoints of an edge to integers before it scales them to the chart.
  const scale = 10_000 / (getExtentLength(viewport.extents[0]) || 1);
  return {
    label: createPointLabel(theme),
    labelLayout: labels.createLayout(),
    data: points.map(([x, y], variety) => ({
      id: String(variety),
      name: names[variety],
      tip: formatTooltipLines(names[variety]),
      value: [x, y],
      x: scale * x,
      y: -scale * y,
      ...labels.itemOptions[variety],
      itemStyle: { color: theme.categoricalPalette[clusters[variety]], opacity: 1 },
    })),
  };
}

/** Returns whether the figure needs the full page width, and its height in pixels. */
export function getLayoutSize(varietyCount: number): { wide: boolean; height: number } {
  return varietyCount > 30 ? { wide: true, height: 860 } : { wide: false, height: 490 };
}

export function createScalingFigure(names: string[], analysis: DistanceAnalysis): Figure {
  const { points, explained } = analysis.scaling;
  const axisNames = explained.map((fraction, axis) =>
    t('place.tree.axis', { number: axis + 1, share: formatPercent(fraction) }),
  );
  // Both axes have the same extent, so that they are on one scale.
  const halfExtent = 0.58 * (Math.max(...computeExtents(points).map(getExtentLength)) || 1);
  const extents = computeExtents(points).map((extent) => createCenteredExtent(getMidpoint(extent), halfExtent));
  const margins = { left: 36, right: estimateLabelWidth(names) / 1.5, top: 16, bottom: 36 };
  const axis = {
    nameLocation: 'middle',
    axisLabel: { show: false },
    axisLine: { onZero: false },
    axisTick: { show: false },
    splitLine: { show: false },
  } as const;
  return {
    title: t('place.tree.scaling'),
    table: {
      columns: [{ label: t('place.variety') }, ...axisNames.map((label) => ({ label, decimals: 3 }))],
      rows: points.map((point, variety) => [names[variety], ...point]),
    },
    createOption: (theme, size) => ({
      grid: margins,
      xAxis: { ...axis, ...extents[0], name: axisNames[0] },
      yAxis: { ...axis, ...extents[1], name: axisNames[1] },
      tooltip: { formatter: getItemTooltip },
      series: {
        type: 'scatter',
        symbolSize: 11,
        ...createNodeSeriesOptions(names, points, analysis.tree, { extents, margins }, theme, size),
      },
    }),
  };
}

/** Returns the Kamada-Kawai layout with an edge for each of `pairs`, which must be in ascending order of distance. */
function createNetworkFigure(
  title: string,
  names: string[],
  analysis: DistanceAnalysis,
  pairs: [number, number][],
  decimals: number,
  fadesByRank: boolean,
): Figure {
  const { distance, springs } = analysis;
  const drawnPairs = pairs.slice(0, MAX_DRAWN_EDGES);
  const margins = {
    left: estimateLabelWidth(names) / 1.5,
    right: estimateLabelWidth(names) / 1.5,
    top: 24,
    bottom: 24,
  };
  const viewport = { extents: computeExtents(springs), margins, preservesAspectRatio: true };
  return {
    title,
    table: {
      columns: [...createPairColumns(), { label: t('place.distance'), decimals }],
      rows: pairs.map(([a, b]) => [names[a], names[b], distance[a][b]]),
    },
    createOption: (theme, size) => ({
      tooltip: { formatter: getItemTooltip },
      series: {
        type: 'graph',
        layout: 'none',
        preserveAspect: true,
        roam: true,
        ...margins,
        symbolSize: names.length > 50 ? 8 : 13,
        emphasis: { focus: 'adjacency' },
        ...createNodeSeriesOptions(names, springs, analysis.tree, viewport, theme, size),
        links: drawnPairs.map(([a, b], rank) => {
          const strength = fadesByRank ? (1 - rank / drawnPairs.length) ** 4 : 0.8;
          return {
            source: a,
            target: b,
            tip: formatTooltipLines(`${names[a]} · ${names[b]}`, formatNumber(distance[a][b], decimals)),
            lineStyle: { color: theme.muted, opacity: 0.08 + 0.8 * strength, width: 0.6 + 1.8 * strength },
          };
        }),
      },
    }),
  };
}

export function createKamadaKawaiFigure(names: string[], analysis: DistanceAnalysis, decimals: number): Figure {
  return createNetworkFigure(
    t('place.network.kamadaKawai'),
    names,
    analysis,
    sortPairsByDistance(analysis.distance),
    decimals,
    true,
  );
}

export function createSpanningTreeFigure(names: string[], analysis: DistanceAnalysis, decimals: number): Figure {
  return createNetworkFigure(t('place.network.spanning'), names, analysis, analysis.spanningTree, decimals, false);
}
