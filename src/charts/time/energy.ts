import { t } from '../../i18n';
import { computeEnergy, type EnergyCosines, type EnergySettings } from '../../lexical-change/ranking/energy';
import type { Validation } from '../../lexical-change/validation/validate';
import type { Figure } from '../figure';
import { formatAxisNumber } from '../theme';
import { createCategoryAxes } from './axes';

/** Returns a line chart of a pair's energy by period, with θ marked. A null in `cosines` leaves a gap. */
export function createEnergyFigure(
  title: string,
  periodLabels: string[],
  cosines: (EnergyCosines | null)[],
  { alpha, theta }: EnergySettings,
): Figure {
  const energies = cosines.map((pair) => pair && computeEnergy(pair, alpha));
  return {
    title,
    table: {
      columns: [
        { label: t('lexicalChange.charts.period') },
        ...(['inPeriod', 'global', 'value'] as const).map((key) => ({
          label: t(`lexicalChange.charts.energy.${key}`),
          decimals: 3,
        })),
      ],
      rows: periodLabels.map((label, period) => [
        label,
        cosines[period]?.inPeriod ?? null,
        cosines[period]?.global ?? null,
        energies[period],
      ]),
    },
    createOption: (theme) => ({
      ...createCategoryAxes(periodLabels, t('lexicalChange.charts.energy.value')),
      legend: { show: false },
      yAxis: { type: 'value', name: t('lexicalChange.charts.energy.value'), max: 1, nameTextStyle: { align: 'left' } },
      series: {
        type: 'line',
        name: t('lexicalChange.charts.energy.value'),
        color: theme.categoricalPalette[2],
        symbol: 'circle',
        symbolSize: 9,
        data: energies,
        markLine: {
          silent: true,
          symbol: 'none',
          lineStyle: { color: theme.muted },
          label: { formatter: 'θ', color: theme.muted, position: 'insideEndTop' },
          data: [{ yAxis: theta }],
        },
      },
    }),
  };
}

/** Returns a bar chart of the energy ranking's top-1 accuracy over the grid of α and θ. */
export function createSweepFigure({ sweep }: Validation): Figure {
  const [alphas, thetas] = (['alpha', 'theta'] as const).map((key) => [...new Set(sweep.map((point) => point[key]))]);
  return {
    title: t('lexicalChange.charts.sweep.title'),
    table: {
      columns: [
        { label: 'α', decimals: 2 },
        { label: 'θ', decimals: 2 },
        { label: t('lexicalChange.charts.sweep.accuracy'), decimals: 1 },
      ],
      rows: sweep.map(({ alpha, theta, accuracy }) => [alpha, theta, 100 * accuracy]),
    },
    createOption: () => ({
      ...createCategoryAxes(
        thetas.map((theta) => `θ = ${formatAxisNumber(theta)}`),
        t('lexicalChange.charts.sweep.accuracy'),
      ),
      // Bars, because the values often tie and lines would hide one another.
      series: alphas.map((alpha) => ({
        type: 'bar',
        name: `α = ${formatAxisNumber(alpha)}`,
        data: sweep.filter((point) => point.alpha === alpha).map(({ accuracy }) => 100 * accuracy),
      })),
    }),
  };
}
