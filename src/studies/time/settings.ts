import { isEqual } from 'ohash';
import * as v from 'valibot';
import { BACKEND_OPTIONS, type BackendOption } from '../../compute/runtime';
import type { Corpus } from '../../corpus/corpus';
import { findMainYearRange, type PeriodSpec } from '../../corpus/periods';
import { getDefaultSpelling, type Spelling } from '../../corpus/spelling';
import { MAX_K, THESIS_ENERGY_SETTINGS, type EnergySettings } from '../../lexical-change/ranking/energy';
import { mergeSettings, validateSettings, type PartialSettings, type SettingsSchema } from '../../pipeline/settings';

export const ALIGNMENT_METHODS = ['procrustes', 'adversarial'] as const;
export type AlignmentMethod = (typeof ALIGNMENT_METHODS)[number];
export const PRESET_NAMES = ['default', 'classroom', 'thesis'] as const;
export type Preset = (typeof PRESET_NAMES)[number];

/** Selects the documents whose metadata `column` has one of `values`. */
export interface Filter {
  column: string;
  values: string[];
}

/** The parameters of a run. The field names are stored and hashed into keys. */
export interface TimeSettings {
  /** Selects the ranking and the adversarial schedule. `applyPreset` also sets the values in `TIME_PRESETS`. */
  preset: Preset;
  spelling: Spelling;
  periods: PeriodSpec;
  /** The maximum number of tokens taken from the start of each document. Null for no limit. */
  cap: number | null;
  filters: Filter[];
  /** The number of dimensions of a word vector. */
  dim: number;
  /** Null for `selectEpochCount`. */
  epochs: number | null;
  /** The minimum count of a word in a model's vocabulary. */
  minCount: number;
  seed: number;
  backend: BackendOption;
  /** Whether training is deterministic across machines: on the CPU, one thread per model, without relaxed SIMD. */
  repeatable: boolean;
  alignment: AlignmentMethod;
  /** The width of the discriminator's hidden layers. Null for `selectDiscriminatorWidth`. */
  width: number | null;
  /** The maximum number of adversarial training steps. Null for the schedule's own limit. */
  maxSteps: number | null;
  energy: EnergySettings;
}

export const MAX_PERIOD_YEARS = 5000;

const INTEGER_SCHEMA = v.pipe(v.number(), v.integer());
const PERIOD_SPEC_SCHEMA = v.union([
  v.strictObject({ years: v.pipe(INTEGER_SCHEMA, v.minValue(1), v.maxValue(MAX_PERIOD_YEARS)) }),
  v.strictObject({
    ranges: v.pipe(
      v.array(v.strictObject({ from: INTEGER_SCHEMA, to: INTEGER_SCHEMA })),
      v.checkItems(({ from, to }, index, ranges) => from <= to && (index === 0 || ranges[index - 1].to < from)),
    ),
  }),
]);

export const TIME_SETTINGS = {
  preset: {
    type: 'choice',
    values: PRESET_NAMES,
    label: 'time.run.preset',
    description: 'time.settings.preset',
    option: '--preset <name>',
  },
  spelling: {
    type: 'custom',
    schema: v.strictObject({ language: v.string(), foldMarks: v.boolean() }),
    description: 'time.settings.spelling',
  },
  periods: {
    type: 'custom',
    schema: PERIOD_SPEC_SCHEMA,
    label: 'time.periods.title',
    description: 'time.settings.periods',
  },
  cap: {
    type: 'integer',
    min: 1,
    max: 1e12,
    nullable: true,
    label: 'time.periods.cap',
    description: 'time.settings.cap',
    option: '--cap <words>',
  },
  filters: {
    type: 'custom',
    schema: v.array(v.strictObject({ column: v.string(), values: v.array(v.string()) })),
    label: 'time.filters.title',
    description: 'time.settings.filters',
    option: '--filter <column=value>',
  },
  dim: {
    type: 'integer',
    min: 4,
    max: 1000,
    label: 'time.run.dim',
    description: 'time.settings.dim',
    option: '--dim <number>',
  },
  epochs: {
    type: 'integer',
    min: 1,
    max: 1000,
    nullable: true,
    label: 'time.run.epochs',
    description: 'time.settings.epochs',
    option: '--epochs <number>',
  },
  minCount: {
    type: 'integer',
    min: 1,
    max: 1e9,
    label: 'time.run.minCount',
    description: 'time.settings.minCount',
    option: '--min-count <number>',
  },
  seed: {
    type: 'integer',
    min: 0,
    max: 2 ** 32 - 1,
    label: 'time.run.seed',
    description: 'time.settings.seed',
    option: '--seed <number>',
  },
  backend: {
    type: 'choice',
    values: BACKEND_OPTIONS,
    label: 'time.run.backend',
    description: 'time.settings.backend',
    option: '--backend <name>',
  },
  repeatable: { type: 'boolean', description: 'time.settings.repeatable' },
  alignment: {
    type: 'choice',
    values: ALIGNMENT_METHODS,
    label: 'time.run.alignment',
    description: 'time.settings.alignment',
    option: '--alignment <method>',
  },
  width: {
    type: 'integer',
    min: 8,
    max: 4096,
    nullable: true,
    label: 'time.run.width',
    description: 'time.settings.width',
    option: '--width <number>',
  },
  maxSteps: {
    type: 'integer',
    min: 4,
    max: 10_000_000,
    nullable: true,
    label: 'time.run.maxSteps',
    description: 'time.settings.maxSteps',
    option: '--max-steps <number>',
  },
  energy: {
    type: 'group',
    settings: {
      alpha: { type: 'number', min: 0, max: 1, description: 'time.settings.alpha', option: '--alpha <number>' },
      theta: { type: 'number', min: 0, max: 1, description: 'time.settings.theta', option: '--theta <number>' },
      k: { type: 'integer', min: 1, max: MAX_K, description: 'time.settings.k', option: '--k <number>' },
    },
  },
} satisfies SettingsSchema<TimeSettings>;

const BASE_PRESET = {
  preset: 'default',
  dim: 100,
  epochs: null,
  minCount: 5,
  repeatable: false,
  alignment: 'procrustes',
  energy: THESIS_ENERGY_SETTINGS,
} as const;

export const TIME_PRESETS: Record<Preset, Partial<TimeSettings>> = {
  default: BASE_PRESET,
  classroom: { ...BASE_PRESET, preset: 'classroom', dim: 60, repeatable: true },
  thesis: {
    ...BASE_PRESET,
    preset: 'thesis',
    dim: 200,
    epochs: 5,
    alignment: 'adversarial',
    periods: { years: 5 },
    cap: 10_000,
  },
};

/** The defaults that do not depend on the corpus. `createDefaultSettings` adds the others. */
export const DEFAULT_TIME_SETTINGS: Omit<TimeSettings, 'spelling' | 'periods'> = {
  ...BASE_PRESET,
  cap: null,
  filters: [],
  seed: 1,
  backend: 'auto',
  width: null,
  maxSteps: null,
};

const ROUND_PERIOD_YEARS = [1, 2, 5, 10, 20, 30, 50, 100, 200, 500];
const TARGET_PERIOD_TOKENS = 200_000;
const [MIN_SUGGESTED_PERIODS, MAX_SUGGESTED_PERIODS] = [4, 8];

/** Returns the shortest round period length that gives each period about `TARGET_PERIOD_TOKENS` tokens or more. */
function selectPeriodYears(corpus: Corpus): number {
  const { from, to } = findMainYearRange(corpus.documentYears) ?? { from: 0, to: 0 };
  const periodCount = corpus.documentStarts.at(-1)! / TARGET_PERIOD_TOKENS;
  const maxPeriodCount = Math.max(MIN_SUGGESTED_PERIODS, Math.min(MAX_SUGGESTED_PERIODS, periodCount));
  return ROUND_PERIOD_YEARS.find((years) => (to - from + 1) / years <= maxPeriodCount) ?? ROUND_PERIOD_YEARS.at(-1)!;
}

/** Returns the default settings, with the spelling and the period length derived from `corpus`. */
export function createDefaultSettings(corpus: Corpus): TimeSettings {
  return {
    ...DEFAULT_TIME_SETTINGS,
    spelling: getDefaultSpelling(corpus.detectedLanguage),
    periods: { years: selectPeriodYears(corpus) },
  };
}

/**
 * Returns the number of epochs that trains on a fixed budget of tokens, since a small corpus needs more passes to
 * converge. The `classroom` budget takes about a minute on an old laptop.
 */
export function selectEpochCount(tokenCount: number, preset: Preset): number {
  const [minEpochs, tokenBudget] = preset === 'classroom' ? [1, 10_000_000] : [3, 20_000_000];
  return Math.max(minEpochs, Math.min(10, Math.round(tokenBudget / tokenCount)));
}

/** Returns the backend that `settings` requests. Deterministic training always runs on the CPU. */
export function getBackendOption({ backend, repeatable }: Pick<TimeSettings, 'backend' | 'repeatable'>): BackendOption {
  return repeatable ? 'wasm' : backend;
}

/** The settings that select text. A preset or a corpus supplies them only until the user enters a value. */
export const SELECTION_KEYS = ['periods', 'cap'] as const;
export type SelectionKey = (typeof SELECTION_KEYS)[number];

export interface SettingsState {
  settings: TimeSettings;
  /** The keys that the user entered. A comparison with the defaults misses one whose value equals a preset's. */
  typedKeys?: SelectionKey[];
}

/** `defaults` is `createDefaultSettings` of the corpus that `settings` was chosen for. */
function findTypedKeys({ settings, typedKeys = [] }: SettingsState, defaults: TimeSettings): SelectionKey[] {
  const baseline = { ...defaults, ...TIME_PRESETS[settings.preset] };
  return SELECTION_KEYS.filter((key) => typedKeys.includes(key) || !isEqual(settings[key], baseline[key]));
}

/** Returns the selection settings of `defaults` under `preset`, except for `typedKeys`, which keep their value. */
function resolveSelection(
  settings: TimeSettings,
  typedKeys: SelectionKey[],
  defaults: TimeSettings,
  preset: Preset,
): Partial<TimeSettings> {
  const baseline = { ...defaults, ...TIME_PRESETS[preset] };
  return Object.fromEntries(SELECTION_KEYS.map((key) => [key, (typedKeys.includes(key) ? settings : baseline)[key]]));
}

/** Switches to `preset`, keeping the periods and cap that the user entered. `defaults` are those of the corpus. */
export function applyPreset(state: SettingsState, preset: Preset, defaults: TimeSettings): SettingsState {
  const typedKeys = findTypedKeys(state, defaults);
  const selection = resolveSelection(state.settings, typedKeys, defaults, preset);
  return { settings: { ...state.settings, ...TIME_PRESETS[preset], ...selection }, typedKeys };
}

/**
 * Returns complete settings: `saved`, or else the defaults of `corpus`, with the preset of `changes` and then its other
 * values applied. Throws an `InputError` that names the first invalid setting.
 */
export function resolveTimeSettings(
  corpus: Corpus,
  changes: PartialSettings<TimeSettings>,
  saved?: SettingsState,
): TimeSettings {
  const defaults = createDefaultSettings(corpus);
  const initial = saved ?? { settings: defaults };
  const base = changes.preset ? applyPreset(initial, changes.preset, defaults) : initial;
  const settings = mergeSettings(TIME_SETTINGS, base.settings, changes);
  validateSettings(TIME_SETTINGS, settings);
  return settings;
}

/**
 * Carries the user's settings over from `previous` to `corpus`. Values that were derived from `previous` are derived
 * again, and filters on columns that `corpus` lacks are removed.
 */
export function carryOverSettings(state: SettingsState, previous: Corpus, corpus: Corpus): SettingsState {
  const { settings } = state;
  const [previousDefaults, defaults] = [previous, corpus].map(createDefaultSettings);
  const typedKeys = findTypedKeys(state, previousDefaults);
  const [previousNames, names] = [previous, corpus].map(({ files }) => files.map(({ name }) => name));
  // A corrected language does not apply to other files in which another language is detected.
  const keepsSpelling =
    !isEqual(settings.spelling, previousDefaults.spelling) &&
    (isEqual(previousNames, names) || previous.detectedLanguage === corpus.detectedLanguage);
  return {
    settings: {
      ...settings,
      ...resolveSelection(settings, typedKeys, defaults, settings.preset),
      spelling: (keepsSpelling ? settings : defaults).spelling,
      filters: settings.filters.filter(({ column }) => corpus.metadata.some(({ name }) => name === column)),
    },
    typedKeys,
  };
}
