import { isEqual } from 'ohash';
import { THESIS_DISCRIMINATOR_WIDTH } from '../../alignment/align-model';
import { THESIS_SCHEDULE } from '../../alignment/schedules';
import { createMessage, type DisplayText, type Message } from '../../core/message';
import { formatPeriod } from '../../corpus/periods';
import { getPeriodLabels, type TimeResult } from './result/result';
import type { MemoryEstimate } from './run/estimate';
import { MIN_PERIOD_WORDS, SMALL_PERIOD_WORDS, type PeriodSummary } from './run/periods';
import { TIME_PRESETS, type TimeSettings } from './settings';
import type { TimeState } from './state';

/** Joins `texts` with semicolons, for items that may contain commas. Returns the empty string if there is none. */
export function joinWithSemicolons([first = '', ...rest]: DisplayText[]): DisplayText {
  return rest.length > 0 ? createMessage('time.semicolonList', { first, rest: joinWithSemicolons(rest) }) : first;
}

/** Names the `periods` that are too small to train on, and those that are too small for reliable vectors. */
export function listPeriodWarnings(periods: PeriodSummary[]): Message[] {
  const leftOut = getPeriodLabels(periods.filter(({ usable }) => !usable));
  const small = getPeriodLabels(periods.filter(({ usable, tokens }) => usable && tokens < SMALL_PERIOD_WORDS));
  return [
    leftOut.length > 0 && createMessage('time.warnings.excludedPeriods', { periods: leftOut, words: MIN_PERIOD_WORDS }),
    small.length > 0 && createMessage('time.warnings.smallPeriods', { periods: small, words: SMALL_PERIOD_WORDS }),
  ].filter((warning) => warning !== false);
}

/** Returns the warnings about the periods, alignments, backend and settings of `result`. */
export function listResultWarnings(result: TimeResult): Message[] {
  const { periods, leftOut, settings, backend, analysisKey } = result;
  const failed = getPeriodLabels(periods.filter(({ quality }) => quality.failed));
  // The energy uses each period's vectors without their alignment.
  const failureCode = `time.warnings.alignmentFailed.${analysisKey ? settings.alignment : 'energy'}` as const;
  return [
    ...listPeriodWarnings([...periods, ...leftOut]),
    failed.length > 0 && createMessage(failureCode, { periods: failed }),
    settings.backend === 'webgpu' && backend === 'wasm' && createMessage('time.warnings.cpuFallback'),
    describeResultDeviations(result),
  ].filter((warning) => typeof warning === 'object');
}

/** Returns `settings` with null for the values that have no effect on the findings of a run. */
function getEffectiveSettings(settings: TimeSettings): object {
  return {
    ...settings,
    ...(settings.preset !== 'thesis' && { energy: null }),
    ...(settings.alignment !== 'adversarial' && { width: null, maxSteps: null }),
  };
}

/** Returns why `result` does not match the corpus or settings of `state`, or `undefined` if it matches. */
export function describeOutdatedResult(
  { corpusKey, settings }: Pick<TimeState, 'corpusKey' | 'settings'>,
  result: TimeResult,
): Message | undefined {
  if (corpusKey !== result.corpusKey) return createMessage('time.outdated.corpus');
  if (!isEqual(settings!.periods, result.settings.periods)) return createMessage('time.outdated.periods');
  const isCurrent = isEqual(getEffectiveSettings(settings!), getEffectiveSettings(result.settings));
  return isCurrent ? undefined : createMessage('time.outdated.settings');
}

/** Returns the parameters that the preset `thesis` fixes, as labels and displayed values. The order is fixed. */
function listThesisParameters(settings: TimeSettings): { label: DisplayText; value: DisplayText }[] {
  const { alignment, cap, dim, energy, epochs, maxSteps, minCount, periods, width } = settings;
  const parameters: [DisplayText, DisplayText | number][] = [
    [
      createMessage('time.periods.title'),
      'years' in periods
        ? createMessage('time.deviations.years', { count: periods.years })
        : periods.ranges.map(formatPeriod).join(', '),
    ],
    [createMessage('time.periods.cap'), cap ?? createMessage('time.periods.noCap')],
    [createMessage('time.run.dim'), dim],
    [createMessage('time.run.epochs'), epochs ?? createMessage('common.backend.auto')],
    [createMessage('time.run.minCount'), minCount],
    ['α', energy.alpha],
    ['θ', energy.theta],
    ['k', energy.k],
    [createMessage('time.run.alignment'), createMessage(`time.run.alignments.${alignment}`)],
  ];
  if (alignment === 'adversarial') {
    parameters.push(
      [createMessage('time.run.width'), width ?? THESIS_DISCRIMINATOR_WIDTH],
      [createMessage('time.run.maxSteps'), maxSteps ?? THESIS_SCHEDULE.maxSteps],
    );
  }
  return parameters.map(([label, value]) => ({
    label,
    value: typeof value === 'number' ? createMessage('time.deviations.number', { value }) : value,
  }));
}

/**
 * Names every parameter in which `settings` differs from Almahdi (2020). Returns `undefined` if there is none, or if
 * the preset is not `thesis`. An automatic `width` is not reported, so pass the resolved one where it is known.
 */
export function describeThesisDeviations(settings: TimeSettings): Message | undefined {
  if (settings.preset !== 'thesis') return undefined;
  const published = listThesisParameters({ ...settings, ...TIME_PRESETS.thesis, width: null, maxSteps: null });
  const deviations = listThesisParameters(settings)
    .map((parameter, index) => ({ ...parameter, published: published[index].value }))
    .filter(({ value, published }) => !isEqual(value, published))
    .map((deviation) => createMessage('time.deviations.entry', deviation));
  if (deviations.length === 0) return undefined;
  return createMessage('time.deviations.summary', { deviations: joinWithSemicolons(deviations) });
}

/** Returns `describeThesisDeviations` for the resolved settings of a result. */
export function describeResultDeviations({ settings, epochs, width }: TimeResult): Message | undefined {
  return describeThesisDeviations({ ...settings, epochs, width });
}

/** Rounds to two significant digits, which is the precision of a memory estimate. */
function roundBytes(bytes: number): number {
  return Number(bytes.toPrecision(2));
}

/** States the estimated duration and memory of a run with `settings`. */
export function describeEstimate(
  { seconds, bytes }: { seconds: number; bytes: number },
  settings: TimeSettings,
): Message {
  return createMessage(`time.estimate.${settings.alignment}`, { seconds, bytes: roundBytes(bytes) });
}

/** Warns that a run exceeds the memory budget, and names the alternative. Returns `undefined` if the run fits. */
export function describeMemoryShortage({ bytes, alternative }: MemoryEstimate): Message | undefined {
  if (alternative === undefined) return undefined;
  if (alternative === null) return createMessage('time.warnings.insufficientMemory', { bytes: roundBytes(bytes) });
  const { minCount, dim } = alternative;
  return createMessage('time.warnings.insufficientMemoryWithAlternative', {
    bytes: roundBytes(bytes),
    minCount,
    dim,
    reducedBytes: roundBytes(alternative.bytes),
  });
}
