import { createMessage, type DisplayText, type Message } from '../../core/message';
import type { Comparison } from '../../dialectometry/comparison';
import type { Identification } from '../../language-distance/perplexity/identification';
import type { Sample } from './state';

export interface Diagnostic {
  /** True for an error, which prevents a comparison; false for a warning. */
  isBlocking: boolean;
  message: DisplayText;
}

export const MIN_LETTER_COUNT = 100;
const RELIABLE_LETTER_COUNT = 3000;
/** Foreign names alone seldom reach this fraction of the letters. */
const MIXED_SCRIPT_FRACTION = 0.06;

function findSampleError({ name, letters: letterCount }: Sample): Message | undefined {
  if (letterCount === 0) return createMessage('place.diagnostics.empty', { name });
  if (letterCount >= MIN_LETTER_COUNT) return undefined;
  return createMessage('place.diagnostics.tooShort', { name, letterCount, min: MIN_LETTER_COUNT });
}

function listSampleWarnings(sample: Sample, precedingSamples: Sample[]): Message[] {
  const { name, letters: letterCount, scripts, skipped } = sample;
  const warnings: Message[] = [];
  if (letterCount < RELIABLE_LETTER_COUNT) {
    warnings.push(createMessage('place.diagnostics.short', { name, letterCount, min: RELIABLE_LETTER_COUNT }));
  }
  const original = precedingSamples.find(({ fingerprint }) => fingerprint === sample.fingerprint);
  if (original) warnings.push(createMessage('place.diagnostics.duplicate', { name, original: original.name }));
  if (scripts[1]?.share >= MIXED_SCRIPT_FRACTION) {
    const [{ script: mainScript }, { script: otherScript, share: fraction }] = scripts;
    warnings.push(createMessage('place.diagnostics.mixedScripts', { name, mainScript, otherScript, fraction }));
  }
  if (skipped) warnings.push(createMessage('place.diagnostics.skipped', { name, ...skipped }));
  return warnings;
}

/** Returns the errors and warnings about `samples`, in their order. A sample with an error gets no warnings. */
export function validateSamples(samples: Sample[]): Diagnostic[] {
  const diagnostics = samples.flatMap((sample, index): Diagnostic[] => {
    const error = findSampleError(sample);
    if (error) return [{ isBlocking: true, message: error }];
    return listSampleWarnings(sample, samples.slice(0, index)).map((message) => ({ isBlocking: false, message }));
  });
  if (samples.length < 2) diagnostics.push({ isBlocking: true, message: createMessage('place.diagnostics.tooFew') });
  return diagnostics;
}

/** Returns whether all `samples` have the same number of lines, which error rates require. */
export function hasEqualLineCounts(samples: Sample[]): boolean {
  return samples.every(({ lines }) => lines === samples[0].lines);
}

const MIN_RELIABLE_SYMBOL_COUNT = 40;
const MIN_RUNNER_UP_RATIO = 1.08;
/** A change of topic can double a model's perplexity; a change of language raises it more. */
const MAX_HELD_OUT_RATIO = 3;

/** Returns the reasons to distrust the first variety of `identification`. `names` are those of `comparison`. */
export function listIdentificationWarnings(
  { ranking, symbolCount }: Identification,
  names: string[],
  { confusion, perplexity }: Comparison,
): Message[] {
  const [best, runnerUp] = ranking;
  const warnings: Message[] = [];
  if (symbolCount < MIN_RELIABLE_SYMBOL_COUNT) warnings.push(createMessage('place.identify.short'));
  if (runnerUp.perplexity < MIN_RUNNER_UP_RATIO * best.perplexity) {
    warnings.push(createMessage('place.identify.ambiguous', { name: names[runnerUp.variety] }));
  }
  // Only a held-out perplexity, which comes with a confusion matrix, predicts the perplexity of new text.
  if (confusion && best.perplexity > MAX_HELD_OUT_RATIO * perplexity[best.variety][best.variety]) {
    warnings.push(createMessage('place.identify.outlier', { name: names[best.variety] }));
  }
  return warnings;
}
