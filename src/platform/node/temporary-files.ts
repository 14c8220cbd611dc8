import { createHash, randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';

const HOST_ID = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** Captures the process id and the host id of a temporary file's owner. */
const NAME_PATTERN = /^\.?isogloss-(\d+)-([\da-f]{8})-[\da-f]{8}\.(?:tmp|partial|lock)$/;

const ownedPaths = new Set<string>();
let hasExitHandler = false;

/** Removes `path`, which came from `reserveTemporaryPath`, if it exists. */
export function removeTemporaryPath(path: string): void {
  // A write that is still in the thread pool can add a file during the removal.
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  ownedPaths.delete(path);
}

/** Returns an unused path in `directory`. Whatever is created there is removed on the `exit` event. */
export function reserveTemporaryPath(directory: string, extension: 'tmp' | 'partial' | 'lock'): string {
  if (!hasExitHandler) process.once('exit', () => ownedPaths.forEach(removeTemporaryPath));
  hasExitHandler = true;
  // Beside the user's files it is hidden, so that it is never read as an input.
  const prefix = extension === 'tmp' ? '' : '.';
  const path = join(
    directory,
    `${prefix}isogloss-${process.pid}-${HOST_ID}-${randomBytes(4).toString('hex')}.${extension}`,
  );
  ownedPaths.add(path);
  return path;
}

function isProcessAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Returns no names for a directory that may be written but not listed. */
function listNames(directory: string): string[] {
  try {
    return readdirSync(directory);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EACCES') return [];
    throw error;
  }
}

/**
 * Removes the temporary files in `directory` whose process ended without exit handlers, by SIGKILL or a crash. Returns
 * the paths of the others: those of running processes, and of other hosts, whose processes cannot be checked.
 */
export function removeAbandonedFiles(directory: string): string[] {
  const active: string[] = [];
  for (const name of listNames(directory)) {
    const [, pid, hostId] = NAME_PATTERN.exec(name) ?? [];
    if (!pid) continue;
    const path = join(directory, name);
    if (hostId !== HOST_ID || isProcessAlive(Number(pid))) active.push(path);
    else {
      try {
        rmSync(path, { recursive: true, force: true });
      } catch {
        // It belongs to another user.
      }
    }
  }
  return active;
}

/** Creates a directory that only this user can read, and that lasts until the process ends. Returns its path. */
export function createTemporaryDirectory(): string {
  removeAbandonedFiles(tmpdir());
  const directory = reserveTemporaryPath(tmpdir(), 'tmp');
  mkdirSync(directory, { mode: 0o700 });
  return directory;
}
