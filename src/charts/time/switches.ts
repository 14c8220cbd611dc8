import { t } from '../../i18n';
import type { Finding } from '../../lexical-change/finding';
import type { Figure } from '../figure';
import { createCategoryAxes } from './axes';

/** Returns a bar chart of the number of `findings` that have a switch in each period. */
export function createSwitchesFigure(periodLabels: string[], findings: Finding[]): Figure {
  const counts = periodLabels.map((_, period) => findings.filter(({ switches }) => switches.includes(period)).length);
  return {
    title: t('lexicalChange.charts.switches.title'),
    table: {
      columns: [
        { label: t('lexicalChange.charts.period') },
        { label: t('lexicalChange.charts.switches.count'), decimals: 0 },
      ],
      rows: periodLabels.map((label, period) => [label, counts[period]]),
    },
    createOption: () => ({
      ...createCategoryAxes(periodLabels, t('lexicalChange.charts.switches.count')),
      grid: { left: 8, right: 16, top: 32, bottom: 8 },
      legend: { show: false },
      series: { type: 'bar', name: t('lexicalChange.charts.switches.count'), barMaxWidth: 48, data: counts },
    }),
  };
}
