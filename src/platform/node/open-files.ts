import { accessSync, constants, createReadStream, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { arrayBuffer } from 'node:stream/consumers';
import { ReadableStream as NodeStream } from 'node:stream/web';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../core/errors';
import { isSystemFile } from '../../io/archives';
import type { ByteStream, InputFile } from '../../io/input-file';

/** The extension of the files of a cache directory, which may be inside an input directory. */
export const STAGE_SUFFIX = '.isogloss-stage';

/** Up to this size one synchronous read is several times faster than setting up a stream. */
const MAX_SINGLE_READ_BYTES = 262_144;
const CHUNK_BYTES = 1_048_576;

function createSingleChunkStream(read: () => Uint8Array<ArrayBuffer>): ByteStream {
  return new ReadableStream({
    pull(controller) {
      controller.enqueue(read());
      controller.close();
    },
  });
}

/** `Readable.toWeb` counts chunks where it means bytes, and so would read a whole file ahead. */
function toWebStream(chunks: AsyncIterable<Buffer>): ByteStream {
  async function* iterateChunks(): AsyncGenerator<Uint8Array> {
    for await (const { buffer, byteOffset, length } of chunks) yield new Uint8Array(buffer, byteOffset, length);
  }
  return NodeStream.from(iterateChunks()) as ByteStream;
}

/** Node's `DecompressionStream` goes to another thread and back for every 16 kB. Errors reach the reader. */
function createGunzipStream(compressed: ByteStream): ByteStream {
  return toWebStream(pipeline(compressed as NodeStream, createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined));
}

/** A file that cannot be opened fails when it is read, and is then skipped like any other unreadable one. */
function createInputFile(path: string): InputFile {
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  return {
    name: path,
    size,
    stream: () =>
      size <= MAX_SINGLE_READ_BYTES
        ? createSingleChunkStream(() => readFileSync(path))
        : toWebStream(createReadStream(path, { highWaterMark: CHUNK_BYTES })),
    gunzip: createGunzipStream,
    slice: (start, end) => ({
      arrayBuffer: async () =>
        end > start ? arrayBuffer(createReadStream(path, { start, end: end - 1 })) : new ArrayBuffer(0),
    }),
  };
}

/** Opens one file or pipe. Throws an `InputError` if it cannot be read. */
export function openFile(path: string): InputFile {
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw new InputError('files.missing', { file: path, cause: (error as NodeJS.ErrnoException).code! });
  }
  if (statSync(path).isFile()) return createInputFile(path);
  // A pipe has no size and can be read only once.
  const bytes = readFileSync(path);
  return { name: path, size: bytes.length, stream: () => createSingleChunkStream(() => bytes) };
}

function isDirectory(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function listPathsBelow(directory: string, ancestors: string[]): string[] {
  const realPath = realpathSync(directory);
  // A symbolic link can form a cycle.
  if (ancestors.includes(realPath)) return [];
  const names = readdirSync(directory).filter((name) => !isSystemFile(name) && !name.endsWith(STAGE_SUFFIX));
  const paths = names.sort().map((name) => join(directory, name));
  return paths.flatMap((path) => (isDirectory(path) ? listPathsBelow(path, [...ancestors, realPath]) : path));
}

/** Returns the paths that `openFiles` reads for the argument `path`. */
export function listFilePaths(path: string): string[] {
  return isDirectory(path) ? listPathsBelow(path, []) : [path];
}

/** Opens `paths`. A directory stands for the files below it, in name order, except hidden and system files. */
export function openFiles(paths: string[]): InputFile[] {
  return paths.flatMap((path) => {
    const files = isDirectory(path) ? listPathsBelow(path, []).map(createInputFile) : [openFile(path)];
    if (files.length === 0) throw new InputError('files.emptyDirectory', { directory: path });
    return files;
  });
}
