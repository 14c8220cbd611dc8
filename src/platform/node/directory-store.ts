import { closeSync, existsSync, fstatSync, mkdirSync, openSync, readdirSync, readSync, rmSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { FatalInputError } from '../../core/errors';
import { getRootKey, type Store } from '../../pipeline/store';
import { STAGE_SUFFIX } from './open-files';
import { replaceAtomically } from './output-files';

/** A file starts with its payload's length and CRC-32, as two little-endian 32-bit integers. */
const HEADER_BYTES = 8;

function getPath(directory: string, key: string): string {
  return join(directory, encodeURIComponent(key) + STAGE_SUFFIX);
}

function listKeys(directory: string): string[] {
  return readdirSync(directory)
    .filter((name) => name.endsWith(STAGE_SUFFIX))
    .map((name) => decodeURIComponent(name.slice(0, -STAGE_SUFFIX.length)));
}

/** Removes each of `keys` with all other parts of its artifact, so that the whole stage is computed again. */
function removeArtifacts(directory: string, keys: string[]): void {
  const roots = new Set(keys.map(getRootKey));
  for (const key of listKeys(directory).sort()) if (roots.has(getRootKey(key))) rmSync(getPath(directory, key));
}

function hasDeclaredLength(path: string): boolean {
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(path, 'r');
  try {
    readSync(descriptor, header);
    return fstatSync(descriptor).size === HEADER_BYTES + header.readUInt32LE(0);
  } finally {
    closeSync(descriptor);
  }
}

/** Removes the artifacts in `directory` that have a truncated file. Reads only the headers. */
export function removeTruncatedArtifacts(directory: string): void {
  const truncated = listKeys(directory).filter((key) => !hasDeclaredLength(getPath(directory, key)));
  removeArtifacts(directory, truncated);
}

/** Returns a store with one file per artifact in `directory`, so that a large corpus never has to fit in memory. */
export function createDirectoryStore(directory: string): Store {
  mkdirSync(directory, { recursive: true });
  return {
    async get(key) {
      const path = getPath(directory, key);
      if (!existsSync(path)) return undefined;
      const bytes = await readFile(path);
      const payload = bytes.subarray(HEADER_BYTES);
      if (payload.length > 0 && crc32(payload) === bytes.readUInt32LE(4)) return deserialize(payload);
      removeArtifacts(directory, [key]);
      throw new FatalInputError('storage.cli.cacheDamaged', { file: path });
    },
    put(key, value) {
      const payload = serialize(value);
      const header = Buffer.alloc(HEADER_BYTES);
      header.writeUInt32LE(payload.length, 0);
      header.writeUInt32LE(crc32(payload), 4);
      return replaceAtomically(getPath(directory, key), (path) => writeFile(path, [header, payload]));
    },
    delete: (key) => rm(getPath(directory, key), { force: true }),
    keys: async () => listKeys(directory),
  };
}
