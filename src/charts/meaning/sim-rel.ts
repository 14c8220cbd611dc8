import type { MarkAreaComponentOption } from 'echarts';
import { formatNumber, t } from '../../i18n';
import { WORD_COLUMNS } from '../../studies/meaning/exports';
import { MAX_RATING, type WordPair } from '../../word-similarity/pairs/pair-set';
import {
  classifyRelationType,
  classifySubspace,
  RATING_MIDPOINT,
  RELATION_TYPES,
  SUBSPACES,
  type RelationType,
  type SimRelPoint,
} from '../../word-similarity/pairs/sim-rel';
import { createScatterFrame, getEventPoint, type PairPoint, type PairScatter } from './pair-scatter';

/** In the order of `RELATION_TYPES`. */
const SYMBOLS = ['diamond', 'triangle', 'rect', 'circle'];

/**
 * Returns a scatter plot of similarity (y) against relatedness (x) for the pairs at `selectedIndices`, with the
 * sub-spaces and the relation-type regions of width `margin`. `scores` has one point per pair.
 */
export function createSimRelFigure(
  pairs: WordPair[],
  scores: SimRelPoint[],
  selectedIndices: number[],
  margin: number,
): PairScatter {
  const points = selectedIndices.map((pairIndex): PairPoint => [scores[pairIndex][1], scores[pairIndex][0], pairIndex]);
  const getRelationType = (pairIndex: number): RelationType => classifyRelationType(scores[pairIndex], margin);
  const upperThreshold = MAX_RATING - margin;
  // The lower-left corner of the region of each relation type except `other`.
  const corners = [
    [upperThreshold, upperThreshold],
    [upperThreshold, 0],
    [0, 0],
  ];
  const axis = {
    type: 'value',
    min: 0,
    max: MAX_RATING,
    interval: 1,
    nameLocation: 'middle',
    nameGap: 28,
    splitLine: { show: false },
  } as const;

  return {
    title: t('meaning.charts.simRel'),
    points,
    table: {
      columns: [
        ...WORD_COLUMNS,
        { label: t('meaning.ratings.similarity'), decimals: 2 },
        { label: t('meaning.ratings.relatedness'), decimals: 2 },
        { label: t('meaning.facets.subspace') },
        { label: t('meaning.facets.type', { margin }) },
      ],
      rows: selectedIndices.map((pairIndex) => [
        ...pairs[pairIndex],
        ...scores[pairIndex],
        classifySubspace(scores[pairIndex]),
        t(`meaning.relations.${getRelationType(pairIndex)}`),
      ]),
    },
    createOption(theme) {
      const colours = [
        theme.categoricalPalette[0],
        theme.categoricalPalette[1],
        theme.categoricalPalette[2],
        theme.muted,
      ];
      const quadrants: MarkAreaComponentOption['data'] = SUBSPACES.map((name) => {
        const [x, y] = [name[1] === 'R' ? RATING_MIDPOINT : 0, name[0] === 'S' ? RATING_MIDPOINT : 0];
        const count = selectedIndices.filter((pairIndex) => classifySubspace(scores[pairIndex]) === name).length;
        return [
          { name: `${name}  ${formatNumber(count)}`, coord: [x, y] },
          { coord: [x + RATING_MIDPOINT, y + RATING_MIDPOINT] },
        ];
      });
      return {
        ...createScatterFrame(theme),
        xAxis: { ...axis, name: t('meaning.ratings.relatedness') },
        yAxis: { ...axis, name: t('meaning.ratings.similarity') },
        tooltip: {
          formatter(event) {
            const [relatedness, similarity, pairIndex] = getEventPoint(event);
            return [
              pairs[pairIndex].join(' – '),
              `${t('meaning.ratings.similarity')} ${formatNumber(similarity, 2)}`,
              `${t('meaning.ratings.relatedness')} ${formatNumber(relatedness, 2)}`,
            ].join('\n');
          },
        },
        series: RELATION_TYPES.map((type, index) => {
          const data = points.filter(([, , pairIndex]) => getRelationType(pairIndex) === type);
          const corner: number[] | undefined = corners[index];
          return {
            type: 'scatter',
            name: `${t(`meaning.relations.${type}`)} (${formatNumber(data.length)})`,
            data,
            symbol: SYMBOLS[index],
            symbolSize: index === 0 ? 9 : 7,
            itemStyle: { color: colours[index], opacity: 0.7 },
            markArea: corner
              ? {
                  silent: true,
                  itemStyle: { color: colours[index], opacity: 0.13 },
                  data: [[{ coord: corner }, { coord: corner.map((edge) => edge + margin) }]],
                }
              : {
                  silent: true,
                  itemStyle: { color: 'transparent', borderColor: theme.muted, borderWidth: 0.6, opacity: 1 },
                  label: {
                    position: 'insideTopLeft',
                    offset: [2, 5],
                    color: theme.text,
                    fontWeight: 600,
                    textBorderColor: theme.background,
                    textBorderWidth: 3,
                  },
                  data: quadrants,
                },
          };
        }),
      };
    },
  };
}
