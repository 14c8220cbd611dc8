// Fails if the modules of src/ import each other in a cycle. Unlike ESLint's rules, it counts type-only imports too.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const paths = new Set(
  readdirSync('src', { recursive: true })
    .filter((name) => /\.(ts|svelte)$/.test(name))
    .map((name) => join('src', name)),
);

function listImports(path) {
  return [...readFileSync(path, 'utf8').matchAll(/(?:from |import[ (])'(\.[^']*)'/g)].flatMap(([, specifier]) => {
    const base = join(dirname(path), specifier);
    return [base, `${base}.ts`, join(base, 'index.ts')].find((candidate) => paths.has(candidate)) ?? [];
  });
}

const visited = new Set();

/** Depth-first search. `ancestors` is the chain of imports that led to `path`. */
function reportCycles(path, ancestors) {
  if (ancestors.includes(path)) {
    console.error(`Import cycle: ${[...ancestors.slice(ancestors.indexOf(path)), path].join(' → ')}`);
    process.exitCode = 1;
  }
  if (visited.has(path)) return;
  visited.add(path);
  for (const imported of listImports(path)) reportCycles(imported, [...ancestors, path]);
}

for (const path of paths) reportCycles(path, []);
