import type { LineSeriesOption } from 'echarts';
import { t } from '../../i18n';
import type { FrequencySeries } from '../../lexical-change/frequency/frequency-series';
import type { Figure } from '../figure';
import { createCategoryAxes, SYMBOLS } from './axes';

/** Returns a line chart of frequencies per million with their 95% intervals. `switches` are the periods to mark. */
export function createFrequencyFigure(
  title: string,
  periodLabels: string[],
  seriesList: FrequencySeries[],
  switches: number[] = [],
): Figure {
  return {
    title,
    table: {
      columns: [
        { label: t('lexicalChange.charts.word') },
        { label: t('lexicalChange.charts.period') },
        { label: t('lexicalChange.charts.frequency.count'), decimals: 0 },
        ...(['rate', 'low', 'high'] as const).map((key) => ({
          label: t(`lexicalChange.charts.frequency.${key}`),
          decimals: 1,
        })),
      ],
      rows: seriesList.flatMap(({ pattern, byPeriod }) =>
        byPeriod.map(({ count, rate, low, high }, period) => [pattern, periodLabels[period], count, rate, low, high]),
      ),
    },
    createOption: (theme) => ({
      ...createCategoryAxes(periodLabels, t('lexicalChange.charts.frequency.rate')),
      series: seriesList.flatMap(({ pattern, byPeriod }, index): LineSeriesOption[] => {
        const color = theme.categoricalPalette[index % theme.categoricalPalette.length];
        const band = {
          type: 'line',
          stack: `band${index}`,
          symbol: 'none',
          silent: true,
          lineStyle: { opacity: 0 },
          tooltip: { show: false },
        } as const;
        return [
          {
            type: 'line',
            name: pattern,
            color,
            symbol: SYMBOLS[index % SYMBOLS.length],
            symbolSize: 9,
            data: byPeriod.map(({ rate }) => rate),
            markLine: {
              silent: true,
              symbol: 'none',
              lineStyle: { color: theme.muted },
              label: { formatter: t('lexicalChange.charts.frequency.switch'), color: theme.muted },
              data: index === 0 ? switches.map((period) => ({ xAxis: period })) : [],
            },
          },
          { ...band, data: byPeriod.map(({ low }) => low) },
          { ...band, areaStyle: { color, opacity: 0.14 }, data: byPeriod.map(({ low, high }) => high - low) },
        ];
      }),
    }),
  };
}
