import * as v from 'valibot';
import type { SubstitutionPair } from '../../lexical-change/finding';
import { ALIGNMENT_METHODS, PRESET_NAMES, SELECTION_KEYS, type SelectionKey, type TimeSettings } from './settings';

const VERDICTS = ['accepted', 'rejected'] as const;
export type Verdict = (typeof VERDICTS)[number];

/** The user's verdict and note on a word pair. It is identified by the words, so it persists across runs. */
export interface Mark extends SubstitutionPair {
  verdict: Verdict | null;
  note: string;
}

export interface TimeState {
  corpusKey: string | null;
  /** The settings of the next run. A result has its own copy of the settings that computed it. */
  settings: TimeSettings | null;
  /** See `SettingsState`. */
  typedKeys?: SelectionKey[];
  resultKey: string | null;
  marks: Mark[];
}

const STORED_SETTINGS_SCHEMA = v.object({
  preset: v.picklist(PRESET_NAMES),
  spelling: v.object({ language: v.string(), foldMarks: v.boolean() }),
  periods: v.union([
    v.object({ years: v.number() }),
    v.object({ ranges: v.array(v.object({ from: v.number(), to: v.number() })) }),
  ]),
  filters: v.array(v.object({ column: v.string(), values: v.array(v.string()) })),
  ...v.entriesFromList(['dim', 'minCount', 'seed'], v.number()),
  ...v.entriesFromList(['cap', 'epochs', 'width', 'maxSteps'], v.nullable(v.number())),
  backend: v.string(),
  repeatable: v.boolean(),
  alignment: v.picklist(ALIGNMENT_METHODS),
  energy: v.object(v.entriesFromList(['alpha', 'theta', 'k'], v.number())),
});

/** Checks the structure of a `TimeState`, but not the ranges of its values. */
export const TIME_STATE_SCHEMA = v.object({
  corpusKey: v.nullable(v.string()),
  settings: v.nullable(STORED_SETTINGS_SCHEMA),
  typedKeys: v.optional(v.array(v.picklist(SELECTION_KEYS))),
  resultKey: v.nullable(v.string()),
  marks: v.array(
    v.object({ old: v.string(), new: v.string(), verdict: v.nullable(v.picklist(VERDICTS)), note: v.string() }),
  ),
});

/** Returns the state of a study that has no corpus yet. */
export function createTimeState(): TimeState {
  return { corpusKey: null, settings: null, resultKey: null, marks: [] };
}
