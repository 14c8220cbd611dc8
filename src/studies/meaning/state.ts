import * as v from 'valibot';
import type { DisplayText } from '../../core/message';
import { createRandomId } from '../../core/random-id';
import type { VectorFormat } from '../../embedding/vector-files/vector-file';
import type { ParticipantFilter } from '../../word-similarity/agreement/answer-analysis';
import { DEFAULT_QUOTAS, type DraftPair, type PairQuotas } from '../../word-similarity/builder/pairing';
import { DEFAULT_POOL_PLAN, type PoolPlan } from '../../word-similarity/builder/pool';
import { DEFAULT_EVALUATION_SETTINGS, type EvaluationSettings } from '../../word-similarity/evaluation/report';
import { ANLAMVER_TYPE_COUNT } from '../../word-similarity/pairs/rare-words';
import type { Questionnaire } from '../../word-similarity/questionnaire/formats';

export type EntryKind = 'model' | 'pairs' | 'words' | 'counts' | 'questionnaire';

/** Describes an artifact that the user added. Its parts and derived values are stored under `key/`. */
export interface Entry {
  key: string;
  name: string;
  /** The number of words or pairs. */
  size: number;
  /** The warnings and information from its import. */
  notes: DisplayText[];
}

/** Identifies a model in the store of a time study. */
export interface ModelLink {
  studyId: string;
  key: string;
}

export interface LinkableModel {
  name: DisplayText;
  source: ModelLink;
}

export interface ModelEntry extends Entry {
  /** The format of an imported file, or the location of a linked model. */
  source: VectorFormat | ModelLink;
  dimensions: number;
  /** Whether it can compose a vector for an out-of-vocabulary word. */
  subwords: boolean;
  /** A hash of the vocabulary and vectors, for detecting duplicate imports. */
  fingerprint: string;
  /** Whether it is excluded from evaluation and word queries. */
  hidden?: boolean;
}

export type QuestionnaireText = Pick<Questionnaire, 'title' | 'instructions' | 'examples'>;

export interface MeaningState extends ParticipantFilter {
  models: ModelEntry[];
  /** The key of a model import that has started and not finished, so that its parts can be deleted. */
  unfinishedModel: string | null;
  /** The rated pair sets. */
  sets: Entry[];
  /** The key of the set to evaluate on. */
  activeSet: string | null;
  /** With `maxWords` and `ignoreCase`, these make up the `MeaningSettings`. */
  settings: EvaluationSettings;
  maxWords: number;
  ignoreCase: boolean;

  wordList: Entry | null;
  /** The word counts of a corpus. */
  corpus: Entry | null;
  /** The number of word types in the corpus from which the frequencies of `wordList` come. */
  listTypes: number;
  poolPlan: PoolPlan;
  /** The words selected for pairing. */
  pool: string[];
  quotas: PairQuotas;
  draftPairs: DraftPair[];

  /** The text of the draft questionnaire. */
  wording: QuestionnaireText;
  /** The contents of the text box for pairs. */
  typedPairs: string;
  /** The pair set of the draft questionnaire. */
  questions: Entry | null;
  questionnaires: Entry[];
  /** The key of the selected questionnaire. */
  activeQuestionnaire: string | null;
}

const STRINGS = v.array(v.string());
const OPTIONAL_KEY = v.nullish(v.string());
const ENTRY_SCHEMA = v.object({
  key: v.string(),
  name: v.string(),
  size: v.number(),
  notes: v.array(v.union([v.string(), v.object({ code: v.string() })])),
});

/** Checks the structure of a `MeaningState`, but not the ranges of its values. */
export const MEANING_STATE_SCHEMA = v.object({
  models: v.array(
    v.object({
      ...ENTRY_SCHEMA.entries,
      source: v.union([v.string(), v.object({ studyId: v.string(), key: v.string() })]),
      dimensions: v.number(),
    }),
  ),
  unfinishedModel: OPTIONAL_KEY,
  sets: v.array(ENTRY_SCHEMA),
  activeSet: OPTIONAL_KEY,
  settings: v.object({ margin: v.number(), unseen: v.string(), slices: STRINGS, seed: v.number() }),
  maxWords: v.number(),
  ignoreCase: v.boolean(),
  wordList: v.nullable(ENTRY_SCHEMA),
  corpus: v.nullable(ENTRY_SCHEMA),
  listTypes: v.number(),
  poolPlan: v.object({ size: v.number(), weights: v.record(v.string(), v.number()), ignored: STRINGS }),
  pool: STRINGS,
  quotas: v.object({ pairs: v.number(), perRelation: v.number(), levelShares: v.array(v.number()) }),
  draftPairs: v.array(v.object({ words: STRINGS, relation: v.nullable(v.string()), level: v.string() })),
  wording: v.object({ title: v.string(), instructions: v.string(), examples: v.array(v.object({})) }),
  typedPairs: v.string(),
  questions: v.nullable(ENTRY_SCHEMA),
  questionnaires: v.array(ENTRY_SCHEMA),
  activeQuestionnaire: OPTIONAL_KEY,
  removed: STRINGS,
  namesakes: STRINGS,
} satisfies Record<keyof MeaningState, v.GenericSchema>);

/** The initial `maxWords` of a stored study: 240 MB of vectors at 300 dimensions. */
const INITIAL_MAX_WORDS = 200_000;

/** Returns the state of a new study. `wording` is the initial questionnaire text, which a front end translates. */
export function createMeaningState(
  wording: QuestionnaireText = { title: '', instructions: '', examples: [] },
): MeaningState {
  return {
    models: [],
    unfinishedModel: null,
    sets: [],
    activeSet: null,
    settings: DEFAULT_EVALUATION_SETTINGS,
    maxWords: INITIAL_MAX_WORDS,
    ignoreCase: false,
    wordList: null,
    corpus: null,
    listTypes: ANLAMVER_TYPE_COUNT,
    poolPlan: DEFAULT_POOL_PLAN,
    pool: [],
    quotas: DEFAULT_QUOTAS,
    draftPairs: [],
    wording,
    typedPairs: '',
    questions: null,
    questionnaires: [],
    activeQuestionnaire: null,
    removed: [],
    namesakes: [],
  };
}

/** Returns a new random key for an entry of `kind`. */
export function createEntryKey(kind: EntryKind): string {
  return `${kind}/${createRandomId()}`;
}
