import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { CalibrationCache } from '../../compute/runtime';
import { createDirectoryStore } from './directory-store';

/** Creates `directory` on the first write. A value that cannot be read or stored is measured again. */
export function createDirectoryCalibrationCache(
  directory = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'isogloss'),
): CalibrationCache {
  async function getValue<Value>(key: string): Promise<Value | undefined> {
    if (!existsSync(directory)) return undefined;
    return createDirectoryStore(directory)
      .get<Value>(key)
      .catch(() => undefined);
  }
  return {
    get: getValue,
    async update(key, measure) {
      const value = await measure(await getValue(key));
      try {
        await createDirectoryStore(directory).put(key, value);
      } catch (error) {
        console.warn((error as Error).message);
      }
      return value;
    },
  };
}
