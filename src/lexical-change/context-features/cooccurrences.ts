import type { TaskOptions } from '../../core/task';
import { LINE_BREAK, type TokenStream } from '../../corpus/token-stream';

const WINDOW_RADIUS = 3;

/**
 * Returns, for each of `pairs` of word indices, the number of times that its second word occurs within three tokens of
 * its first. `wordIndexById` maps a lexicon id to a word index, or to −1.
 */
export async function countCooccurrences(
  tokens: TokenStream,
  wordIndexById: Int32Array,
  pairs: [number, number][],
  task: TaskOptions = {},
): Promise<Uint32Array> {
  const wordLimit = pairs.reduce((limit, [first]) => Math.max(limit, first + 1), 0);
  const pairIndicesByWord = new Array<number[] | undefined>(wordLimit).fill(undefined);
  pairs.forEach(([first], pairIndex) => (pairIndicesByWord[first] ??= []).push(pairIndex));
  const counts = new Uint32Array(pairs.length);
  for (let chunk = 0; chunk < tokens.chunkCount; chunk++) {
    task.signal?.throwIfAborted();
    const words = await tokens.readChunk(chunk);
    for (let index = 0; index < words.length; index++)
      words[index] = words[index] === LINE_BREAK ? -1 : wordIndexById[words[index]];
    for (let index = 0; index < words.length; index++) {
      const pairIndices = words[index] >= 0 && words[index] < wordLimit && pairIndicesByWord[words[index]];
      if (!pairIndices) continue;
      const last = Math.min(words.length - 1, index + WINDOW_RADIUS);
      for (let other = Math.max(0, index - WINDOW_RADIUS); other <= last; other++) {
        for (const pairIndex of pairIndices) if (words[other] === pairs[pairIndex][1]) counts[pairIndex]++;
      }
    }
  }
  return counts;
}
