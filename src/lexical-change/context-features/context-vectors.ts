import type { TaskOptions } from '../../core/task';
import { LINE_BREAK, type TokenStream } from '../../corpus/token-stream';
import { createMatrix, getRow, type Matrix } from '../../numeric/matrix';
import { createRowSummer } from '../../numeric/products';
import { Random } from '../../numeric/random';
import { sum } from '../../numeric/statistics';

/** The maximum number of occurrences that are sampled per word and period. */
const MAX_SAMPLE_SIZE = 300;
/** The token offsets of each view. The adjacent tokens capture syntax, and the wide window captures topic. */
const VIEW_OFFSETS = [[-1], [1], [-4, -3, -2, 2, 3, 4]];
const OFFSETS = VIEW_OFFSETS.flat();
const MAX_OFFSET = Math.max(...OFFSETS);
export const CONTEXT_VIEW_COUNT = VIEW_OFFSETS.length;
/** Context words are stored in 16 bits, so a word with this index or a higher one is not counted as context. */
const NO_WORD = 0xffff;
/** Marks a line break among word indices, in which −1 is an out-of-vocabulary word. */
const LINE_BOUNDARY = -2;
/** Smoothing the context distribution with this exponent reduces the bias of PMI towards rare context words. */
const SMOOTHING_EXPONENT = 0.75;

/**
 * Draws a uniform sample of each word's occurrences in one pass, by selection sampling (Knuth's Algorithm S). Returns a
 * function that gives a word's context words as a row-major array of occurrences × `OFFSETS`.
 */
async function sampleContexts(
  tokens: TokenStream,
  wordIndexById: Int32Array,
  counts: Float64Array,
  task: TaskOptions,
): Promise<(word: number) => Uint16Array> {
  const starts = new Uint32Array(counts.length + 1);
  counts.forEach(
    (count, word) => (starts[word + 1] = starts[word] + Math.min(count, MAX_SAMPLE_SIZE) * OFFSETS.length),
  );
  const contexts = new Uint16Array(starts[counts.length]).fill(NO_WORD);
  const cursors = starts.slice();
  const remainingCounts = counts.slice();
  const random = new Random(1);

  for (let chunk = 0; chunk < tokens.chunkCount; chunk++) {
    task.signal?.throwIfAborted();
    const words = (await tokens.readChunk(chunk)).map((id) => (id === LINE_BREAK ? LINE_BOUNDARY : wordIndexById[id]));
    for (let index = 0; index < words.length; index++) {
      const word = words[index];
      if (word < 0) continue;
      // An occurrence is selected with probability (unfilled samples) / (remaining occurrences).
      if (random.nextFloat() * remainingCounts[word]-- * OFFSETS.length >= starts[word + 1] - cursors[word]) continue;
      let [first, last] = [index, index];
      while (first > 0 && index - first < MAX_OFFSET && words[first - 1] !== LINE_BOUNDARY) first--;
      while (last + 1 < words.length && last - index < MAX_OFFSET && words[last + 1] !== LINE_BOUNDARY) last++;
      for (const offset of OFFSETS) {
        const contextWord = index + offset >= first && index + offset <= last ? words[index + offset] : -1;
        if (contextWord >= 0 && contextWord < NO_WORD) contexts[cursors[word]] = contextWord;
        cursors[word]++;
      }
    }
  }
  return (word) => contexts.subarray(starts[word], starts[word + 1]);
}

/**
 * Yields one matrix per view (left, right, wide), with the shape of `globalVectors`. A word's row is the sum of the
 * global vectors of its context words, weighted by positive pointwise mutual information (PPMI). All periods share
 * `globalVectors`, so the rows of different periods are comparable without alignment.
 *
 * @param tokens The text of one period.
 * @param wordIndexById Maps a lexicon id to a word index, or to −1.
 * @param counts The count of each word in `tokens`.
 * @param globalVectors One row per word.
 */
export async function* computeContextVectors(
  tokens: TokenStream,
  wordIndexById: Int32Array,
  counts: Float64Array,
  globalVectors: Matrix,
  task: TaskOptions = {},
): AsyncGenerator<Matrix> {
  const getContexts = await sampleContexts(tokens, wordIndexById, counts, task);
  const smoothedCounts = counts.map((count) => count ** SMOOTHING_EXPONENT);
  const smoothedTotal = sum(smoothedCounts);
  const maxTerms = MAX_SAMPLE_SIZE * OFFSETS.length;
  const sumRows = createRowSummer(globalVectors, maxTerms);
  const contextCounts = new Uint16Array(NO_WORD);
  const [rows, weights] = [new Int32Array(maxTerms), new Float32Array(maxTerms)];

  for (const offsets of VIEW_OFFSETS) {
    const view = createMatrix(counts.length, globalVectors.columns);
    const firstSlot = OFFSETS.indexOf(offsets[0]);
    for (let word = 0; word < counts.length; word++) {
      const contexts = getContexts(word);
      let [termCount, contextTotal] = [0, 0];
      for (let start = firstSlot; start < contexts.length; start += OFFSETS.length) {
        for (let slot = start; slot < start + offsets.length; slot++) {
          if (contexts[slot] === NO_WORD) continue;
          if (contextCounts[contexts[slot]]++ === 0) rows[termCount++] = contexts[slot];
          contextTotal++;
        }
      }
      for (let term = 0; term < termCount; term++) {
        const probability = contextCounts[rows[term]] / contextTotal;
        weights[term] = Math.max(0, Math.log((probability * smoothedTotal) / smoothedCounts[rows[term]]));
        contextCounts[rows[term]] = 0;
      }
      getRow(view, word).set(sumRows(rows.subarray(0, termCount), weights.subarray(0, termCount)));
    }
    yield view;
  }
}
