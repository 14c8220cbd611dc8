import { decodeUtf8, TokenizerKernel } from './kernel';

const encoder = new TextEncoder();
let kernel: TokenizerKernel | undefined;

/** Returns the interleaved start and end byte offsets of the words in UTF-8 `text`. It may stop after `minWords` words. */
export function findWordSpans(text: Uint8Array, minWords = text.length): Int32Array {
  if (!kernel || kernel.capacity < text.length) kernel = new TokenizerKernel(Math.ceil(1.5 * text.length));
  const { text: start, spans: out } = kernel.addresses;
  kernel.viewBytes(start, start + text.length).set(text);
  const spans = kernel
    .viewInt32(out, kernel.exports.findWords(start, start + text.length, out, out + 8 * minWords))
    .slice();
  for (let index = 0; index < spans.length; index++) spans[index] -= start;
  return spans;
}

/** Returns the words of `text` as written, by the same rules as an import. */
export function splitWords(text: string): string[] {
  const bytes = encoder.encode(text);
  const spans = findWordSpans(bytes);
  return Array.from({ length: spans.length / 2 }, (_, word) =>
    decodeUtf8(bytes.subarray(spans[2 * word], spans[2 * word + 1])),
  );
}
