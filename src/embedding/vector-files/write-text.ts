import { getRow } from '../../numeric/matrix';
import type { Embedding } from '../embedding';

const SCALE = 10 ** 5;
/** An upper bound on the length of one formatted value, including its separator and sign. */
const MAX_VALUE_BYTES = 32;
const [SPACE, MINUS, POINT, ZERO] = new TextEncoder().encode(' -.0');

/**
 * Writes each value to `bytes` after a space, with up to five decimals, and returns the byte count. String
 * concatenation would take a tenth as long as training.
 */
function encodeValues(values: Float32Array, bytes: Uint8Array): number {
  let end = 0;
  for (let index = 0; index < values.length; index++) {
    const scaled = Math.round(values[index] * SCALE);
    bytes[end++] = SPACE;
    bytes[end] = MINUS;
    end += Number(scaled < 0);
    const integerDigits = `${Math.floor(Math.abs(scaled) / SCALE)}`;
    for (let digit = 0; digit < integerDigits.length; digit++) bytes[end++] = integerDigits.charCodeAt(digit);
    let fraction = (Math.abs(scaled) % SCALE) | 0;
    if (fraction > 0) bytes[end++] = POINT;
    for (; fraction > 0; fraction = (10 * fraction) % SCALE) bytes[end++] = ZERO + (10 * fraction) / SCALE;
  }
  return end;
}

/** Yields the lines of a word2vec text file (`.vec`), which gensim and fastText read. */
export function* formatVecLines({ words, vectors }: Embedding): Generator<string> {
  const [bytes, decoder] = [new Uint8Array(MAX_VALUE_BYTES * vectors.columns), new TextDecoder()];
  yield `${words.length} ${vectors.columns}\n`;
  for (const [row, word] of words.entries())
    yield `${word}${decoder.decode(bytes.subarray(0, encodeValues(getRow(vectors, row), bytes)))}\n`;
}
