// A linked model is read from the store of the time study that trained it. It is copied to `ENTRY_KEY/borrowed/` in a
// project file, and before the time study deletes it.
import { InputError } from '../../../core/errors';
import { createMessage } from '../../../core/message';
import type { Embedding } from '../../../embedding/embedding';
import type { ReadonlyStore, Store } from '../../../pipeline/store';
import type { Lender, StudyRepository } from '../../../pipeline/study';
import { listModels, loadEmbedding, selectModelArtifacts } from '../../time/result/trained-models';
import type { LinkableModel, MeaningState, ModelLink } from '../state';

function getCopyPrefix(entryKey: string): string {
  return `${entryKey}/borrowed/`;
}

/** `keys` are those of the meaning study. The time study's result is copied last, so it marks a complete copy. */
function hasCompleteCopy(keys: string[], entryKey: string): boolean {
  return keys.some((key) => key.startsWith(`${getCopyPrefix(entryKey)}result/`));
}

/** Returns the links that have no copy. A copy is never replaced: the time study may have retrained under that key. */
async function listUncopiedLinks(
  store: ReadonlyStore,
  { models }: MeaningState,
): Promise<{ entryKey: string; link: ModelLink }[]> {
  const keys = await store.keys();
  return models.flatMap(({ key, source }) =>
    typeof source === 'string' || hasCompleteCopy(keys, key) ? [] : { entryKey: key, link: source },
  );
}

/** Returns the models of the finished runs of every time study in `repository`. */
export async function listLinkableModels(repository: StudyRepository): Promise<LinkableModel[]> {
  const timeStudies = (await repository.listStudies()).filter(({ kind }) => kind === 'time');
  const modelsByStudy = timeStudies.map(async ({ id, name }) =>
    (await listModels(repository.openStore(id))).map(({ key, label }) => ({
      name: createMessage('meaning.linkedModel.name', { study: name, label }),
      source: { studyId: id, key },
    })),
  );
  return (await Promise.all(modelsByStudy)).flat();
}

/**
 * Loads the linked model of an entry from its copy in `store`, or else from its time study in `repository`. Throws an
 * `InputError` that names the entry if neither has it.
 */
export async function loadLinkedModel(
  store: ReadonlyStore,
  { key: entryKey, name, source }: { key: string; name: string; source: ModelLink },
  repository?: StudyRepository,
): Promise<Embedding> {
  const storedKeys = await store.keys();
  if (hasCompleteCopy(storedKeys, entryKey)) {
    const prefix = getCopyPrefix(entryKey);
    const keys = storedKeys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
    return loadEmbedding({ get: (key) => store.get(prefix + key), keys: async () => keys }, source.key);
  }
  const hasStudy = (await repository?.listStudies())?.some(({ id }) => id === source.studyId);
  const lenderStore = hasStudy ? repository!.openStore(source.studyId) : undefined;
  if (!lenderStore || !(await listModels(lenderStore)).some(({ key }) => key === source.key)) {
    throw new InputError('meaning.linkedModel.missing', { name });
  }
  return loadEmbedding(lenderStore, source.key);
}

/** Returns a view of `store` that also has a copy of each model that `state` links to in `repository`. */
export async function withLinkedModels(
  store: ReadonlyStore,
  state: MeaningState,
  repository: StudyRepository,
): Promise<ReadonlyStore> {
  const loaders = new Map<string, () => Promise<unknown>>();
  for (const { entryKey, link } of await listUncopiedLinks(store, state)) {
    const artifacts = await selectModelArtifacts(repository.openStore(link.studyId), link.key);
    for (const key of await artifacts.keys()) loaders.set(getCopyPrefix(entryKey) + key, () => artifacts.get(key));
  }
  return {
    get: async <Value>(key: string) => (await (loaders.get(key)?.() ?? store.get(key))) as Value | undefined,
    keys: async () => [...new Set([...(await store.keys()), ...loaders.keys()])],
  };
}

/** Copies into `store` each model that `state` links to and that `lender` is about to delete. */
export async function copyLinkedModels(store: Store, state: MeaningState, lender: Lender): Promise<void> {
  for (const { entryKey, link } of await listUncopiedLinks(store, state)) {
    if (link.studyId !== lender.id || (lender.keys && !lender.keys.includes(link.key))) continue;
    const artifacts = await selectModelArtifacts(lender.store, link.key);
    for (const key of await artifacts.keys()) await store.put(getCopyPrefix(entryKey) + key, await artifacts.get(key));
  }
}
