import type { TaskOptions } from '../core/task';
import {
  perplexityMeasure,
  type PerplexityDetails,
  type PerplexityOptions,
} from '../language-distance/perplexity/measure';
import { soundPatternMeasure } from '../language-distance/sound-pattern/measure';
import type { Alphabet } from '../language-distance/transcription/transcriber';
import type { Transcript } from '../language-distance/transcription/transcript';
import { analyzeDistances, type BootstrapOptions, type DistanceAnalysis } from './analysis';

export interface ComparisonOptions extends PerplexityOptions, BootstrapOptions {
  /** The alphabet of the transcripts. `sounds` selects the sound-pattern distance, any other the perplexity distance. */
  alphabet: Alphabet;
}

/** The stored result of a place study, with varieties in the order of the transcripts. */
export interface Comparison extends DistanceAnalysis, PerplexityDetails {}

/** Analyses the distance that `options.alphabet` selects, and computes the perplexities, which the study always shows. */
export async function compareVarieties(
  transcripts: Transcript[],
  options: ComparisonOptions,
  task: TaskOptions = {},
): Promise<Comparison> {
  const perplexityResult = await perplexityMeasure.compute(transcripts, options, task);
  const { perplexity, confusion, backend } = perplexityResult;
  const result =
    options.alphabet === 'sounds' ? await soundPatternMeasure.compute(transcripts, {}, task) : perplexityResult;
  const { distance, interval, ...structures } = analyzeDistances(result, options, task);
  return { perplexity, distance, interval, confusion, ...structures, backend };
}
