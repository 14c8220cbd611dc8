// The stored state of a place study, and pure functions that edit it. Every field name here is stored.
import * as v from 'valibot';
import type { DisplayText } from '../../core/message';
import { createUniqueName } from '../../core/names';
import { normalizeVarietyName } from '../../dialectometry/exchange/names';
import type { NamedMatrix } from '../../dialectometry/exchange/read-matrix';
import type { Coordinates } from '../../dialectometry/geography/coordinates';
import { DEFAULT_BAND_THRESHOLDS } from '../../dialectometry/geography/links';
import { mergeEdits } from '../../language-distance/transcription/edits';
import { normalizeEdits } from '../../language-distance/transcription/normalization';
import type { ScriptFraction } from '../../language-distance/transcription/scripts';
import type { Alphabet, TranscriptionEdits } from '../../language-distance/transcription/transcriber';
import { DEFAULT_PLACE_SETTINGS, PLACE_SETTINGS, type PlaceSettings } from './settings';

/** The text sample of one variety. */
export interface Sample {
  /** Unique among the samples of a study. */
  name: string;
  /** The key of the text in the store. */
  textKey: string;
  /** The number of letters. */
  letters: number;
  /** The number of words. */
  words: number;
  /** The number of lines. */
  lines: number;
  /** The fraction of the letters in each script, largest first. */
  scripts: ScriptFraction[];
  /** A digest that is equal for texts that differ only in case, punctuation and line breaks. */
  fingerprint: string;
  /** The number of rows, tiers or sheets of the file that were not read, and the reason for the first. */
  skipped?: { count: number; first: DisplayText };
  /** Where the variety is spoken. */
  place?: Coordinates;
  /** The user's overrides of the transcription, by alphabet. */
  edits: Partial<Record<Alphabet, TranscriptionEdits>>;
}

/** The part of the state that a comparison depends on. */
export interface ComparisonInput {
  samples: Sample[];
  settings: PlaceSettings;
}

export interface PlaceState extends ComparisonInput {
  /** The thresholds between the map's similarity bands, in per cent, ascending. */
  cuts: number[];
  /** The user's own distance matrix, for a Mantel test. */
  reference?: NamedMatrix;
}

const SAMPLE_SCHEMA = v.object({
  name: v.string(),
  textKey: v.string(),
  letters: v.number(),
  words: v.number(),
  lines: v.number(),
  scripts: v.array(v.object({ script: v.string(), share: v.number() })),
  fingerprint: v.string(),
  place: v.optional(v.object({ latitude: v.number(), longitude: v.number() })),
  edits: v.record(v.string(), v.array(v.tuple([v.string(), v.string()]))),
});

/** Checks the structure of a `PlaceState`, but not the ranges of its values. */
export const PLACE_STATE_SCHEMA = v.object({
  samples: v.array(SAMPLE_SCHEMA),
  settings: v.object({
    alphabet: v.picklist(PLACE_SETTINGS.alphabet.values),
    order: v.number(),
    smoothing: v.string(),
    k: v.number(),
    heldOut: v.boolean(),
    replicates: v.number(),
    seed: v.number(),
    backend: v.string(),
  }),
  cuts: v.array(v.number()),
  reference: v.optional(
    v.object({ file: v.string(), names: v.array(v.string()), values: v.array(v.array(v.unknown())) }),
  ),
});

/** Returns the state of a new study of `samples`. A setting that `settings` lacks has its default. */
export function createPlaceState(samples: Sample[] = [], settings: Partial<PlaceSettings> = {}): PlaceState {
  return { samples, settings: { ...DEFAULT_PLACE_SETTINGS, ...settings }, cuts: DEFAULT_BAND_THRESHOLDS };
}

export function getSampleNames(samples: Sample[]): string[] {
  return samples.map(({ name }) => name);
}

/** Returns `name`, with a numeric suffix if one of `samples` has it already. */
export function createUniqueSampleName(name: string, samples: Sample[]): string {
  return createUniqueName(name, samples, normalizeVarietyName);
}

/** Renames the sample at `index`, also in the reference matrix. `name` is made unique; a blank one changes nothing. */
export function renameSample(state: PlaceState, index: number, name: string): PlaceState {
  const { samples, reference } = state;
  const oldName = samples[index].name;
  const newName = createUniqueSampleName(name.trim() || oldName, samples.toSpliced(index, 1));
  const renamed = { ...state, samples: samples.with(index, { ...samples[index], name: newName }) };
  if (!reference) return renamed;
  const names = reference.names.map((other) => (other === oldName ? newName : other));
  return { ...renamed, reference: { ...reference, names } };
}

/** Returns `samples` with `sample` inserted at `index`, under a unique name. */
export function insertSample(samples: Sample[], index: number, sample: Sample): Sample[] {
  return samples.toSpliced(index, 0, { ...sample, name: createUniqueSampleName(sample.name, samples) });
}

/** Returns the normalised transcription edits of `sample` for `alphabet`. */
export function getEdits(sample: Sample, alphabet: Alphabet): TranscriptionEdits {
  return normalizeEdits(sample.edits[alphabet] ?? [], alphabet);
}

/** Returns a copy of `sample` whose edits for `alphabet` are `edits`. */
export function replaceEdits(sample: Sample, alphabet: Alphabet, edits: TranscriptionEdits): Sample {
  return { ...sample, edits: { ...sample.edits, [alphabet]: edits } };
}

/** Returns a copy of `sample` with `edits` added. `onConflict` decides for a key that `sample` has an edit of. */
export function addEdits(
  sample: Sample,
  alphabet: Alphabet,
  edits: TranscriptionEdits,
  onConflict: 'keep' | 'replace' = 'replace',
): Sample {
  const existing = getEdits(sample, alphabet);
  const merged = onConflict === 'keep' ? mergeEdits(edits, existing) : mergeEdits(existing, edits);
  return replaceEdits(sample, alphabet, merged);
}

/** A constant part of every stored key. To invalidate results, raise the version of a stage instead. */
const KEY_PREFIX = 2;

/**
 * Returns a string that identifies the transcripts of `samples`. It omits names and coordinates, so changing them
 * recomputes nothing. It is hashed into stored keys, so its format must not change.
 */
export function serializeTextInputs(samples: Sample[], alphabet: Alphabet, selectEdits = getEdits): string {
  return JSON.stringify([
    KEY_PREFIX,
    alphabet,
    samples.map((sample) => [sample.textKey, selectEdits(sample, alphabet)]),
  ]);
}

/** Returns everything that the comparison of `input` depends on, as plain data. */
export function getComparisonKeyInputs({ samples, settings }: ComparisonInput, selectEdits = getEdits): unknown {
  return [serializeTextInputs(samples, settings.alphabet, selectEdits), settings];
}
