import { readFileSync } from 'node:fs';
import { createMemoryBlocks } from '../../src/embedding/vector-files/hashed-subwords';
import { readModelFile, toFileEmbedding } from '../../src/studies/meaning/models/model-file';
import { createInputFile } from './files';

export const getFixturePath = (name) => `test/fixtures/meaning/${name}`;
export const readFixture = (name) => readFileSync(getFixturePath(name));

/** Reads a vector file, by default the fixture `name`. Returns its `VectorFile` and `FileEmbedding` fields together. */
export async function readModel(name, contents = readFixture(name), { maxWords = Infinity, chunkSize } = {}) {
  const blocks = createMemoryBlocks();
  const vectorFile = await readModelFile(createInputFile(name, contents, chunkSize), maxWords, blocks);
  return { ...vectorFile, ...toFileEmbedding(vectorFile, blocks) };
}

/** Returns a one-dimensional fastText `.bin` without subwords. `entries` are pairs of word and count. */
export function buildFastTextFile(entries) {
  const encodeInt64 = (...values) => Buffer.from(BigInt64Array.from(values, BigInt).buffer);
  const header = Buffer.alloc(76);
  const fields = { 0: 793712314, 4: 12, 8: 1, 36: 2, 64: entries.length, 68: entries.length };
  for (const [offset, value] of Object.entries(fields)) header.writeInt32LE(value, Number(offset));
  return Buffer.concat([
    header,
    encodeInt64(0, -1),
    ...entries.flatMap(([word, count]) => [Buffer.from(`${word}\0`), encodeInt64(count), Buffer.of(0)]),
    Buffer.of(0),
    encodeInt64(entries.length, 1),
    Buffer.from(new Float32Array(entries.length).fill(1).buffer),
  ]);
}
