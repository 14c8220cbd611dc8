import { formatNumber, t } from '../../i18n';
import type { AnswerAnalysis } from '../../word-similarity/agreement/answer-analysis';
import type { RatingType } from '../../word-similarity/pairs/pair-set';
import type { Figure } from '../figure';
import { estimateLabelWidth } from '../labels';

/** With more participants, cells show no value and overlapping axis labels are hidden. */
const MAX_LABELLED_PARTICIPANTS = 12;

function getEventCell(event: unknown): [column: number, row: number, value: number] {
  return (event as { value: [number, number, number] }).value;
}

/** Returns a heat map of the correlations between included participants. An asterisk marks low agreement. */
export function createAgreementFigure(
  { participants, includedIndices, hasLowAgreement, agreement }: AnswerAnalysis,
  rating: RatingType,
): Figure {
  const names = includedIndices.map((index) => participants[index].name);
  const matrix = includedIndices.map((row) => includedIndices.map((column) => agreement[rating].matrix[row][column]));
  const labels = names.map((name, index) => (hasLowAgreement[includedIndices[index]] ? `${name} *` : name));
  const axis = { type: 'category', data: labels, axisTick: { show: false }, axisLine: { show: false } } as const;
  const width = Math.min(90, estimateLabelWidth(labels));
  const axisLabel = {
    interval: 0,
    hideOverlap: names.length > MAX_LABELLED_PARTICIPANTS,
    width,
    overflow: 'truncate',
  } as const;
  return {
    title: t('meaning.charts.agreement', { rating: t(`meaning.ratings.${rating}`) }),
    table: {
      columns: [{ label: t('meaning.columns.participant') }, ...names.map((label) => ({ label, decimals: 3 }))],
      rows: matrix.map((row, index) => [names[index], ...row]),
    },
    createOption: (theme, size) => ({
      grid: { left: 8, right: 70, top: 8, bottom: 8 },
      xAxis: { ...axis, axisLabel: { ...axisLabel, rotate: (names.length + 1) * width > size.width - 70 ? 55 : 0 } },
      yAxis: { ...axis, inverse: true, axisLabel },
      visualMap: {
        min: 0,
        max: 1,
        text: ['1', '≤ 0'],
        right: 0,
        top: 'middle',
        itemWidth: 12,
        inRange: { color: theme.sequentialPalette },
      },
      tooltip: {
        formatter(event) {
          const [column, row, value] = getEventCell(event);
          return `${names[row]} – ${names[column]}\n${formatNumber(value, 3)}`;
        },
      },
      series: {
        type: 'heatmap',
        data: matrix.flatMap((cells, row) =>
          cells.flatMap((value, column) => (value === null ? [] : [[column, row, value]])),
        ),
        label: {
          show: names.length <= MAX_LABELLED_PARTICIPANTS,
          fontSize: 11,
          formatter: (event) => formatNumber(getEventCell(event)[2], 2),
        },
        itemStyle: { borderColor: theme.background, borderWidth: 2 },
      },
    }),
  };
}
