import { LINE_BREAK, type TokenStream } from '../corpus/token-stream';
import type { Random } from '../numeric/random';
import { range } from '../numeric/statistics';

/** Text is shuffled in segments of this length. Otherwise the last years of a date-ordered corpus would dominate. */
const SEGMENT_LENGTH = 1024;
const SHUFFLE_BUFFER_CHUNKS = 32;

export interface Batch {
  /** Vocabulary indices, with `LINE_BREAK` between lines. */
  words: Int32Array;
  /** The number of corpus tokens that the batch covers, before subsampling. */
  tokenCount: number;
}

export interface Subsampling {
  /** Both arrays are indexed by lexicon id: the vocabulary index, and the keep probability scaled to 2³². */
  indexOfWord: Int32Array;
  keepThresholds: Uint32Array;
}

async function* generateShuffledSegments(text: TokenStream, random: Random): AsyncGenerator<Int32Array[]> {
  const order = random.shuffle(range(text.chunkCount));
  while (order.length > 0) {
    const chunks = await Promise.all(order.splice(0, SHUFFLE_BUFFER_CHUNKS).map((chunk) => text.readChunk(chunk)));
    const splitChunk = (chunk: Int32Array): Int32Array[] =>
      range(Math.ceil(chunk.length / SEGMENT_LENGTH)).map((index) =>
        chunk.subarray(index * SEGMENT_LENGTH, (index + 1) * SEGMENT_LENGTH),
      );
    yield random.shuffle(chunks.flatMap(splitChunk));
  }
}

/** Pops and subsamples `segments` until the batch has `size` entries. The rest of the last segment is pushed back. */
function fillBatch(
  segments: Int32Array[],
  { indexOfWord, keepThresholds }: Subsampling,
  size: number,
  random: Random,
): Batch {
  const words = new Int32Array(size);
  let length = 0;
  let tokenCount = 0;
  while (length < size && segments.length > 0) {
    const segment = segments.pop()!;
    let index = 0;
    for (; index < segment.length && length < size; index++) {
      const word = segment[index];
      if (word === LINE_BREAK) {
        words[length++] = LINE_BREAK;
      } else {
        tokenCount++;
        words[length] = indexOfWord[word];
        length += Number(random.nextUint32() < keepThresholds[word]);
      }
    }
    if (index < segment.length) segments.push(segment.subarray(index));
    if (length < size) words[length++] = LINE_BREAK;
  }
  return { words: words.subarray(0, length), tokenCount };
}

/**
 * Yields one shuffled epoch in batches of at most `size` entries. Subsampling is lazy, so it overlaps with training.
 */
export async function* generateBatches(
  text: TokenStream,
  subsampling: Subsampling,
  size: number,
  random: Random,
): AsyncGenerator<Batch> {
  for await (const segments of generateShuffledSegments(text, random))
    while (segments.length > 0) yield fillBatch(segments, subsampling, size, random);
}
