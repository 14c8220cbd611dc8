import { createMessage, type DisplayText } from '../../../core/message';
import { createSpellingNormalizer } from '../../../corpus/spelling';
import type { Embedding } from '../../../embedding/embedding';
import type { ReadonlyStore } from '../../../pipeline/store';
import { filterEmbeddingKeys, loadComposer, loadModel } from '../../shared/training/stored-model';
import { sortVocabularies } from '../migrations';
import type { TimeResult } from './result';

/** Returns the label and result of each model of the stored results, by model key. */
async function indexTrainedModels(
  store: ReadonlyStore,
): Promise<Map<string, { label: DisplayText; result: TimeResult }>> {
  const keys = (await store.keys()).filter((key) => key.startsWith('result/'));
  const results = await Promise.all(keys.map(async (key) => (await store.get<TimeResult>(key))!));
  const entries = results.flatMap((result) => {
    const { periods, settings, epochs, globalKey } = result;
    const globalLabel = createMessage('time.allPeriods', { from: periods[0].from, to: periods.at(-1)!.to });
    return [{ modelKey: globalKey, label: globalLabel }, ...periods].map(({ modelKey, label }) => {
      const qualifiedLabel = createMessage('time.modelName', { label, dim: settings.dim, epochs, seed: settings.seed });
      return [modelKey, { label: results.length > 1 ? qualifiedLabel : label, result }] as const;
    });
  });
  return new Map(entries);
}

/** Returns the models of a time study's finished runs, for use by other studies. */
export async function listModels(store: ReadonlyStore): Promise<{ key: string; label: DisplayText }[]> {
  return [...(await indexTrainedModels(store))].map(([key, { label }]) => ({ key, label }));
}

/**
 * Returns a view of `store` with what `loadEmbedding` reads for the model `key`, which is empty if the model is gone.
 * The result's key is listed last, so a copy that has it is complete.
 */
export async function selectModelArtifacts(store: ReadonlyStore, key: string): Promise<ReadonlyStore> {
  const result = (await indexTrainedModels(store)).get(key)?.result;
  const keys = result ? [...filterEmbeddingKeys((await store.keys()).sort(), key), result.key] : [];
  return { get: (result ? sortVocabularies(store, result) : store).get, keys: async () => keys };
}

/** Loads the model `key`, which must be a key from `listModels`. */
export async function loadEmbedding(store: ReadonlyStore, key: string): Promise<Embedding> {
  const { result } = (await indexTrainedModels(store)).get(key)!;
  const { words, counts, vectors } = await loadModel(store, key);
  return {
    words,
    counts,
    vectors,
    fold: createSpellingNormalizer(result.settings.spelling),
    compose: await loadComposer(store, key),
  };
}
