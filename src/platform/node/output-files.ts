import {
  accessSync,
  constants,
  createWriteStream,
  existsSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  type WriteStream,
} from 'node:fs';
import { chmod, rename } from 'node:fs/promises';
import { dirname, resolve, sep } from 'node:path';
import { finished, pipeline } from 'node:stream/promises';
import { InputError } from '../../core/errors';
import { listFilePaths } from './open-files';
import { removeAbandonedFiles, removeTemporaryPath, reserveTemporaryPath } from './temporary-files';

/** Equal for all paths of one regular file, through symbolic and hard links. Undefined for anything else. */
function getFileId(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats?.isFile() ? `${stats.dev}/${stats.ino}` : undefined;
}

/** Follows a symbolic link, so that its target is replaced and the link stays. */
function resolveTarget(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  const isDanglingLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isDanglingLink ? resolveTarget(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

function checkWritable(output: string, createsDirectory: boolean): void {
  if (output === '') throw new InputError('storage.cli.emptyOutput');
  try {
    const stats = statSync(output, { throwIfNoEntry: false });
    if (stats?.isDirectory() || /[\\/]$/.test(output))
      throw new InputError('storage.cli.outputIsDirectory', { output });
    if (stats) accessSync(output, constants.W_OK);
    if (stats && !stats.isFile()) return;
    let directory = dirname(resolve(resolveTarget(output)));
    while (createsDirectory && !existsSync(directory)) directory = dirname(directory);
    // The separator makes the check fail for a file.
    accessSync(directory + sep, constants.W_OK);
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new InputError('storage.cli.unwritable', { output, code }) : error;
  }
}

/**
 * Throws if one of `outputs` cannot be written, or is one of `inputs` or a file below an input directory. Call it before
 * computing. Undefined paths stand for options that were not given. `createsDirectory` allows a missing parent.
 */
export function checkOutputs(
  outputs: (string | undefined)[],
  inputs: (string | undefined)[],
  { createsDirectory = false } = {},
): void {
  const outputOfId = new Map<string | undefined, string>();
  for (const output of outputs.filter((path) => path !== undefined)) {
    checkWritable(output, createsDirectory);
    outputOfId.set(getFileId(output), output);
  }
  outputOfId.delete(undefined);
  if (outputOfId.size === 0) return;
  for (const input of inputs.flatMap((path) => (path === undefined ? [] : listFilePaths(path)))) {
    const output = outputOfId.get(getFileId(input));
    if (output) throw new InputError('storage.cli.outputIsInput', { output, input });
  }
}

/** Calls `write` with a temporary path beside `path`, and renames that file to `path` once `write` has succeeded. */
export async function replaceAtomically(path: string, write: (temporaryPath: string) => Promise<void>): Promise<void> {
  const temporaryPath = reserveTemporaryPath(dirname(path), 'partial');
  try {
    await write(temporaryPath);
    await rename(temporaryPath, path);
  } finally {
    removeTemporaryPath(temporaryPath);
  }
}

/**
 * Writes the output file `path` through `write`, which must end the stream. An existing file keeps its permissions, and
 * its contents unless the new ones are complete. A device or a pipe is written directly.
 */
export async function writeOutput(path: string, write: (stream: WriteStream) => Promise<void>): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) return write(createWriteStream(path));
  const target = resolveTarget(path);
  removeAbandonedFiles(dirname(target));
  await replaceAtomically(target, async (temporaryPath) => {
    const stream = createWriteStream(temporaryPath, { flush: true, mode: existing?.mode });
    await Promise.all([finished(stream), write(stream)]);
    // The umask applies at creation.
    if (existing) await chmod(temporaryPath, existing.mode);
  });
}

export function writeTextOutput(path: string, chunks: Iterable<string | Uint8Array>): Promise<void> {
  return writeOutput(path, (stream) => pipeline(chunks, stream));
}
