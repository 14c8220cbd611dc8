import { readByteChunks } from './bytes';
import type { InputFile } from './input-file';

async function computeFileDigest(file: InputFile): Promise<string> {
  // `crypto.subtle` cannot hash a stream, and is unavailable on plain-HTTP hosts.
  const hash = (await import('@noble/hashes/sha2.js')).sha256.create();
  for await (const chunk of readByteChunks(file)) hash.update(chunk);
  return hash.digest().join();
}

/**
 * Returns a function whose key is equal for those `files` that have equal bytes. It hashes a file only if another has
 * the same size and, where both are known, the same CRC.
 */
export function createContentKeyGetter(files: InputFile[]): (file: InputFile) => Promise<string> {
  const sizesWithoutCrc = new Set(files.filter(({ crc }) => crc === undefined).map(({ size }) => size));
  const getMetadataKey = ({ size, crc }: InputFile): string =>
    sizesWithoutCrc.has(size) ? `${size}` : `${size} ${crc}`;
  const countByKey = new Map<string, number>();
  for (const key of files.map(getMetadataKey)) countByKey.set(key, (countByKey.get(key) ?? 0) + 1);
  return async (file) => (countByKey.get(getMetadataKey(file)) === 1 ? getMetadataKey(file) : computeFileDigest(file));
}
