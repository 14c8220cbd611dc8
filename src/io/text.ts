import { InputError } from '../core/errors';
import { readByteBlocks } from './bytes';
import { detectEncoding } from './encodings';
import type { InputFile } from './input-file';
import { checkRecordLength } from './limits';

const BLOCK_BYTES = 65_536;
const utf8Decoder = new TextDecoder();

/** Decoded text with `\n` line endings. */
export interface TextStream {
  /** The file name, for error messages. */
  name: string;
  chunks: AsyncIterable<string>;
}

/** Returns `bytes` as a string if they are all ASCII and not NUL, and otherwise `undefined`. */
function decodeAscii(bytes: Uint8Array): string | undefined {
  const text = utf8Decoder.decode(bytes);
  return text.length === bytes.length && !text.includes('\0') && !text.includes('\uFFFD') ? text : undefined;
}

/** The decoder throws on invalid bytes, unless `file.encoding` is given. */
async function createDecoder(file: InputFile, sample: Uint8Array): Promise<TextDecoder> {
  const label = file.encoding ?? (await detectEncoding(sample));
  if (!label) throw new InputError('files.binary', { file: file.name });
  // Node 20's own decoder reads Windows-1252 as Latin-1.
  const Decoder = label === 'utf-8' ? TextDecoder : (await import('@exodus/bytes/encoding.js')).TextDecoder;
  return new Decoder(label, { fatal: !file.encoding });
}

/** Yields the text of `file` in chunks, which may end inside a word. `onEncoding` is not called for pure ASCII. */
async function* readTextChunks(file: InputFile, onEncoding?: (label: string) => void): AsyncGenerator<string> {
  const blocks = readByteBlocks(file, BLOCK_BYTES);
  let decoder: TextDecoder | undefined;
  function decodeBlock(bytes?: Uint8Array): string {
    try {
      return decoder!.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new InputError('files.undecodable', { file: file.name, encoding: decoder!.encoding });
    }
  }

  for await (const block of blocks) {
    // ASCII does not identify an encoding, so the sample is the first block that is not ASCII and the one after it.
    const text = decoder ? decodeBlock(block) : file.encoding ? undefined : decodeAscii(block);
    if (text !== undefined) yield text;
    else {
      const nextBlock = (await blocks.next()).value ?? [];
      const sample = new Uint8Array(block.length + nextBlock.length);
      sample.set(block);
      sample.set(nextBlock, block.length);
      decoder = await createDecoder(file, sample);
      onEncoding?.(decoder.encoding);
      yield decodeBlock(sample);
    }
  }
  if (decoder) yield decodeBlock();
}

/** Converts `\r\n` and `\r` to `\n`, also where a `\r\n` spans two chunks. */
async function* normalizeLineEndings(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let followsCarriageReturn = false;
  for await (const chunk of chunks) {
    if (!chunk) continue;
    const text = followsCarriageReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    yield text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
    followsCarriageReturn = chunk.endsWith('\r');
  }
}

/** Decodes `file` lazily. `onEncoding` receives the label of its encoding, unless the file is pure ASCII. */
export function openTextStream(file: InputFile, onEncoding?: (label: string) => void): TextStream {
  return { name: file.name, chunks: normalizeLineEndings(readTextChunks(file, onEncoding)) };
}

/** Concatenates a stream. Throws an `InputError` beyond `LIMITS.recordCharacters`. */
export async function joinText({ name, chunks }: TextStream): Promise<string> {
  let text = '';
  for await (const chunk of chunks) {
    checkRecordLength(name, text.length + chunk.length);
    text += chunk;
  }
  return text;
}

/** Returns the whole text of a small `file`, with its original line endings. Stream corpora and vector files instead. */
export function readText(file: InputFile): Promise<string> {
  return joinText({ name: file.name, chunks: readTextChunks(file) });
}

/** Yields all lines, including empty ones, in batches: one `await` per line would cost more than reading it. */
export async function* readLineBatches({ name, chunks }: TextStream): AsyncGenerator<string[]> {
  let partialLine = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = partialLine + lines[0];
    partialLine = lines.pop()!;
    checkRecordLength(name, partialLine.length);
    if (lines.length > 0) yield lines;
  }
  if (partialLine) yield [partialLine];
}

/** Yields all lines of `file`, including empty ones, without their line endings. */
export async function* readLines(file: InputFile): AsyncGenerator<string> {
  for await (const batch of readLineBatches(openTextStream(file))) yield* batch;
}
