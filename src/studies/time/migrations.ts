// Conversions of the time study's artifacts from format version 1.
import { LRUCache } from 'lru-cache';
import { getOrLoad, type PromiseCache } from '../../core/promise-cache';
import { indexSubwords, type NgramTable } from '../../embedding/subwords';
import { compareFrequency, type ModelVocabulary } from '../../embedding/vocabulary';
import { CHUNK_ROWS } from '../../embedding/weights';
import type { Direction } from '../../lexical-change/change-points/trends';
import type { BinnedCounts } from '../../lexical-change/frequency/frequency-table';
import { NEAREST_CANDIDATE_COUNT } from '../../lexical-change/ranking/nearest-candidates';
import { MAX_RANKED_WORDS, type RankingFeatures } from '../../lexical-change/ranking/ranking-features';
import type { Validation, ValidationExample } from '../../lexical-change/validation/validate';
import { selectRows, type Matrix } from '../../numeric/matrix';
import { range } from '../../numeric/statistics';
import { getRootKey, type ReadonlyStore } from '../../pipeline/store';
import { loadRows } from '../shared/training/stored-model';
import type { TimeResult } from './result/result';

interface Version1RankingFeatures {
  profiles: { vectors: Matrix; compared: Int32Array; selfSimilarities: Float32Array };
  rises: Record<Direction, { size: Float32Array; evidence: Float32Array; level: Float32Array }>;
  counterparts: Record<Direction, { nearest: Int32Array; hubness: Float32Array }>;
}

type Version1ValidationExample = Omit<ValidationExample, 'rank'> & { place: number | null };

function mapDirections<Input, Output>(
  { forwards, backwards }: Record<Direction, Input>,
  mapper: (input: Input) => Output,
): Record<Direction, Output> {
  return { forwards: mapper(forwards), backwards: mapper(backwards) };
}

/** Renames the fields of an `analysis` artifact, without copying its arrays. Returns `value` itself if it is current. */
export function migrateRankingFeatures(value: unknown): RankingFeatures {
  const stored = value as RankingFeatures | Version1RankingFeatures;
  if (!('counterparts' in stored)) return stored;
  const { compared, ...profiles } = stored.profiles;
  return {
    profiles: { ...profiles, splitWords: compared },
    rises: mapDirections(stored.rises, ({ size, evidence, level }) => ({
      logRatio: size,
      gSquared: evidence,
      logRate: level,
    })),
    nearestCandidates: mapDirections(stored.counterparts, ({ nearest, hubness }) => ({ indices: nearest, hubness })),
  };
}

/** Renames `place` to `rank` in the examples of a `validation` artifact. Returns `value` itself if it is current. */
export function migrateValidation(value: unknown): Validation {
  const stored = value as Omit<Validation, 'examples'> & { examples: Version1ValidationExample[] };
  if (!stored.examples.some((example) => 'place' in example)) return value as Validation;
  return { ...stored, examples: stored.examples.map(({ place, ...example }) => ({ ...example, rank: place })) };
}

/** Element `i` is the stored index of the item that is exported at index `i`. */
type Permutation = number[];

interface SortedModel {
  vocabulary: ModelVocabulary;
  wordOrder: Permutation;
}

function permuteRows<Values extends Float32Array | Int32Array | Uint32Array>(
  values: Values,
  order: Permutation,
  columnCount = 1,
): Values {
  return values.map(
    (_, index) => values[order[Math.floor(index / columnCount)] * columnCount + (index % columnCount)],
  ) as Values;
}

function sortModel({ words, counts, tokens }: ModelVocabulary): SortedModel {
  const compare = compareFrequency(words, counts);
  const indices = range(words.length);
  // The ranking features cover a prefix of the vocabulary, which can split equally frequent words only at this limit.
  const wordOrder = [indices.slice(0, MAX_RANKED_WORDS), indices.slice(MAX_RANKED_WORDS)].flatMap((part) =>
    part.sort(compare),
  );
  return { wordOrder, vocabulary: { words: wordOrder.map((index) => words[index]), counts, tokens } };
}

/** A word has the same sequence of input rows under either order, so pairing the two sequences gives the permutation. */
function sortSubwords(
  storedWords: string[],
  { vocabulary, wordOrder }: SortedModel,
): { ngrams: NgramTable; inputOrder: Permutation } {
  const stored = indexSubwords(storedWords).wordRows;
  const { ngrams, wordRows, rowSizes } = indexSubwords(vocabulary.words);
  const inputOrder = new Array<number>(rowSizes.length);
  wordOrder.forEach((storedWord, word) => {
    for (let offset = 0; offset < wordRows.starts[word + 1] - wordRows.starts[word]; offset++)
      inputOrder[wordRows.rows[wordRows.starts[word] + offset]] = stored.rows[stored.starts[storedWord] + offset];
  });
  return { ngrams, inputOrder };
}

function sortBinnedCounts(table: BinnedCounts, { vocabulary, wordOrder }: SortedModel): BinnedCounts {
  return {
    ...table,
    words: vocabulary.words,
    binCounts: permuteRows(table.binCounts, wordOrder, table.binTokens.length),
    capitalShares: permuteRows(table.capitalShares, wordOrder),
  };
}

function sortRankingFeatures(
  { profiles, rises, nearestCandidates }: RankingFeatures,
  { wordOrder }: SortedModel,
): RankingFeatures {
  const order = wordOrder.slice(0, profiles.vectors.rows);
  const sortedIndices = new Int32Array(order.length);
  order.forEach((storedIndex, index) => (sortedIndices[storedIndex] = index));
  const splitWords = profiles.splitWords.map((word) => sortedIndices[word]);
  const splitOrder = range(splitWords.length).sort((a, b) => splitWords[a] - splitWords[b]);
  return {
    profiles: {
      vectors: selectRows(profiles.vectors, order),
      splitWords: permuteRows(splitWords, splitOrder),
      selfSimilarities: permuteRows(profiles.selfSimilarities, splitOrder),
    },
    rises: mapDirections(rises, ({ logRatio, gSquared, logRate }) => ({
      logRatio: permuteRows(logRatio, order),
      gSquared: permuteRows(gSquared, order),
      logRate: permuteRows(logRate, order),
    })),
    nearestCandidates: mapDirections(nearestCandidates, ({ indices, hubness }) => ({
      indices: permuteRows(indices, order, NEAREST_CANDIDATE_COUNT).map((word) =>
        word < 0 ? word : sortedIndices[word],
      ),
      hubness: permuteRows(hubness, order),
    })),
  };
}

/**
 * Returns a view of `store`, for export, in which every word-indexed artifact of `result` is in `compareFrequency` order.
 * Format version 1 listed equally frequent words in order of first occurrence and stored their lexicon ids, and both
 * reveal parts of the text. The artifacts of a later version are returned unchanged.
 */
export function sortVocabularies(store: ReadonlyStore, result: TimeResult): ReadonlyStore {
  // Keys are read in sorted order, so it suffices to cache one model's vocabulary, its subwords and one matrix.
  const cache: PromiseCache<unknown> = new LRUCache({ max: 3 });
  const loadCached = <Value>(key: string, load: () => Promise<Value>): Promise<Value> =>
    getOrLoad(cache as PromiseCache<Value>, key, load);
  const loadVersion1Model = (key: string): Promise<(SortedModel & { storedWords: string[] }) | undefined> =>
    loadCached(key, async () => {
      const stored = await store.get<ModelVocabulary>(key);
      return stored && 'ids' in stored ? { ...sortModel(stored), storedWords: stored.words } : undefined;
    });

  async function readSortedArtifact(key: string): Promise<unknown> {
    const [kind, , table, chunkIndex] = key.split('/');
    if (!['model', 'usage', 'analysis', 'validation'].includes(kind)) return store.get(key);
    const modelKey = kind === 'model' ? getRootKey(key) : result.globalKey;
    const model = await loadVersion1Model(modelKey);
    const value = await store.get(key);
    if (!model || value === undefined) return value;
    if (kind === 'usage') return sortBinnedCounts(value as BinnedCounts, model);
    if (kind === 'analysis') return sortRankingFeatures(value as RankingFeatures, model);
    if (kind === 'validation') {
      const validation = value as Validation;
      return { ...validation, examples: validation.examples.toSorted((a, b) => (a.word < b.word ? -1 : 1)) };
    }
    if (!table) return model.vocabulary;
    const loadSubwords = (): Promise<ReturnType<typeof sortSubwords>> =>
      loadCached(`${modelKey}/ngrams`, async () => sortSubwords(model.storedWords, model));
    if (table === 'ngrams') return (await loadSubwords()).ngrams;
    const order = table === 'input' ? (await loadSubwords()).inputOrder : model.wordOrder;
    const prefix = `${modelKey}/${table}`;
    const rows = await loadCached<Matrix>(prefix, () => loadRows(store, prefix, order.length));
    return selectRows(rows, order.slice(Number(chunkIndex) * CHUNK_ROWS, (Number(chunkIndex) + 1) * CHUNK_ROWS));
  }

  return {
    keys: () => store.keys(),
    get: async <Value>(key: string) => (await readSortedArtifact(key)) as Value | undefined,
  };
}
