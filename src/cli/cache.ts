import { createHash, randomInt } from 'node:crypto';
import { mkdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../core/errors';
import { t } from '../i18n';
import { readByteChunks } from '../io/bytes';
import { isProjectFile } from '../pipeline/project/format';
import { removeTruncatedArtifacts } from '../platform/node/directory-store';
import { openFile } from '../platform/node/open-files';
import { removeAbandonedFiles, reserveTemporaryPath } from '../platform/node/temporary-files';

const RETRY_MILLISECONDS = [100, 400] as const;

/**
 * Waits until this process is the only user of `directory`, which it then is until it ends. Each process creates its
 * own lock file before it looks for others, so two cannot both see none. The lock has no expiry time, since a run can
 * block its event loop for minutes.
 */
async function lockDirectory(directory: string): Promise<void> {
  const ownLock = reserveTemporaryPath(directory, 'lock');
  for (let attempt = 0; ; attempt++) {
    writeFileSync(ownLock, '');
    const otherLock = removeAbandonedFiles(directory).find((path) => path.endsWith('.lock') && path !== ownLock);
    if (!otherLock) return;
    rmSync(ownLock);
    if (attempt === 0) console.error(t('storage.cli.cacheLocked', { file: otherLock }));
    await sleep(randomInt(...RETRY_MILLISECONDS));
  }
}

async function hashFile(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of readByteChunks(openFile(path))) hash.update(chunk);
  return hash.digest('hex').slice(0, 16);
}

/**
 * Locks and repairs the cache for a run on `inputs`, and returns its directory, or undefined without a `cache`. A
 * project file gets a subdirectory of its own: its artifacts share their keys with those computed from the texts, but
 * are from another training, or have the texts removed.
 */
export async function openCache(cache: string | undefined, inputs: string[]): Promise<string | undefined> {
  if (cache === undefined) return undefined;
  const project = inputs.find(isProjectFile);
  const directory = project ? join(cache, `project-${await hashFile(project)}`) : cache;
  if (statSync(cache, { throwIfNoEntry: false })?.isFile()) throw new InputError('storage.cli.cacheIsFile', { cache });
  mkdirSync(directory, { recursive: true });
  await lockDirectory(directory);
  removeTruncatedArtifacts(directory);
  return directory;
}
