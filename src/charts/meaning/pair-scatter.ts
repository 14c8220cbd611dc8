import type { EChartsOption } from 'echarts';
import type { Figure } from '../figure';
import type { ChartTheme } from '../theme';

export type PairPoint = [x: number, y: number, pairIndex: number];

export interface PairScatter extends Figure {
  points: PairPoint[];
}

/** Returns the grid, legend and rectangular brush that the scatter plots of pairs share. */
export function createScatterFrame(theme: ChartTheme): EChartsOption {
  return {
    grid: { left: 52, right: 20, top: 16, bottom: 72 },
    legend: { bottom: 0, selectedMode: false, itemWidth: 11, itemHeight: 11, itemGap: 16 },
    toolbox: { show: false },
    brush: {
      xAxisIndex: 0,
      yAxisIndex: 0,
      brushStyle: { borderColor: theme.text, borderWidth: 1, color: 'rgba(128, 128, 128, 0.12)' },
      outOfBrush: { colorAlpha: 0.2 },
    },
  };
}

/**
 * Returns the indices of the pairs inside `area`, which is `[xRange, yRange]`. Each range is widened by 0.5%, because a
 * brush cannot reach the edge of the grid.
 */
export function findPairsInArea(points: PairPoint[], area: number[][]): number[] {
  const isInRange = (value: number, [low, high]: number[]): boolean => {
    const tolerance = (high - low) * 0.005;
    return value >= low - tolerance && value <= high + tolerance;
  };
  return points.filter(([x, y]) => isInRange(x, area[0]) && isInRange(y, area[1])).map(([, , pairIndex]) => pairIndex);
}

/** Returns the data point of an ECharts tooltip or click event. */
export function getEventPoint(event: unknown): PairPoint {
  return (event as { value: PairPoint }).value;
}
