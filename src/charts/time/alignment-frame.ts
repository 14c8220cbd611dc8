import { t } from '../../i18n';
import type { AlignmentFrame } from '../../studies/time/result/alignment-frames';
import type { Figure } from '../figure';
import { computeLabelPlacement } from '../label-placement';
import { createPointLabel } from '../labels';
import { createCenteredExtent, projectToPixels } from '../viewport';

/** Returns a scatter plot in which a line joins each word's mapped point to its target point. */
export function createAlignmentFrameFigure(
  periodLabel: string,
  { words, mappedPoints, targetPoints }: AlignmentFrame,
  isAnimated: boolean,
): Figure {
  const seriesNames = [t('lexicalChange.charts.alignmentFrame.global'), periodLabel];
  // The extents depend only on the target points, so the axes are the same in every frame.
  const extents = [0, 1].map((axis) =>
    createCenteredExtent(0, 1.15 * Math.max(...targetPoints.map((point) => Math.abs(point[axis])))),
  );
  const [xAxis, yAxis] = extents.map((extent) => ({ ...extent, type: 'value' as const, show: false }));
  const margins = { left: 24, right: 24, top: 36, bottom: 4 };
  return {
    title: t('lexicalChange.charts.alignmentFrame.title'),
    table: {
      columns: [
        { label: t('lexicalChange.charts.word') },
        ...seriesNames.flatMap((name) =>
          ['PC1', 'PC2'].map((component) => ({ label: `${name}: ${component}`, decimals: 3 })),
        ),
      ],
      rows: words.map((word, row) => [word, ...targetPoints[row], ...mappedPoints[row]]),
    },
    createOption(theme, size) {
      const placement = computeLabelPlacement(words, projectToPixels(targetPoints, { extents, margins }, size), size);
      return {
        animation: isAnimated,
        animationDuration: 0,
        animationDurationUpdate: 900,
        grid: margins,
        legend: { top: 0, data: seriesNames, itemWidth: 11, itemHeight: 11 },
        xAxis,
        yAxis,
        series: [
          {
            id: 'residuals',
            type: 'lines',
            coordinateSystem: 'cartesian2d',
            lineStyle: { color: theme.muted, opacity: 0.3 },
            data: words.map((name, row) => ({ name, coords: [targetPoints[row], mappedPoints[row]] })),
          },
          ...[targetPoints, mappedPoints].map((points, seriesIndex) => ({
            id: seriesIndex === 0 ? 'target' : 'mapped',
            type: 'scatter' as const,
            name: seriesNames[seriesIndex],
            color: theme.categoricalPalette[seriesIndex],
            symbol: seriesIndex ? 'triangle' : 'circle',
            symbolSize: 8,
            ...(seriesIndex === 0 && { z: 3, label: createPointLabel(theme), labelLayout: placement.createLayout() }),
            data: words.map((name, row) => ({
              name,
              value: points[row],
              ...(seriesIndex === 0 && placement.itemOptions[row]),
            })),
          })),
        ],
      };
    },
  };
}
