import { InputError, isInputError } from '../core/errors';
import type { ByteStream, InputFile } from './input-file';
import { checkFileSize, checkUnpackedSize, getUnpackedLimit, LIMITS } from './limits';

function decodeGzip(compressed: ByteStream): ByteStream {
  return compressed.pipeThrough(new DecompressionStream('gzip'));
}

/** Yields the bytes of `file`, decompressed if its name ends in `.gz`. Enforces the size limits. */
export async function* readByteChunks(file: InputFile): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  checkFileSize(file.name, file.size, LIMITS.fileBytes);
  const isGzipped = /\.gz$/i.test(file.name);
  const reader = (isGzipped ? (file.gunzip ?? decodeGzip)(file.stream()) : file.stream()).getReader();
  let length = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      if (isGzipped) checkUnpackedSize(file.name, (length += next.value.length), getUnpackedLimit(file.size));
      yield next.value;
    }
  } catch (error) {
    if (isInputError(error)) throw error;
    const cause = (error as { code?: string }).code ?? (error as Error).name;
    throw new InputError(isGzipped ? 'files.damagedGzip' : 'files.missing', { file: file.name, cause });
  } finally {
    // Cancelling a failed stream rejects with the error that was just handled.
    await reader.cancel().catch(() => undefined);
  }
}

/** Yields the decompressed bytes in blocks of exactly `size` bytes. Only the last block may be shorter. */
export async function* readByteBlocks(file: InputFile, size: number): AsyncGenerator<Uint8Array<ArrayBuffer>> {
  let block: Uint8Array<ArrayBuffer> | undefined;
  let length = 0;
  for await (const chunk of readByteChunks(file)) {
    for (let offset = 0; offset < chunk.length;) {
      const part = chunk.subarray(offset, offset + size - length);
      // Only a block that spans chunks is copied.
      if (part.length < size) (block ??= new Uint8Array(size)).set(part, length);
      offset += part.length;
      length += part.length;
      if (length < size) break;
      yield block ?? part;
      [block, length] = [undefined, 0];
    }
  }
  if (block) yield block.subarray(0, length);
}

/** Returns at most the first `limit` decompressed bytes. */
export async function readFirstBytes(file: InputFile, limit: number): Promise<Uint8Array> {
  for await (const block of readByteBlocks(file, limit)) return block;
  return new Uint8Array();
}

/** Returns all decompressed bytes, for formats that cannot be streamed. Enforces `LIMITS.wholeFileBytes`. */
export async function readBlob(file: InputFile): Promise<Blob> {
  checkFileSize(file.name, file.size, LIMITS.wholeFileBytes);
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let length = 0;
  for await (const chunk of readByteChunks(file)) {
    checkFileSize(file.name, (length += chunk.length), LIMITS.wholeFileBytes);
    chunks.push(chunk);
  }
  return new Blob(chunks);
}
