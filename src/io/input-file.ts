import { InputError, isInputError } from '../core/errors';
import { createMessage, type DisplayText } from '../core/message';

export type ByteStream = ReadableStream<Uint8Array<ArrayBuffer>>;

/** A readable file on any platform. The standard `File` class satisfies this interface. */
export interface InputFile {
  /** The path, including any enclosing archives. */
  name: string;
  /** In bytes. */
  size: number;
  /** Returns a new stream that starts at the first byte. */
  stream(): ByteStream;
  /** Random access, which lets a zip archive be opened without loading it into memory. */
  slice?(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
  /** A platform's faster replacement for `DecompressionStream`. */
  gunzip?: (compressed: ByteStream) => ByteStream;
  /** The CRC-32 of the contents, if an archive records it. */
  crc?: number;
  /** A WHATWG encoding label that overrides detection. */
  encoding?: string;
}

export function getPathSegments(file: InputFile): string[] {
  return file.name.split(/[\\/]/);
}

export function getBaseName(file: InputFile): string {
  return getPathSegments(file).at(-1)!;
}

/** Returns the extension in lower case, without the dot, and ignoring a final `.gz`. */
export function getExtension(file: InputFile): string {
  return /\.([^.]+)$/.exec(getBaseName(file).toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
}

/** Returns a copy of `file` that is decoded as `encoding`, or `file` itself if `encoding` is undefined. */
export function withEncoding(file: InputFile, encoding: string | undefined): InputFile {
  const { name, size, gunzip } = file;
  return encoding ? { name, size, gunzip, encoding, stream: () => file.stream(), slice: file.slice?.bind(file) } : file;
}

/** Returns the names of one or two `files`, or else the first name and the number of others. */
export function describeFiles(files: { name: string }[]): DisplayText {
  return files.length > 2
    ? createMessage('corpus.manyFiles', { file: files[0].name, more: files.length - 1 })
    : files.map((file) => file.name).join(', ');
}

/** Runs `read`, and replaces any error but an `InputError` by one which says that `file` is not a valid `format` file. */
export async function withFormatError<Result>(
  file: InputFile,
  format: string,
  read: () => Promise<Result>,
): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    throw isInputError(error) ? error : new InputError('files.damaged', { file: file.name, format });
  }
}
