import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const CLI = 'dist/cli/main.js';

/** Runs the built command line. */
export function runCli(...args) {
  return spawnSync(process.execPath, [CLI, ...args], { encoding: 'utf8', maxBuffer: 1 << 28 });
}

/** Creates a directory that lasts for the test file. `write` creates a file in it and returns the path. */
export function useTemporaryDirectory() {
  const path = mkdtempSync(join(tmpdir(), 'isogloss-test-'));
  afterAll(() => rmSync(path, { recursive: true, force: true }));
  return {
    path,
    write(name, contents) {
      writeFileSync(join(path, name), contents);
      return join(path, name);
    },
  };
}
