import { readFirstBytes } from '../../io/bytes';
import { getExtension, type InputFile } from '../../io/input-file';
import { FASTTEXT_MAGIC, readFastText } from './read-fasttext';
import { readTextVectors } from './read-text';
import { readWord2vecBinary } from './read-word2vec-binary';
import type { ReadVectorsOptions, VectorFile } from './vector-file';

const SAMPLE_BYTES = 4096;
const MIN_DECIMAL_FRACTION = 0.8;

/**
 * Reads a word2vec, GloVe or fastText file. The format is detected from the contents, because both word2vec formats
 * have the same header and both binary formats use the extension `.bin`.
 */
export async function readVectors(file: InputFile, options: ReadVectorsOptions): Promise<VectorFile> {
  const head = await readFirstBytes(file, SAMPLE_BYTES);
  if (head.length >= 4 && new DataView(head.buffer, head.byteOffset).getUint32(0, true) === FASTTEXT_MAGIC) {
    return readFastText(file, options);
  }
  const start = String.fromCharCode(...head);
  const hasHeader = /^\d+ \d+ ?\r?\n/.test(start);
  const startsAsText = /^.*\r?\n[^ \t]+([ \t]+[-+.,\deE]+)+[ \t]*(\r?\n|-?$)/.test(start);
  // One control byte in a text file must not cause its digits to be read as floats.
  const isMostlyDecimal = start.replace(/[^-.,\d \t]/g, '').length > MIN_DECIMAL_FRACTION * start.length;
  const looksBinary = !isMostlyDecimal && (/[^\t\n\r -\xff]/.test(start) || getExtension(file) === 'bin');
  return hasHeader && looksBinary && !startsAsText ? readWord2vecBinary(file, options) : readTextVectors(file, options);
}
