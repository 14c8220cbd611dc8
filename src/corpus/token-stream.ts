import type { TaskOptions } from '../core/task';
import { FORM_SHIFT, STARTS_LINE, type BlockReader } from './corpus';
import type { TokenSelection } from './selection';

/** Precedes the first word id of each line in a token stream. No context window crosses it. */
export const LINE_BREAK = -1;

/** Text as word ids and `LINE_BREAK` markers, in chunks that can be read in any order. */
export interface TokenStream {
  chunkCount: number;
  /** Returns a new array, which the caller may modify. */
  readChunk(index: number): Promise<Int32Array>;
}

/** Defines the word ids of a token stream. A `Lexicon` is one. */
export interface WordEncoder {
  wordIdByForm: Int32Array;
  /**
   * Rewrites the stream of `wordIdByForm` ids, for example to merge multi-word terms. `createTokenStream` applies it, so
   * it reaches every consumer.
   */
  wrapStream?(source: TokenStream): TokenStream;
}

/** Returns a lazy stream whose chunks are those of `source` passed through `transform`. */
export function mapTokenStream(
  source: TokenStream,
  transform: (wordIds: Int32Array, index: number) => Int32Array,
): TokenStream {
  return { chunkCount: source.chunkCount, readChunk: async (index) => transform(await source.readChunk(index), index) };
}

/** Returns the tokens of `selection` as a stream with one chunk per block. */
export function createTokenStream(blocks: BlockReader, encoder: WordEncoder, selection: TokenSelection): TokenStream {
  const { wordIdByForm } = encoder;
  const stream: TokenStream = {
    chunkCount: selection.length,
    async readChunk(chunkIndex) {
      const { block, ranges } = selection[chunkIndex];
      const tokens = await blocks.readTokens(block);
      const wordIds = new Int32Array(2 * tokens.length);
      let length = 0;
      for (const { start, end } of ranges) {
        for (let index = start; index < end; index++) {
          if (tokens[index] & STARTS_LINE) wordIds[length++] = LINE_BREAK;
          wordIds[length++] = wordIdByForm[tokens[index] >> FORM_SHIFT];
        }
      }
      return wordIds.subarray(0, length);
    },
  };
  return encoder.wrapStream?.(stream) ?? stream;
}

/** Returns the number of occurrences in `stream` of each of `words`, indexed by word id. */
export async function countWords(
  stream: TokenStream,
  { words }: { words: string[] },
  task: TaskOptions = {},
): Promise<Uint32Array> {
  const counts = new Uint32Array(words.length);
  for (let chunkIndex = 0; chunkIndex < stream.chunkCount; chunkIndex++) {
    task.signal?.throwIfAborted();
    const wordIds = await stream.readChunk(chunkIndex);
    for (let index = 0; index < wordIds.length; index++) if (wordIds[index] !== LINE_BREAK) counts[wordIds[index]]++;
  }
  return counts;
}
