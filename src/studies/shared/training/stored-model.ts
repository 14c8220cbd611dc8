import { InputError } from '../../../core/errors';
import type { Embedding } from '../../../embedding/embedding';
import type { WeightTable } from '../../../embedding/kernels/kernel';
import { KeyedVectors } from '../../../embedding/keyed-vectors';
import { createSubwordComposer, type SkipGramModel } from '../../../embedding/model';
import type { NgramTable } from '../../../embedding/subwords';
import type { CheckpointStore } from '../../../embedding/train';
import type { ModelVocabulary } from '../../../embedding/vocabulary';
import { CHUNK_ROWS, type RowChunks, type Weights } from '../../../embedding/weights';
import { createMatrix, getFirstRows, getRow, type Matrix } from '../../../numeric/matrix';
import { createKey } from '../../../pipeline/artifact';
import type { ReadonlyStore, Store } from '../../../pipeline/store';

// Stored layout: the vocabulary under KEY, the n-gram trie under KEY/ngrams, the id under KEY/id, and numbered chunks
// under KEY/vectors, KEY/input and KEY/output.

async function writeChunks(store: Store, prefix: string, chunks: RowChunks): Promise<void> {
  let index = 0;
  for await (const chunk of chunks) await store.put(`${prefix}/${index++}`, chunk);
}

async function* readChunks(store: ReadonlyStore, prefix: string): AsyncGenerator<Matrix> {
  for (let index = 0, chunk; (chunk = await store.get<Matrix>(`${prefix}/${index}`)); index++) yield chunk;
}

function* splitIntoChunks({ rows, columns, values }: Matrix): Generator<Matrix> {
  for (let firstRow = 0; firstRow < rows; firstRow += CHUNK_ROWS) {
    const count = Math.min(CHUNK_ROWS, rows - firstRow);
    // Copy, because storing a view would serialise its whole buffer.
    yield { rows: count, columns, values: values.slice(firstRow * columns, (firstRow + count) * columns) };
  }
}

/** Reads the first `rows` rows of the table whose chunks are stored below `prefix`. */
export async function loadRows(store: ReadonlyStore, prefix: string, rows: number): Promise<Matrix> {
  let matrix: Matrix | undefined;
  let firstRow = 0;
  for await (const chunk of readChunks(store, prefix)) {
    matrix ??= createMatrix(rows, chunk.columns);
    matrix.values.set(getFirstRows(chunk, rows - firstRow).values, firstRow * chunk.columns);
    if ((firstRow += chunk.rows) >= rows) return matrix;
  }
  throw new InputError('storage.incompleteModel');
}

/** Returns a row reader that loads each chunk on first access. */
function createRowReader(store: ReadonlyStore, prefix: string): (row: number) => Promise<Float32Array> {
  const chunks: Promise<Matrix | undefined>[] = [];
  return async (row) => {
    const index = Math.floor(row / CHUNK_ROWS);
    return getRow((await (chunks[index] ??= store.get<Matrix>(`${prefix}/${index}`)))!, row % CHUNK_ROWS);
  };
}

/** The minimum interval between checkpoints. Saving one can take longer than an epoch on a GPU. */
const CHECKPOINT_INTERVAL_MS = 5000;

/** A checkpoint of another version has a different row order, and is ignored. */
const CHECKPOINT_VERSION = 2;

/**
 * Opens the checkpoints of the model under `key`. Epochs alternate between two prefixes (double buffering), so one
 * checkpoint is always complete. The last of `totalEpochs` is written to the prefix of a finished model.
 */
export async function openCheckpointStore(store: Store, key: string, totalEpochs: number): Promise<CheckpointStore> {
  const getPrefix = (epochs: number, table: WeightTable): string =>
    (totalEpochs - epochs) % 2 === 0 ? `${key}/${table}` : `${key}/storedKey/${table}`;
  const getStoredWeights =
    (epochs: number): Weights =>
    (table) =>
      readChunks(store, getPrefix(epochs, table));
  const checkpoint = await store.get<{ epochs: number; version?: number }>(`${key}/checkpoint`);
  let savedEpochs = checkpoint?.version === CHECKPOINT_VERSION ? checkpoint.epochs : undefined;
  let savedAt = Date.now();
  function isDue(epochs: number): boolean {
    if (savedEpochs !== undefined && getPrefix(savedEpochs, 'input') === getPrefix(epochs, 'input')) return false;
    // The final epoch must not overwrite the only checkpoint, so the one before it is saved to the other prefix.
    const firstRequiredEpoch = savedEpochs === undefined ? totalEpochs : totalEpochs - 1;
    return epochs >= firstRequiredEpoch || Date.now() - savedAt >= CHECKPOINT_INTERVAL_MS;
  }
  return {
    get last() {
      return savedEpochs === undefined ? undefined : { epochs: savedEpochs, weights: getStoredWeights(savedEpochs) };
    },
    async save({ epochs, weights }) {
      if (!isDue(epochs)) return undefined;
      for (const table of ['output', 'input'] as const)
        await writeChunks(store, getPrefix(epochs, table), weights(table));
      await store.put(`${key}/checkpoint`, { epochs, version: CHECKPOINT_VERSION });
      [savedEpochs, savedAt] = [epochs, Date.now()];
      return getStoredWeights(epochs);
    },
  };
}

/** Stores the vectors and vocabulary of a model that was trained with `openCheckpointStore`. */
export async function saveModel(store: Store, key: string, model: SkipGramModel, ngrams: NgramTable): Promise<void> {
  const { vectors, ...vocabulary } = model;
  for (const storedKey of await store.keys())
    if (storedKey.startsWith(`${key}/storedKey/`)) await store.delete(storedKey);
  await writeChunks(store, `${key}/vectors`, splitIntoChunks(vectors));
  await store.put(`${key}/ngrams`, ngrams);
  await store.put(`${key}/id`, createKey(key, [...getRow(vectors, 0)]));
  // The vocabulary is written last, so its presence marks a complete model.
  await store.put(key, vocabulary);
  await store.delete(`${key}/checkpoint`);
}

/** Loads the model under `key`, with vectors for at most the `rows` most frequent words. */
export async function loadModel(store: ReadonlyStore, key: string, rows = Infinity): Promise<SkipGramModel> {
  const vocabulary = (await store.get<ModelVocabulary>(key))!;
  return { ...vocabulary, vectors: await loadRows(store, `${key}/vectors`, Math.min(rows, vocabulary.words.length)) };
}

/**
 * Identifies one training of the model under `key`. Training on several threads is not deterministic, so an artifact
 * that depends on a model's vectors must be keyed by this, or it would be reused with a retrained model.
 */
export async function readModelId(store: ReadonlyStore, key: string): Promise<string> {
  // Format version 1 stored no id, and used the key.
  return (await store.get<string>(`${key}/id`)) ?? key;
}

/** Loads the output (context) vectors of the `rows` most frequent words. They have no subword component. */
export function loadOutputVectors(store: ReadonlyStore, key: string, rows: number): Promise<Matrix> {
  return loadRows(store, `${key}/output`, rows);
}

/** Returns the composer of out-of-vocabulary vectors, which loads input chunks on demand. */
export async function loadComposer(store: ReadonlyStore, key: string): Promise<NonNullable<Embedding['compose']>> {
  return createSubwordComposer((await store.get<NgramTable>(`${key}/ngrams`))!, createRowReader(store, `${key}/input`));
}

/** Opens the model under `key` for lookups and searches. Vectors are loaded on demand. */
export async function openKeyedVectors(store: ReadonlyStore, key: string): Promise<KeyedVectors> {
  const readRow = createRowReader(store, `${key}/vectors`);
  const [vocabulary, firstRow] = await Promise.all([store.get<ModelVocabulary>(key), readRow(0)]);
  const { words } = vocabulary!;
  return new KeyedVectors({
    words,
    columns: firstRow.length,
    readRow,
    readAll: () => loadRows(store, `${key}/vectors`, words.length),
    readComposer: () => loadComposer(store, key),
  });
}

/** Returns the subset of `keys` that `loadModel` and `loadComposer` read for the model under `key`. */
export function filterEmbeddingKeys(keys: string[], key: string): string[] {
  const parts = ['ngrams', 'vectors/', 'input/'].map((part) => `${key}/${part}`);
  return [key, ...keys.filter((other) => parts.some((part) => other.startsWith(part)))];
}
