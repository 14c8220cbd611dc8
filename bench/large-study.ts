import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Store } from '../src/pipeline/store';
import { createDirectoryStore } from '../src/platform/node/directory-store';
import type { TimeResult } from '../src/studies/time/result/result';
import { CLI, measureCommand } from './measure';
import { SOURCES } from './texts';

const CACHE_DIRECTORY = 'node_modules/.cache/isogloss-study';

/**
 * Returns a study of the Turkish minutes: five periods, one epoch. The first call needs a build and takes several
 * minutes.
 */
export async function loadLargeStudy(): Promise<{ projectFile: string; store: Store; result: TimeResult }> {
  const [projectFile, stages] = ['minutes.isogloss', 'stages'].map((name) => join(CACHE_DIRECTORY, name));
  if (!existsSync(projectFile)) {
    mkdirSync(CACHE_DIRECTORY, { recursive: true });
    measureCommand([
      ...CLI,
      'time',
      SOURCES.tr,
      '--period-years',
      '5',
      '--epochs',
      '1',
      '--cache',
      stages,
      '--save',
      projectFile,
    ]);
  }
  const store = createDirectoryStore(stages);
  const key = (await store.keys()).find((key) => key.startsWith('result/'))!;
  return { projectFile, store, result: (await store.get<TimeResult>(key))! };
}
