import { InputError, toInputError } from '../../../core/errors';
import { createMessage } from '../../../core/message';
import { reportProgress, type TaskOptions } from '../../../core/task';
import { composeWord, type SubwordBlocks } from '../../../embedding/vector-files/hashed-subwords';
import { readVectors } from '../../../embedding/vector-files/read-vectors';
import type { FileEmbedding, VectorFile } from '../../../embedding/vector-files/vector-file';
import { unpackArchives } from '../../../io/archives';
import { describeImportIssue } from '../../../io/import-issue';
import { getBaseName, type InputFile } from '../../../io/input-file';

/** Returns the only file in `input` if it is an archive, and otherwise `input` itself. */
async function unpackSingleFile(input: InputFile): Promise<InputFile> {
  const { files, skipped } = await unpackArchives([input]);
  if (files.length === 0) throw toInputError(describeImportIssue(skipped[0]));
  if (files.length > 1) {
    throw new InputError('meaning.modelFile.multipleFiles', { file: input.name, fileCount: files.length });
  }
  return files[0];
}

/** Reads the first `maxWords` vectors of `file`, which may be zipped. A subword table is written to `blocks`. */
export async function readModelFile(
  file: InputFile,
  maxWords: number,
  blocks: SubwordBlocks,
  task: TaskOptions = {},
): Promise<VectorFile> {
  const label = createMessage('meaning.modelFile.reading', { file: getBaseName(file) });
  return readVectors(await unpackSingleFile(file), {
    maxWords,
    blocks,
    onProgress: (count, fraction) =>
      reportProgress(task, { label, fraction, detail: createMessage('meaning.modelFile.wordCount', { count }) }),
  });
}

/** Returns the model of `file`, which composes out-of-vocabulary vectors from the subword table in `blocks`. */
export function toFileEmbedding(file: VectorFile, blocks: SubwordBlocks): FileEmbedding {
  const { words, vectors, counts, omitted, partial, subwords } = file;
  return {
    words,
    vectors,
    // Rare-word groups need the counts of the whole vocabulary, which format version 1 did not store in `omitted`.
    counts: partial && !omitted ? undefined : counts,
    omitted,
    compose: subwords && ((word) => composeWord(word, subwords, blocks, vectors.columns)),
  };
}
