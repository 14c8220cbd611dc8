import type { PairedDistances } from '../../dialectometry/paired-distances';
import { t } from '../../i18n';
import { listPairs } from '../../language-distance/square-matrix';
import { createPairColumns } from '../../studies/place/exports';
import type { Figure } from '../figure';
import { formatTooltipLines, getItemTooltip } from '../labels';

/** Returns a scatter plot of `linguistic` against `other`, with one point per pair of varieties. */
export function createCorrelationFigure(
  { names, linguistic, other }: PairedDistances,
  otherColumn: { label: string; decimals: number },
  decimals: number,
): Figure {
  const pairs = listPairs(names.length);
  const isDense = pairs.length > 500;
  return {
    title: t('place.correlation.title', { other: otherColumn.label }),
    table: {
      columns: [...createPairColumns(), otherColumn, { label: t('place.distance'), decimals }],
      rows: pairs.map(([a, b]) => [names[a], names[b], other[a][b], linguistic[a][b]]),
    },
    createOption: () => ({
      grid: { left: 56, right: 24, top: 16, bottom: 48 },
      xAxis: { name: otherColumn.label, nameLocation: 'middle', nameGap: 28, scale: true },
      yAxis: { name: t('place.distance'), nameLocation: 'middle', nameGap: 40, scale: true },
      tooltip: { formatter: getItemTooltip },
      series: {
        type: 'scatter',
        symbolSize: isDense ? 4 : 9,
        itemStyle: { opacity: isDense ? 0.3 : 0.7 },
        data: pairs.map(([a, b]) => ({
          value: [other[a][b], linguistic[a][b]],
          tip: formatTooltipLines(`${names[a]} · ${names[b]}`),
        })),
      },
    }),
  };
}
