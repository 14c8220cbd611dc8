import { formatNumber } from '../../i18n';
import type { SquareMatrix } from '../../language-distance/square-matrix';
import { range } from '../../numeric/statistics';
import { createMatrixTable } from '../../studies/place/exports';
import type { Figure } from '../figure';
import { estimateLabelWidth, formatTooltipLines } from '../labels';

/** In pixels. A smaller cell does not show its value. */
const [MIN_LABELLED_CELL_WIDTH, MIN_LABELLED_CELL_HEIGHT] = [32, 14];
const MAX_AXIS_LABEL_COUNT = 45;
const LEGEND_WIDTH = 64;

export function getHeatmapHeight(varietyCount: number): number {
  return Math.min(900, Math.max(340, 150 + 34 * varietyCount));
}

/**
 * Returns a heatmap whose data items are `[column, row, value]`. Low values have the most contrast with the background.
 */
export function createHeatmapFigure(title: string, names: string[], matrix: SquareMatrix, decimals: number): Figure {
  const cells = range(names.length).flatMap((row) => matrix[row].map((value, column) => [column, row, value]));
  const drawnCells = cells.filter(([column, row, value]) => column !== row || value !== 0);
  const offDiagonalValues = cells
    .filter(([column, row]) => column !== row)
    .map(([, , value]) => value)
    .sort((a, b) => a - b);
  const [min, max] = [
    offDiagonalValues[0],
    Math.max(offDiagonalValues[offDiagonalValues.length - 1], offDiagonalValues[0] + 1e-9),
  ];
  const formatValue = (value: number): string => formatNumber(value, decimals);
  // Categories are indices, because ECharts uses them as object keys, which fails for a name such as `__proto__`.
  const axis = { type: 'category' as const, data: range(names.length), axisLine: { show: false } };
  const axisLabel = {
    formatter: (index: string) => names[Number(index)],
    width: estimateLabelWidth(names),
    overflow: 'truncate' as const,
    hideOverlap: false,
    interval: Math.ceil(names.length / MAX_AXIS_LABEL_COUNT) - 1,
  };
  return {
    title,
    table: createMatrixTable(names, matrix, decimals),
    createOption: (theme, size) => ({
      grid: { left: 0, right: LEGEND_WIDTH, top: 8, bottom: 8 },
      xAxis: {
        ...axis,
        position: 'top',
        axisLabel: {
          ...axisLabel,
          rotate: (names.length + 1) * axisLabel.width > size.width - LEGEND_WIDTH ? -40 : 0,
          color: theme.text,
        },
      },
      yAxis: { ...axis, inverse: true, axisLabel: { ...axisLabel, color: theme.text } },
      visualMap: {
        min,
        max,
        dimension: 2,
        right: 0,
        top: 'middle',
        itemHeight: 180,
        text: [formatValue(max), formatValue(min)],
        inRange: { color: theme.sequentialPalette.toReversed() },
      },
      tooltip: {
        formatter: (params) => {
          const [column, row, value] = (params as { value: number[] }).value;
          return formatTooltipLines(`${names[row]} · ${names[column]}`, formatValue(value));
        },
      },
      // The heatmap series of ECharts 6.1 always renders progressively, so an exported PNG could be incomplete.
      series: {
        type: 'custom',
        progressive: 0,
        encode: { x: 0, y: 1 },
        data: drawnCells,
        renderItem: ({ dataIndex }, api) => {
          const [column, row, value] = drawnCells[dataIndex];
          const [x, y] = api.coord([column, row]);
          const [width, height] = (api.size!([1, 1]) as number[]).map((pixels) => pixels + (pixels > 12 ? -1 : 0.5));
          const normalizedValue = (value - min) / (max - min);
          const isDarkCell = theme.isDark ? normalizedValue > 0.6 : normalizedValue < 0.4;
          const style = { text: formatValue(value), fontSize: 11, fill: isDarkCell ? '#ffffff' : '#000000' };
          return {
            type: 'rect',
            shape: { x: x - width / 2, y: y - height / 2, width, height },
            style: { fill: api.visual('color') as string },
            emphasis: { style: { stroke: theme.categoricalPalette[1], lineWidth: 2 } },
            textConfig: { position: 'inside' },
            textContent:
              width > MIN_LABELLED_CELL_WIDTH && height > MIN_LABELLED_CELL_HEIGHT
                ? { type: 'text', style }
                : undefined,
          };
        },
      },
    }),
  };
}
