import { compareVarieties } from '../../dialectometry/comparison';
import { computeErrorRates } from '../../language-distance/error-rate/error-rates';
import type { StudyContext } from '../../pipeline/context';
import { defineStage } from '../../pipeline/stage';
import { getComparisonKeyInputs, serializeTextInputs, type ComparisonInput } from './state';
import type { TranscriptCache } from './texts/transcript-cache';

export interface StageInput extends ComparisonInput {
  transcriptCache: TranscriptCache;
  runtime: StudyContext['runtime'];
}

/** Transcribes the texts, and computes their distances with the intervals, tree and layouts. */
export const comparisonStage = defineStage({
  name: 'place-comparison',
  version: 1,
  containsText: false,
  getKeyInputs: (input: ComparisonInput) => getComparisonKeyInputs(input),
  async run(input: StageInput, task) {
    const transcripts = await input.transcriptCache.getTranscripts(input, task);
    return compareVarieties(transcripts, { ...input.settings, runtime: input.runtime }, task);
  },
});

/** Computes the word and character error rates of line-aligned texts. */
export const errorRatesStage = defineStage({
  name: 'place-error-rates',
  version: 1,
  containsText: false,
  getKeyInputs: ({ samples, settings }: ComparisonInput) => serializeTextInputs(samples, settings.alphabet),
  run: async (input: StageInput, task) => computeErrorRates(await input.transcriptCache.getTranscripts(input, task)),
});
