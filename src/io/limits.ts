import { InputError } from '../core/errors';

/** The limits on input files, as documented in docs/files.md. */
export const LIMITS = {
  fileBytes: 50e9,
  /** For formats that are loaded whole. */
  wholeFileBytes: 500e6,
  /** The length of a row, line or XML record. Browsers limit a string to about 500 million characters. */
  recordCharacters: 250e6,
  /** Text compresses about fivefold. Above `minUnpackedLimit` bytes, a higher ratio indicates a decompression bomb. */
  compressionRatio: 200,
  minUnpackedLimit: 100e6,
  archiveDepth: 3,
  archiveEntries: 1e6,
  markupDepth: 256,
};

export function checkFileSize(file: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError('files.tooLarge', { file, limit });
}

export function getUnpackedLimit(compressedBytes: number): number {
  return Math.min(LIMITS.fileBytes, Math.max(LIMITS.minUnpackedLimit, LIMITS.compressionRatio * compressedBytes));
}

export function checkUnpackedSize(file: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError('files.uncompressedTooLarge', { file, limit });
}

export function checkRecordLength(file: string, characters: number): void {
  const limit = LIMITS.recordCharacters;
  if (characters > limit) throw new InputError('files.recordTooLong', { file, limit });
}

export function checkDepth(file: string, depth: number, limit: number): void {
  if (depth > limit) throw new InputError('files.tooDeep', { file, limit });
}
