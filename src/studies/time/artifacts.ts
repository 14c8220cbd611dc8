import type { Corpus } from '../../corpus/corpus';
import { removeTexts, type ArtifactKind } from '../../pipeline/artifact';
import { listVersionKeys } from '../../pipeline/stage';
import { getRootKey, type ReadonlyStore, type Store } from '../../pipeline/store';
import type { MetadataSummary } from '../../pipeline/study';
import { CORPUS_ARTIFACTS } from '../shared/corpus/artifacts';
import { summarizeMetadata } from '../shared/corpus/remove-text';
import { sortVocabularies } from './migrations';
import { VALIDATION_SOURCES, type TimeResult } from './result/result';
import { periodsStage, TIME_STAGES, validationStage } from './stages';
import type { TimeState } from './state';

export const TIME_ARTIFACTS: ArtifactKind[] = [...CORPUS_ARTIFACTS, ...TIME_STAGES];

type StateKeys = Pick<TimeState, 'corpusKey' | 'settings' | 'resultKey'>;

async function listCorpusRoots(store: ReadonlyStore, corpusKey: string): Promise<string[]> {
  return [corpusKey, ...((await store.get<Corpus>(corpusKey))?.blockKeys ?? [])];
}

/** Returns the root keys of the next run's inputs, and those of the result and everything that it refers to. */
async function findReferences(
  store: ReadonlyStore,
  { corpusKey, settings, resultKey }: StateKeys,
): Promise<{ inputRoots: string[]; resultRoots: string[]; result?: TimeResult }> {
  const inputRoots = corpusKey ? await listCorpusRoots(store, corpusKey) : [];
  if (corpusKey && settings) inputRoots.push(...listVersionKeys(periodsStage, { corpusKey, settings }));
  const result = resultKey ? await store.get<TimeResult>(resultKey) : undefined;
  if (!result) return { inputRoots, resultRoots: [] };
  const resultRoots = [
    ...(result.corpusKey === corpusKey ? inputRoots : await listCorpusRoots(store, result.corpusKey)),
    ...[result.key, result.globalKey, result.usageKey],
    ...listVersionKeys(periodsStage, result),
    ...(result.analysisKey ? [result.analysisKey] : []),
    ...result.periods.flatMap(({ modelKey, alignmentKey }) => [modelKey, alignmentKey]),
    ...VALIDATION_SOURCES.flatMap((source) => listVersionKeys(validationStage, { resultKey: result.key, source })),
  ];
  return { inputRoots, resultRoots, result };
}

/**
 * Returns the keys that `state` does not refer to, in an order that is safe to interrupt: a result before its models,
 * and a model's vocabulary, which marks it as complete, before its parts. They include the checkpoints of an unfinished
 * run.
 */
export async function listUnreferencedKeys(store: Store, state: StateKeys): Promise<string[]> {
  const { inputRoots, resultRoots } = await findReferences(store, state);
  const roots = new Set([...inputRoots, ...resultRoots]);
  const keys = (await store.keys()).filter((key) => !roots.has(getRootKey(key))).sort();
  return [...keys.filter((key) => key.startsWith('result/')), ...keys.filter((key) => !key.startsWith('result/'))];
}

/**
 * Returns a view of `store` with what a project file holds: the corpus and the result of `state`. A result of a
 * replaced corpus is included without that corpus's texts.
 */
export async function selectTimeArtifacts(store: ReadonlyStore, state: StateKeys): Promise<ReadonlyStore> {
  const { inputRoots, resultRoots, result } = await findReferences(store, state);
  const sorted = result ? sortVocabularies(store, result) : store;
  const resultStore = result?.corpusKey === state.corpusKey ? sorted : removeTexts(sorted, TIME_ARTIFACTS);
  const [inputs, results] = [new Set(inputRoots), new Set(resultRoots)];
  return {
    get: (key) => (inputs.has(getRootKey(key)) ? store : resultStore).get(key),
    keys: async () => [
      ...new Set([
        ...(await store.keys()).filter((key) => inputs.has(getRootKey(key))),
        ...(await resultStore.keys()).filter((key) => results.has(getRootKey(key))),
      ]),
    ],
  };
}

/** Describes the metadata columns of the corpus of `state`. Returns none if it has no corpus. */
export async function listTimeMetadata(store: ReadonlyStore, state: StateKeys): Promise<MetadataSummary[]> {
  const corpus = state.corpusKey && (await store.get<Corpus>(state.corpusKey));
  return corpus ? summarizeMetadata(corpus) : [];
}
