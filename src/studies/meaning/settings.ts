import * as v from 'valibot';
import { MAX_WORDS } from '../../embedding/vector-files/vector-file';
import { mergeSettings, validateSettings, type SettingsSchema } from '../../pipeline/settings';
import { DEFAULT_EVALUATION_SETTINGS, type EvaluationSettings } from '../../word-similarity/evaluation/report';
import { OOV_POLICIES } from '../../word-similarity/evaluation/score-pairs';
import { RATING_MIDPOINT } from '../../word-similarity/pairs/sim-rel';

export interface MeaningSettings extends EvaluationSettings {
  /** The number of words to read from the start of a vector file; null for all. */
  maxWords: number | null;
  /** Whether a word that a model lacks is also looked up in lower case. */
  ignoreCase: boolean;
}

export const MEANING_SETTINGS = {
  slices: {
    type: 'custom',
    schema: v.array(v.string()),
    option: '--slice <id>',
    description: 'meaning.settings.slices',
  },
  maxWords: {
    type: 'integer',
    min: 1,
    max: MAX_WORDS,
    nullable: true,
    option: '--max-words <number>',
    description: 'meaning.settings.maxWords',
  },
  unseen: { type: 'choice', values: OOV_POLICIES, option: '--unseen <policy>', description: 'meaning.settings.unseen' },
  ignoreCase: { type: 'boolean', option: '--ignore-case', description: 'meaning.settings.ignoreCase' },
  // At the midpoint, the regions of the relation types would overlap.
  margin: {
    type: 'number',
    min: 0,
    max: RATING_MIDPOINT - 0.5,
    option: '--margin <t>',
    description: 'meaning.settings.margin',
  },
  seed: { type: 'integer', min: 0, max: 2 ** 32 - 1, option: '--seed <number>', description: 'meaning.settings.seed' },
} satisfies SettingsSchema<MeaningSettings>;

export const DEFAULT_MEANING_SETTINGS: MeaningSettings = {
  ...DEFAULT_EVALUATION_SETTINGS,
  maxWords: null,
  ignoreCase: false,
};

/** Returns the defaults with `changes` applied. Throws an `InputError` that names an invalid setting. */
export function resolveMeaningSettings(changes: Partial<MeaningSettings>): MeaningSettings {
  const settings = mergeSettings(MEANING_SETTINGS, DEFAULT_MEANING_SETTINGS, changes);
  validateSettings(MEANING_SETTINGS, settings);
  return settings;
}
