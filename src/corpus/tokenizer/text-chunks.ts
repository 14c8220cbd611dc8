import type { Document } from '../readers/document';

const SLICE_CHARACTERS = 500_000;
export const MAX_CHUNK_CHARACTERS = 2 * (SLICE_CHARACTERS + 1);
const SEPARATORS = ' \n\t\u00a0,.;。，';

/** Yields slices of about `SLICE_CHARACTERS` that split no surrogate pair. */
function* splitIntoSlices(text: string): Generator<string> {
  for (let start = 0, end; start < text.length; start = end) {
    end = start + SLICE_CHARACTERS;
    if (text.codePointAt(end - 1)! > 0xffff) end++;
    yield text.slice(start, end);
  }
}

/**
 * Splits `text` into chunks of at most `MAX_CHUNK_CHARACTERS` that end at word boundaries where possible. Each chunk is
 * a pair of strings, since concatenating them would copy the text. The last one ends in a line feed.
 */
export async function* splitTextChunks(text: Document['text']): AsyncGenerator<[string, string]> {
  if (typeof text === 'string' && text.length <= SLICE_CHARACTERS) return yield [text, '\n'];
  let remainder = '';
  for await (const chunk of typeof text === 'string' ? [text] : text) {
    for (const slice of splitIntoSlices(chunk)) {
      let boundary = slice.length;
      while (boundary > 0 && !SEPARATORS.includes(slice[boundary - 1])) boundary--;
      if (boundary === 0 && remainder.length + slice.length <= SLICE_CHARACTERS) {
        remainder += slice;
      } else {
        yield [remainder, slice.slice(0, boundary || slice.length)];
        remainder = slice.slice(boundary || slice.length);
      }
    }
  }
  yield [remainder, '\n'];
}
