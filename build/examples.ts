import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build, type Plugin, type Rolldown } from 'vite';

const CACHE_DIRECTORY = resolve('node_modules/.cache/isogloss-examples');
const FINGERPRINT_PATH = `${CACHE_DIRECTORY}/fingerprint`;

/** Returns a hash of the lockfile and of the modules in the examples' bundle, except for the message catalogues. */
function computeFingerprint({ output }: Rolldown.RolldownOutput): string {
  const modules = output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : [])).map((id) => id.split('?')[0]);
  const sources = modules.filter((path) => existsSync(path) && !path.includes('/src/i18n/')).sort();
  const hash = createHash('sha256');
  for (const path of ['package-lock.json', ...sources]) hash.update(readFileSync(path));
  return hash.digest('hex');
}

async function buildExamples(): Promise<void> {
  const program = await build({ configFile: 'build/node.config.ts', mode: 'examples' });
  const fingerprint = computeFingerprint(program as Rolldown.RolldownOutput);
  if (existsSync(FINGERPRINT_PATH) && readFileSync(FINGERPRINT_PATH, 'utf8') === fingerprint) return;
  rmSync(CACHE_DIRECTORY, { recursive: true, force: true });
  mkdirSync(CACHE_DIRECTORY, { recursive: true });
  execFileSync(process.execPath, ['dist/examples/main.js', CACHE_DIRECTORY], { stdio: 'inherit' });
  writeFileSync(FINGERPRINT_PATH, fingerprint);
}

/** Resolves `example:KIND` to the URL of that example's gzipped project file, and `example:highlights` to their top results. */
export function createExamplesPlugin(): Plugin {
  let computed: Promise<void> | undefined;
  return {
    name: 'examples',
    async resolveId(id) {
      if (!id.startsWith('example:')) return;
      await (computed ??= buildExamples());
      const name = id.slice('example:'.length);
      return name === 'highlights'
        ? `${CACHE_DIRECTORY}/highlights.json`
        : `${CACHE_DIRECTORY}/${name}-example.bin?url`;
    },
  };
}
