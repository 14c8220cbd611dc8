import { formatNumber, t } from '../../i18n';
import { formatScoreColumnName } from '../../i18n/reports/word-similarity';
import { createPairScoresTable } from '../../studies/meaning/exports';
import type { EvaluationReport } from '../../word-similarity/evaluation/report';
import { createScatterFrame, getEventPoint, type PairPoint, type PairScatter } from './pair-scatter';

/** Returns a scatter plot of one model's predictions (y) against one score column (x), over the selected pairs. */
export function createModelVsHumanFigure(
  report: EvaluationReport,
  modelIndex: number,
  scaleIndex: number,
): PairScatter {
  const { name, predictions, oovCounts } = report.models[modelIndex];
  const { pairs, scales } = report.set;
  const label = formatScoreColumnName(scales[scaleIndex]);
  const pairIndices = report.selectedIndices.filter((index) => predictions[index] !== null);
  const points = pairIndices.map((index): PairPoint => [scales[scaleIndex].scores[index], predictions[index]!, index]);
  const axis = { type: 'value', scale: true, nameLocation: 'middle', axisLine: { onZero: false } } as const;
  return {
    title: t('meaning.charts.modelVsHuman', { name }),
    points,
    table: createPairScoresTable(report, pairIndices),
    createOption: (theme) => ({
      ...createScatterFrame(theme),
      xAxis: { ...axis, name: t('meaning.charts.humanAxis', { column: label }), nameGap: 28 },
      yAxis: { ...axis, name: t('meaning.charts.modelAxis'), nameGap: 36 },
      tooltip: {
        formatter(event) {
          const [score, cosine, pairIndex] = getEventPoint(event);
          return [
            pairs[pairIndex].join(' – '),
            `${label} ${formatNumber(score, 2)}`,
            `${t('meaning.columns.cosine')} ${formatNumber(cosine, 3)}`,
          ].join('\n');
        },
      },
      series: [false, true]
        .map((hasOov) => ({
          type: 'scatter' as const,
          name: t(`meaning.charts.${hasOov ? 'outOfVocabulary' : 'inVocabulary'}`),
          data: points.filter(([, , pairIndex]) => oovCounts[pairIndex] > 0 === hasOov),
          symbol: hasOov ? 'triangle' : 'circle',
          symbolSize: 7,
          itemStyle: { color: theme.categoricalPalette[hasOov ? 1 : 0], opacity: 0.65 },
        }))
        .filter(({ data }) => data.length > 0),
    }),
  };
}
