import { join } from 'node:path';

/** Resolves a path below `ISOGLOSS_DATA`, the directory of corpora that the project may not redistribute. */
export function getDataPath(...parts: string[]): string {
  return join(process.env.ISOGLOSS_DATA ?? '../shared/data', ...parts);
}
