import type { Point } from '../numeric/matrix';
import type { Size } from './figure';

export interface Extent {
  min: number;
  max: number;
}

export type Margins = Record<'left' | 'right' | 'top' | 'bottom', number>;

/** The data range that a chart shows (`extents`: x, then y) and its `margins` in pixels. */
export interface Viewport {
  extents: Extent[];
  margins: Margins;
  /** Whether both axes use the same scale. The data is then centred in the plot area. */
  preservesAspectRatio?: boolean;
}

export const getMidpoint = ({ min, max }: Extent): number => (min + max) / 2;
export const getExtentLength = ({ min, max }: Extent): number => max - min;

export function createCenteredExtent(center: number, radius: number): Extent {
  return { min: center - radius, max: center + radius };
}

/** Returns the x extent and the y extent of `points`. */
export function computeExtents(points: number[][]): Extent[] {
  return [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return { min: Math.min(...values), max: Math.max(...values) };
  });
}

/** Returns the pixel position, from the chart's top left, at which ECharts draws each of `points`. */
export function projectToPixels(
  points: number[][],
  { extents, margins, preservesAspectRatio }: Viewport,
  size: Size,
): Point[] {
  const plotSize = [size.width - margins.left - margins.right, size.height - margins.top - margins.bottom];
  const scales = plotSize.map((pixels, axis) => pixels / (getExtentLength(extents[axis]) || Number.EPSILON));
  const [xScale, yScale] = preservesAspectRatio ? scales.map(() => Math.min(...scales)) : scales;
  return points.map(([x, y]) => [
    margins.left + plotSize[0] / 2 + xScale * (x - getMidpoint(extents[0])),
    margins.top + plotSize[1] / 2 - yScale * (y - getMidpoint(extents[1])),
  ]);
}
