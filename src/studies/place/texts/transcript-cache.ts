import { InputError, toInputError } from '../../../core/errors';
import { createMessage } from '../../../core/message';
import { reportProgress, type TaskOptions } from '../../../core/task';
import { NgramModelSet } from '../../../language-distance/perplexity/model-set';
import type { Alphabet } from '../../../language-distance/transcription/transcriber';
import { transcribeText, type Transcript } from '../../../language-distance/transcription/transcript';
import { validateSettings } from '../../../pipeline/settings';
import type { ReadonlyStore } from '../../../pipeline/store';
import { PLACE_SETTINGS } from '../settings';
import { serializeTextInputs, type ComparisonInput, type Sample } from '../state';
import { MIN_LETTER_COUNT, validateSamples } from '../warnings';
import { loadText } from './text-store';

const MIN_SYMBOL_COUNT = MIN_LETTER_COUNT / 2;

/** Keeps in memory the latest transcript of each text and the latest model set, so that repeated queries are fast. */
export class TranscriptCache {
  /** By text key. */
  private readonly entries = new Map<string, { inputs: string; transcript: Transcript }>();
  private latestModels?: { inputs: string; models: NgramModelSet };

  constructor(private readonly store: ReadonlyStore) {}

  async getTranscript(sample: Sample, alphabet: Alphabet): Promise<Transcript> {
    const inputs = serializeTextInputs([sample], alphabet);
    const cached = this.entries.get(sample.textKey);
    if (cached?.inputs === inputs) return cached.transcript;
    const transcript = transcribeText(await loadText(this.store, sample), alphabet, sample.edits[alphabet]);
    this.entries.set(sample.textKey, { inputs, transcript });
    return transcript;
  }

  /** Returns the transcript of each sample. Throws an `InputError` if the samples cannot be compared. */
  async getTranscripts({ samples, settings }: ComparisonInput, task: TaskOptions = {}): Promise<Transcript[]> {
    const error = validateSamples(samples).find(({ isBlocking }) => isBlocking);
    if (error) throw toInputError(error.message);
    const transcripts: Transcript[] = [];
    for (const [index, sample] of samples.entries()) {
      const { name } = sample;
      const fraction = index / samples.length;
      reportProgress(task, { label: createMessage('place.progress.transcribing'), detail: name, fraction });
      const transcript = await this.getTranscript(sample, settings.alphabet);
      if (transcript.symbolCount < MIN_SYMBOL_COUNT) throw new InputError('place.errors.emptyTranscript', { name });
      transcripts.push(transcript);
    }
    return transcripts;
  }

  /** Returns the n-gram models of the samples of `input`. */
  async getModels(input: ComparisonInput, task: TaskOptions = {}): Promise<NgramModelSet> {
    validateSettings(PLACE_SETTINGS, input.settings);
    const { alphabet, order, smoothing, k, heldOut } = input.settings;
    const options = { order, smoothing, k, heldOut };
    const inputs = JSON.stringify([serializeTextInputs(input.samples, alphabet), options]);
    if (this.latestModels?.inputs !== inputs) {
      this.latestModels = { inputs, models: new NgramModelSet(await this.getTranscripts(input, task), options) };
    }
    return this.latestModels.models;
  }
}
