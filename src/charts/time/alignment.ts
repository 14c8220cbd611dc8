import type { ScatterSeriesOption } from 'echarts';
import type { AdversarialRound } from '../../alignment/adversarial';
import { t } from '../../i18n';
import type { ProjectedWord } from '../../studies/time/result/projection';
import type { Figure } from '../figure';
import { computeLabelPlacement } from '../label-placement';
import { createPointLabel } from '../labels';
import { computeExtents, createCenteredExtent, getExtentLength, getMidpoint, projectToPixels } from '../viewport';
import { createCategoryAxes, SYMBOLS } from './axes';

/**
 * Returns a scatter plot of `points`, with the selected ones labelled. An item's name is its word, and its value is
 * `[x, y, period]`.
 */
export function createProjectionFigure(periodLabels: string[], points: ProjectedWord[]): Figure {
  const periods = [...new Set(points.map(({ period }) => period))];
  const selectedPoints = periods.flatMap((period) =>
    points.filter((point) => point.isSelected && point.period === period),
  );
  const getPosition = ({ x, y }: ProjectedWord): number[] => [x, y];
  const toItem = ({ word, x, y, period }: ProjectedWord): object => ({ name: word, value: [x, y, period] });
  const extents = computeExtents(points.map(getPosition)).map((extent) =>
    createCenteredExtent(getMidpoint(extent), getExtentLength(extent) / 2 || 1),
  );
  const margins = { left: 48, right: 48, top: 52, bottom: 28 };
  return {
    title: t('lexicalChange.charts.projection.title'),
    table: {
      columns: [
        { label: t('lexicalChange.charts.word') },
        { label: t('lexicalChange.charts.period') },
        { label: 'PC1', decimals: 3 },
        { label: 'PC2', decimals: 3 },
      ],
      rows: points.map(({ word, period, x, y }) => [word, periodLabels[period], x, y]),
    },
    createOption(theme, size) {
      const words = selectedPoints.map(({ word }) => word);
      const placement = computeLabelPlacement(
        words,
        projectToPixels(selectedPoints.map(getPosition), { extents, margins }, size),
        size,
      );
      const [xAxis, yAxis] = extents.map((extent) => ({ ...extent, type: 'value' as const, show: false }));
      return {
        grid: margins,
        legend: { top: 0, right: 0, itemWidth: 11, itemHeight: 11 },
        tooltip: { formatter: (item) => (Array.isArray(item) ? '' : `${item.name} · ${item.seriesName}`) },
        xAxis,
        yAxis,
        series: periods.flatMap((period, index): ScatterSeriesOption[] => {
          const color = theme.categoricalPalette[index];
          const commonOptions = { type: 'scatter', name: periodLabels[period], color, symbol: SYMBOLS[index] } as const;
          return [
            {
              ...commonOptions,
              z: 3,
              symbolSize: 11,
              itemStyle: { opacity: 1, borderColor: theme.background },
              label: { ...createPointLabel(theme), color },
              labelLayout: placement.createLayout(selectedPoints.findIndex((point) => point.period === period)),
              data: selectedPoints.flatMap((point, pointIndex) =>
                point.period === period ? { ...toItem(point), ...placement.itemOptions[pointIndex] } : [],
              ),
            },
            {
              ...commonOptions,
              symbolSize: 4,
              itemStyle: { opacity: 0.25 },
              data: points.filter((point) => !point.isSelected && point.period === period).map(toItem),
            },
          ];
        }),
      };
    },
  };
}

const CURVES = ['discriminator', 'map', 'criterion'] as const;

/** Returns a line chart of the two losses and the validation criterion of an adversarial alignment, by step. */
export function createLossFigure(title: string, rounds: AdversarialRound[]): Figure {
  return {
    title,
    table: {
      columns: [
        { label: t('lexicalChange.charts.losses.step'), decimals: 0 },
        ...CURVES.map((curve) => ({ label: t(`lexicalChange.charts.losses.${curve}`), decimals: 3 })),
      ],
      rows: rounds.map((round) => [round.step, ...CURVES.map((curve) => round[curve])]),
    },
    createOption: () => ({
      ...createCategoryAxes(
        rounds.map(({ step }) => `${step}`),
        '',
      ),
      series: CURVES.map((curve, index) => ({
        type: 'line',
        name: t(`lexicalChange.charts.losses.${curve}`),
        symbol: SYMBOLS[index],
        data: rounds.map((round) => round[curve]),
      })),
    }),
  };
}
