import { formatNumber, t } from '../../i18n';
import { range } from '../../numeric/statistics';
import type { Figure } from '../figure';
import { formatTooltipLines, getItemTooltip } from '../labels';

export interface RankingEntry {
  name: string;
  value: number;
  interval?: [number, number];
  isHighlighted: boolean;
}

const MAX_DRAWN_ROWS = 25;

export function getRankingHeight(entryCount: number): number {
  return 60 + 24 * Math.min(entryCount, MAX_DRAWN_ROWS);
}

/** Returns a dot plot of the first `MAX_DRAWN_ROWS` of `entries`, with their intervals. The table has all entries. */
export function createRankingFigure(
  title: string,
  valueLabel: string,
  entries: RankingEntry[],
  decimals: number,
): Figure {
  const labels = entries[0].interval ? [valueLabel, t('place.intervalLow'), t('place.intervalHigh')] : [valueLabel];
  const rows = entries.slice(0, MAX_DRAWN_ROWS);
  return {
    title,
    table: {
      columns: [{ label: t('place.variety') }, ...labels.map((label) => ({ label, decimals }))],
      rows: entries.map(({ name, value, interval = [] }) => [name, value, ...interval]),
    },
    createOption: (theme) => ({
      grid: { left: 8, right: 24, top: 4, bottom: 44 },
      xAxis: {
        name: valueLabel,
        nameLocation: 'middle',
        nameGap: 26,
        min: 0,
        max: ({ max }) => 1.05 * Math.max(max, ...rows.map(({ interval }) => interval?.[1] ?? 0)),
        axisLabel: { showMaxLabel: false },
      },
      yAxis: {
        type: 'category',
        inverse: true,
        data: range(rows.length),
        axisLabel: { formatter: (row: string) => rows[Number(row)].name, color: theme.text, interval: 0 },
      },
      tooltip: { formatter: getItemTooltip },
      series: [
        {
          type: 'lines',
          coordinateSystem: 'cartesian2d',
          silent: true,
          lineStyle: { color: theme.muted, width: 2, opacity: 0.7 },
          data: rows.flatMap(({ interval }, row) => (interval ? { coords: interval.map((end) => [end, row]) } : [])),
        },
        {
          type: 'scatter',
          symbolSize: 10,
          z: 3,
          data: rows.map(({ name, value, isHighlighted }, row) => ({
            value: [value, row],
            tip: formatTooltipLines(name, formatNumber(value, decimals)),
            itemStyle: { color: theme.categoricalPalette[isHighlighted ? 1 : 0], opacity: 1 },
          })),
        },
      ],
    }),
  };
}
