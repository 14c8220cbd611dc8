import { BACKEND_OPTIONS, type BackendOption } from '../../compute/runtime';
import { SMOOTHINGS, type Smoothing } from '../../language-distance/perplexity/ngram/smoothing';
import { ALPHABETS, type Alphabet } from '../../language-distance/transcription/transcriber';
import type { SettingsSchema } from '../../pipeline/settings';

/** The field names are stored, and hashed into the key of a comparison. */
export interface PlaceSettings {
  /** With `sounds` the distance is the overlap of sound patterns; otherwise it is the mean perplexity. */
  alphabet: Alphabet;
  /** The length of the character n-grams. */
  order: number;
  smoothing: Smoothing;
  /** The pseudocount of `add-k` smoothing. */
  k: number;
  /** Whether the models are trained on equal amounts of text and scored on held-out passages. */
  heldOut: boolean;
  /** The number of bootstrap replicates. With 0 there are no intervals and no branch support. */
  replicates: number;
  /** Seeds the bootstrap and the Mantel test. */
  seed: number;
  backend: BackendOption;
}

export const PLACE_SETTINGS = {
  alphabet: {
    type: 'choice',
    values: ALPHABETS,
    label: 'place.settings.alphabet',
    description: 'place.settings.alphabetDescription',
    option: '--alphabet <name>',
  },
  order: {
    type: 'integer',
    min: 1,
    max: 10,
    label: 'place.settings.order',
    description: 'place.settings.orderDescription',
    option: '--order <number>',
  },
  smoothing: {
    type: 'choice',
    values: SMOOTHINGS,
    label: 'place.settings.smoothing',
    description: 'place.settings.smoothingDescription',
    option: '--smoothing <name>',
  },
  k: {
    type: 'number',
    min: 1e-6,
    max: 1000,
    label: 'place.settings.k',
    description: 'place.settings.kDescription',
    option: '--k <number>',
  },
  heldOut: {
    type: 'boolean',
    label: 'place.settings.heldOut',
    description: 'place.settings.heldOutDescription',
    option: '--held-out',
  },
  replicates: {
    type: 'integer',
    min: 0,
    max: 1000,
    label: 'place.settings.replicates',
    description: 'place.settings.replicatesDescription',
    option: '--replicates <number>',
  },
  seed: {
    type: 'integer',
    min: 0,
    max: 2 ** 32 - 1,
    label: 'place.settings.seed',
    description: 'place.settings.seedDescription',
    option: '--seed <number>',
  },
  backend: {
    type: 'choice',
    values: BACKEND_OPTIONS,
    label: 'place.settings.backend',
    description: 'place.settings.backendDescription',
    option: '--backend <name>',
  },
} satisfies SettingsSchema<PlaceSettings>;

/** `thesis` has the settings of the Turkic study in Almahdi (2020). */
export const PLACE_PRESETS = {
  default: { alphabet: 'sounds', order: 5, smoothing: 'kneser-ney', heldOut: true },
  thesis: { alphabet: 'iso9', order: 7, smoothing: 'kneser-ney', heldOut: false },
} satisfies Record<string, Partial<PlaceSettings>>;

export const DEFAULT_PLACE_SETTINGS: PlaceSettings = {
  ...PLACE_PRESETS.default,
  k: 1,
  replicates: 200,
  seed: 1,
  backend: 'auto',
};
