import { formatMessage, t } from '..';
import { getSchedule } from '../../alignment/align-model';
import { sum } from '../../numeric/statistics';
import { getPeriodLabels, type TimeResult } from '../../studies/time/result/result';
import { describeResultDeviations } from '../../studies/time/warnings';

/** The only release whose results have no `version`. */
const FIRST_VERSION = '0.1.0';

function formatAlignmentSentences({ settings, periods, width, analysisKey }: TimeResult): string[] {
  const { start, optimiser, maxSteps } = getSchedule(settings);
  const method = t(`time.methods.${settings.alignment}`, {
    width,
    maxSteps,
    start: t(`time.methods.start.${start}`),
    optimiser: optimiser === 'sgd' ? 'SGD' : 'Adam',
  });
  const failed = periods.filter(({ quality }) => quality.failed);
  if (failed.length === 0) return [t('time.methods.mapped', { method })];
  return [
    t('time.methods.mappingFailed', { method, periods: getPeriodLabels(failed) }),
    t(analysisKey ? 'time.methods.failedUnused' : 'time.methods.failedUsed'),
  ];
}

/** Returns a methods paragraph for a paper, with every parameter of `result`, followed by its references. */
export function formatTimeMethods(result: TimeResult): string {
  const { settings, periods, leftOut, undated, epochs, backend, control } = result;
  const { spelling, cap, filters, energy, dim, minCount, seed } = settings;
  const deviations = describeResultDeviations(result);
  const sentences = [
    t('time.methods.corpus', {
      version: result.version ?? FIRST_VERSION,
      tokens: sum(periods.map(({ tokens }) => tokens)),
      documents: sum(periods.map(({ documents }) => documents)),
      periods: periods.map(({ label, tokens }) => t('time.methods.period', { label, tokens })).join('; '),
    }),
    undated && t('time.methods.undated', { count: undated }),
    leftOut.length > 0 && t('time.methods.leftOut', { periods: getPeriodLabels(leftOut) }),
    ...filters.map(({ column, values }) => t('time.methods.filter', { column, values })),
    cap && t('time.methods.cap', { cap }),
    t(spelling.foldMarks ? 'time.methods.caseAndMarks' : 'time.methods.case', { language: spelling.language }),
    t('time.methods.training', {
      dim,
      epochs,
      minCount,
      seed,
      negatives: t(`time.methods.negatives.${backend}`),
      backend: t(`common.backend.${backend}`),
    }),
    ...formatAlignmentSentences(result),
    control
      ? t('time.methods.ranking', {
          threshold: control.leastEvidence,
          byChance: control.byChance,
          shuffles: control.shuffles,
        })
      : t('time.methods.energy', { ...energy }),
    deviations && formatMessage(deviations),
  ];
  return `${sentences.filter(Boolean).join(' ')}\n\n${t('time.methods.references')}`;
}
