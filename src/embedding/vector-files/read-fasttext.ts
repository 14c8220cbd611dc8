import { InputError } from '../../core/errors';
import { readByteChunks } from '../../io/bytes';
import type { InputFile } from '../../io/input-file';
import { createMatrix, getRow, type Matrix } from '../../numeric/matrix';
import { addBucketRows, buildBucketIndex } from './bucket-index';
import { ByteReader } from './byte-reader';
import { BLOCK_ROWS, type SubwordScheme } from './hashed-subwords';
import { checkVectorLimits, VectorCollector } from './vector-collector';
import { MAX_WORD_BYTES, type ReadVectorsOptions, type VectorFile } from './vector-file';

export const FASTTEXT_MAGIC = 793712314;
const VERSIONS = [11, 12];
/** The value of the `model` training argument for a classifier. */
const SUPERVISED_MODEL = 3;
const MAX_BUCKETS = 50_000_000;
const MAX_NGRAM = 64;

interface Header {
  dimensions: number;
  scheme: SubwordScheme;
  /** The dictionary size: the words, followed by a classifier's labels. */
  entries: number;
  words: number;
}

type ErrorFactory = (cause: 'truncated' | 'damaged' | 'quantized' | 'unsupportedVersion') => Error;

/** Reads the magic number, version, training arguments and dictionary sizes. */
async function readHeader(reader: ByteReader, createError: ErrorFactory): Promise<Header> {
  const view = await reader.view(92);
  const readFields = (...offsets: number[]): number[] => offsets.map((offset) => view.getUint32(offset, true));
  const [version, dimensions, model, buckets, shortest, maxn] = readFields(4, 8, 36, 40, 44, 48);
  const [entries, words, labels] = readFields(64, 68, 72);
  // Version 11 classifiers store a `maxn` but were trained without character n-grams, so fastText ignores it.
  const longest = version === 11 && model === SUPERVISED_MODEL ? 0 : maxn;
  if (!VERSIONS.includes(version)) throw createError('unsupportedVersion');
  // Only quantising prunes the dictionary; otherwise this field is -1.
  if (view.getBigInt64(84, true) >= 0n) throw createError('quantized');
  if (entries !== words + labels || buckets > MAX_BUCKETS || longest > MAX_NGRAM) throw createError('damaged');
  return { dimensions, scheme: { shortest, longest, buckets }, entries, words };
}

/** Reads the subword table, and replaces each row of `vectors` by the mean of that row and the word's n-gram rows. */
async function addSubwords(
  reader: ByteReader,
  words: string[],
  vectors: Matrix,
  scheme: SubwordScheme,
  { blocks, onProgress }: ReadVectorsOptions,
): Promise<void> {
  const { values, columns } = vectors;
  const bucketIndex = buildBucketIndex(words, scheme);
  for (let firstBucket = 0; firstBucket < scheme.buckets; firstBucket += BLOCK_ROWS) {
    const block = new Float32Array(Math.min(BLOCK_ROWS, scheme.buckets - firstBucket) * columns);
    await reader.fill(block);
    addBucketRows(bucketIndex, firstBucket, block, vectors);
    await blocks.put(firstBucket / BLOCK_ROWS, block);
    if (firstBucket % (32 * BLOCK_ROWS) === 0) onProgress?.(words.length, firstBucket / scheme.buckets);
  }
  for (let row = 0; row < words.length; row++) {
    for (let i = row * columns; i < (row + 1) * columns; i++) values[i] /= bucketIndex.ngramCounts[row] + 1;
  }
}

/** Reads a fastText `.bin` file. The output matrix is needed only for training, and is skipped. */
export async function readFastText(file: InputFile, options: ReadVectorsOptions): Promise<VectorFile> {
  const createError: ErrorFactory = (cause) => new InputError(`vectors.${cause}`, { location: file.name });
  const chunks = readByteChunks(file);
  try {
    const reader = new ByteReader(chunks, () => createError('truncated'));
    const header = await readHeader(reader, createError);
    const { dimensions, scheme } = header;
    const requestedCount = Math.min(header.words, options.maxWords);
    checkVectorLimits(file.name, requestedCount, dimensions);

    const words: string[] = [];
    const counts: number[] = [];
    const countAndType = new DataView(new ArrayBuffer(9));
    for (let entry = 0; entry < header.entries; entry++) {
      const word = await reader.readTextUntil(0, MAX_WORD_BYTES);
      if (word === undefined) throw createError('damaged');
      await reader.fill(countAndType);
      if (entry >= header.words) continue;
      words.push(word);
      counts.push(Math.min(Number(countAndType.getBigUint64(0, true)), 2 ** 32 - 1));
    }

    const shape = await reader.view(17);
    if (shape.getUint8(0) === 1) throw createError('quantized');
    const [rows, columns] = [1, 9].map((offset) => Number(shape.getBigInt64(offset, true)));
    if (rows !== header.words + scheme.buckets || columns !== dimensions) throw createError('damaged');
    const vectors = createMatrix(requestedCount, dimensions);
    await reader.fill(vectors.values);
    await reader.skip((header.words - requestedCount) * dimensions * 4);
    const subwords = scheme.buckets > 0 && scheme.longest > 0 ? scheme : undefined;
    if (subwords) await addSubwords(reader, words.slice(0, requestedCount), vectors, subwords, options);

    const collector = new VectorCollector(file.name, 'entry', dimensions, requestedCount);
    const isKept = words.map((word, row) => row < requestedCount && collector.add(word, getRow(vectors, row), row + 1));
    const keptCounts = Uint32Array.from(counts.filter((_, row) => isKept[row]));
    const omitted = {
      words: words.filter((_, row) => !isKept[row]).map((word) => word.normalize()),
      counts: Uint32Array.from(counts.filter((_, row) => !isKept[row])),
    };
    const partial = requestedCount < header.words;
    return { ...collector.finish(), counts: keptCounts, omitted, format: 'fasttext', partial, subwords };
  } finally {
    await chunks.return(undefined);
  }
}
