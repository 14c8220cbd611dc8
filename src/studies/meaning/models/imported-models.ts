// An imported model is stored as `KEY` (vocabulary and metadata), `KEY/vectors/N` and `KEY/subwords/N`.
import type { SubwordBlocks } from '../../../embedding/vector-files/hashed-subwords';
import type { FileEmbedding, VectorFile } from '../../../embedding/vector-files/vector-file';
import { createMatrix } from '../../../numeric/matrix';
import type { Store } from '../../../pipeline/store';
import { loadArtifact } from '../artifacts';
import { toFileEmbedding } from './model-file';

/** Browsers limit the size of one stored value. */
const VALUES_PER_PART = 4_194_304;

type StoredModel = Omit<VectorFile, 'vectors'> & { columns: number };

/** Returns the subword table of the model `key`. Blocks are read on demand, so it is never loaded whole. */
export function openSubwordBlocks(store: Store, key: string): SubwordBlocks {
  return {
    put: (index, block) => store.put(`${key}/subwords/${index}`, block),
    get: (index) => loadArtifact(store, `${key}/subwords/${index}`),
  };
}

/** Stores a model whose subword table, if any, is already in `openSubwordBlocks(store, key)`. */
export async function saveImportedModel(
  store: Store,
  key: string,
  { vectors, ...metadata }: VectorFile,
): Promise<void> {
  for (let offset = 0; offset < vectors.values.length; offset += VALUES_PER_PART) {
    await store.put(
      `${key}/vectors/${offset / VALUES_PER_PART}`,
      vectors.values.slice(offset, offset + VALUES_PER_PART),
    );
  }
  await store.put(key, { ...metadata, columns: vectors.columns } satisfies StoredModel);
}

export async function loadImportedModel(store: Store, key: string): Promise<FileEmbedding> {
  const metadata = await loadArtifact<StoredModel>(store, key);
  const vectors = createMatrix(metadata.words.length, metadata.columns);
  for (let partIndex = 0, offset = 0; offset < vectors.values.length; partIndex++) {
    const values = await loadArtifact<Float32Array>(store, `${key}/vectors/${partIndex}`);
    vectors.values.set(values, offset);
    offset += values.length;
  }
  return toFileEmbedding({ ...metadata, vectors }, openSubwordBlocks(store, key));
}
