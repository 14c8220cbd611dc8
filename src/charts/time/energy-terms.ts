import { t } from '../../i18n';
import { rankByEnergy, type EnergyNeighbour, type EnergySettings } from '../../lexical-change/ranking/energy';
import type { Figure } from '../figure';

const MAX_BARS = 10;

/** Returns a stacked bar chart of a word's highest-energy `neighbours` (by period), split into the energy's two terms. */
export function createEnergyTermsFigure(
  title: string,
  neighbours: EnergyNeighbour[][],
  settings: EnergySettings,
): Figure {
  const { alpha } = settings;
  const terms = [
    `α × ${t('lexicalChange.charts.energy.inPeriod')}`,
    `(1 − α) × ${t('lexicalChange.charts.energy.global')}`,
  ];
  const rows = rankByEnergy(neighbours, { ...settings, theta: -Infinity })
    .slice(0, MAX_BARS)
    .map(({ word, inPeriod, global, energy }) => [word, alpha * inPeriod, (1 - alpha) * global, energy]);
  return {
    title,
    table: {
      columns: [
        { label: t('lexicalChange.charts.energy.candidate') },
        ...[...terms, t('lexicalChange.charts.energy.value')].map((label) => ({ label, decimals: 3 })),
      ],
      rows,
    },
    createOption: (theme) => ({
      grid: { left: 8, right: 16, top: 32, bottom: 8 },
      legend: { top: 0 },
      xAxis: { type: 'value', max: 1 },
      yAxis: {
        type: 'category',
        inverse: true,
        data: rows.map(([word]) => word),
        axisLabel: { color: theme.text, interval: 0 },
      },
      series: terms.map((name, term) => ({
        type: 'bar',
        stack: 'energy',
        name,
        data: rows.map((row) => row[term + 1]),
      })),
    }),
  };
}
