import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import packageJson from '../package.json' with { type: 'json' };
import { createAssemblyScriptPlugin } from './assemblyscript.ts';

const TYPES_DIRECTORY = 'dist/library/types';

/** Emits the declarations. `moduleResolution: nodenext` requires the extensions that the source leaves out. */
function writeDeclarations(): void {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'build/tsconfig.library.json'], {
    stdio: 'inherit',
  });
  for (const name of readdirSync(TYPES_DIRECTORY, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.d.ts')) continue;
    const path = join(TYPES_DIRECTORY, name);
    const addExtension = (specifier: string): string =>
      specifier + (existsSync(join(dirname(path), `${specifier}.d.ts`)) ? '.js' : '/index.js');
    writeFileSync(
      path,
      readFileSync(path, 'utf8').replace(/(?<=(?:from |module |import[ (])['"])\.[^'"]*/g, addExtension),
    );
  }
}

const declarations: Plugin = { name: 'declarations', closeBundle: writeDeclarations };

/** Builds the library's entry for bundlers, and the declarations of both entries. */
export default defineConfig({
  plugins: [createAssemblyScriptPlugin(), declarations],
  worker: { format: 'es', plugins: () => [createAssemblyScriptPlugin()] },
  publicDir: false,
  logLevel: 'warn',
  build: {
    outDir: 'dist/library',
    target: 'es2023',
    minify: false,
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
    rolldownOptions: {
      checks: { bundlerTimings: false },
      external: (id) => Object.keys(packageJson.dependencies).some((name) => `${id}/`.startsWith(`${name}/`)),
    },
  },
});
