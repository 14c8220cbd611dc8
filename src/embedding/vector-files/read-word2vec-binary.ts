import { InputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import { readByteChunks } from '../../io/bytes';
import type { InputFile } from '../../io/input-file';
import { ByteReader } from './byte-reader';
import { VectorCollector } from './vector-collector';
import { MAX_WORD_BYTES, type ReadVectorsOptions, type VectorFile } from './vector-file';

const [NEWLINE, SPACE] = [10, 32];

/** Reads word2vec's binary format: a text header, then for each entry a word, a space and 32-bit floats. */
export async function readWord2vecBinary(
  file: InputFile,
  { maxWords, onProgress }: ReadVectorsOptions,
): Promise<VectorFile> {
  let position = 1;
  const createError = (cause: 'truncated' | 'damaged'): Error =>
    new InputError(`vectors.${cause}`, {
      location: createMessage('vectors.location.entry', { file: file.name, position }),
    });
  const chunks = readByteChunks(file);
  try {
    const reader = new ByteReader(chunks, () => createError('truncated'));
    const [declared, dimensions] = (await reader.readTextUntil(NEWLINE, MAX_WORD_BYTES))!.split(' ').map(Number);
    const requestedCount = Math.min(declared, maxWords);
    const collector = new VectorCollector(file.name, 'entry', dimensions, requestedCount);
    const vector = new Float32Array(dimensions);
    for (; position <= requestedCount; position++) {
      // The original tool ends each vector with a newline; gensim does not.
      const word = (await reader.readTextUntil(SPACE, MAX_WORD_BYTES))?.replace(/^\n/, '');
      // A control character means that the reader is misaligned and inside a vector's bytes.
      if (word === undefined || /[^ -\uffff]/.test(word)) throw createError('damaged');
      await reader.fill(vector);
      collector.add(word, vector, position);
      if (position % 4096 === 0) onProgress?.(position, position / requestedCount);
    }
    return { ...collector.finish(), format: 'word2vec-binary', partial: requestedCount < declared };
  } finally {
    await chunks.return(undefined);
  }
}
