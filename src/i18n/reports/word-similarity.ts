// The sentences of a word-similarity report, and the default text of a questionnaire.
import { formatMessage, formatNumber, t } from '..';
import { getScoreColumnLabel } from '../../studies/meaning/exports';
import type { QuestionnaireText } from '../../studies/meaning/state';
import type { Estimate } from '../../word-similarity/evaluation/bootstrap';
import type { EvaluationReport, ModelComparison } from '../../word-similarity/evaluation/report';
import type { ScoreColumn } from '../../word-similarity/pairs/pair-set';

/** An interval within this distance of 0 is printed as 0.000 to 0.000. */
const ZERO_TOLERANCE = 0.0005;

/** The model-labelled ratings of the default examples. */
const DEFAULT_EXAMPLES = [
  { name: 'synonyms', similarity: 10, relatedness: 10 },
  { name: 'associated', similarity: 1, relatedness: 9 },
  { name: 'antonyms', similarity: 0, relatedness: 9 },
  { name: 'unrelated', similarity: 0, relatedness: 0 },
] as const;

export function formatScoreColumnName(column: ScoreColumn): string {
  return formatMessage(getScoreColumnLabel(column));
}

/** Formats the interval of an estimate. Returns an empty string if it has none. */
export function formatInterval({ interval }: Pick<Estimate, 'interval'>, decimals = 2): string {
  if (!interval) return '';
  const [low, high] = interval.map((bound) => formatNumber(bound, decimals));
  return t('meaning.report.interval', { low, high });
}

/** Describes how many pairs the model at `modelIndex` covers, and how its out-of-vocabulary words were treated. */
export function describeCoverage({ overall, settings }: EvaluationReport, modelIndex: number): string {
  const { coveredCount, composedCount } = overall.results[modelIndex];
  const uncoveredCount = overall.pairCount - coveredCount;
  const treatment = settings.unseen === 'zero' ? 'zeroed' : 'dropped';
  return [
    t('meaning.report.covered', { coveredCount, count: overall.pairCount }),
    composedCount > 0 && t('meaning.report.composed', { count: composedCount }),
    uncoveredCount > 0 && t(`meaning.report.${treatment}`, { count: uncoveredCount }),
  ]
    .filter(Boolean)
    .join(' ');
}

/** Describes a comparison from the side of the model with the higher correlation. */
export function describeComparison(
  { set, models }: EvaluationReport,
  { modelIndices, scaleIndex, pairCount, difference }: ModelComparison,
): string {
  const isReversed = difference?.interval !== undefined && difference.value < 0;
  const [first, second] = (isReversed ? modelIndices.toReversed() : modelIndices).map((index) => models[index].name);
  const params = { column: formatScoreColumnName(set.scales[scaleIndex]), first, second, pairCount };
  if (!difference?.interval) return t('meaning.comparison.tooFewPairs', params);
  if (difference.interval.every((bound) => Math.abs(bound) < ZERO_TOLERANCE)) {
    return t('meaning.comparison.equal', params);
  }
  const [low, high] = isReversed ? difference.interval.map((bound) => -bound).reverse() : difference.interval;
  return t(`meaning.comparison.${low > 0 ? 'significant' : 'notSignificant'}`, {
    ...params,
    difference: Math.abs(difference.value),
    interval: formatInterval({ interval: [low, high] }, 3),
  });
}

/** Returns the title, instructions and examples of a new questionnaire, in the interface language. */
export function createDefaultQuestionnaireText(): QuestionnaireText {
  return {
    title: t('meaning.defaultQuestionnaire.title'),
    instructions: t('meaning.defaultQuestionnaire.instructions'),
    examples: DEFAULT_EXAMPLES.map(({ name, similarity, relatedness }) => ({
      first: t(`meaning.defaultQuestionnaire.${name}.first`),
      second: t(`meaning.defaultQuestionnaire.${name}.second`),
      similarity,
      relatedness,
      comment: t(`meaning.defaultQuestionnaire.${name}.comment`),
    })),
  };
}
