import { InputError } from '../../core/errors';
import { compareFrequency } from '../../embedding/vocabulary';
import { range } from '../../numeric/statistics';
import type { ArtifactKind } from '../../pipeline/artifact';
import type { ReadonlyStore, Store } from '../../pipeline/store';
import type { StudyRepository } from '../../pipeline/study';
import type { WordCounts } from '../../word-similarity/builder/candidates';
import type { PairSet } from '../../word-similarity/pairs/pair-set';
import type { Questionnaire } from '../../word-similarity/questionnaire/formats';
import { withLinkedModels } from './models/linked-models';
import type { EntryKind, MeaningState } from './state';

/** None of them contains corpus text: a corpus is stored only as sorted word counts. */
export const MEANING_ARTIFACTS: (ArtifactKind & { name: EntryKind })[] = [
  { name: 'model', group: 'models', containsText: false },
  { name: 'pairs', containsText: false },
  { name: 'words', containsText: false },
  { name: 'counts', containsText: false },
  { name: 'questionnaire', containsText: false },
];

/** The value of a questionnaire entry. Its answer files are stored under `KEY/SESSION_ID`. */
export interface StoredQuestionnaire {
  id: string;
  /** The pairs with the author's attribute columns, which `document` does not include. */
  list: PairSet;
  /** Absent if the questionnaire is known only from its answer files. */
  document?: Questionnaire;
}

/** Returns the value under `key`. Throws an `InputError` if there is none, as when another tab has deleted it. */
export async function loadArtifact<Value>(store: ReadonlyStore, key: string): Promise<Value> {
  const value = await store.get<Value>(key);
  if (value === undefined) throw new InputError('meaning.missingArtifact', { key });
  return value;
}

/** Returns a view of the values under `entryKey/`, with keys relative to that prefix. */
export function openEntryStore(store: Store, entryKey: string): Store {
  const prefix = `${entryKey}/`;
  return {
    get: (key) => store.get(prefix + key),
    put: (key, value) => store.put(prefix + key, value),
    delete: (key) => store.delete(prefix + key),
    keys: async () =>
      (await store.keys()).filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length)),
  };
}

/** Sorts words of equal count alphabetically. Their order of first occurrence would reveal parts of the text. */
export function sortWordCounts({ words, counts, spelling }: WordCounts): WordCounts {
  const order = range(words.length).sort(compareFrequency(words, counts));
  return { words: order.map((index) => words[index]), counts, spelling };
}

/**
 * Returns a view of `store` with what a project file holds: every entry, and a copy of each model that `state` links to
 * in `repository`. Word counts are sorted, because format version 1 stored them unsorted.
 */
export async function selectMeaningArtifacts(
  store: ReadonlyStore,
  state: MeaningState,
  repository?: StudyRepository,
): Promise<ReadonlyStore> {
  const source = repository ? await withLinkedModels(store, state, repository) : store;
  return {
    keys: () => source.keys(),
    async get<Value>(key: string) {
      const value = await source.get(key);
      return (value && key.startsWith('counts/') ? sortWordCounts(value as WordCounts) : value) as Value | undefined;
    },
  };
}
