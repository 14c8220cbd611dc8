import { defineConfig } from 'vite';
import { createAssemblyScriptPlugin } from './assemblyscript.ts';

/**
 * Builds the command line and the library's Node entry or, with `--mode bench` or `examples`, that directory's program.
 * All of them start their threads from `compute.js`.
 */
export default defineConfig(({ mode }) => {
  const program = ['bench', 'examples'].find((name) => name === mode);
  const entries = program ? { main: `${program}/main.ts` } : { main: 'src/cli/main.ts', node: 'src/node.ts' };
  return {
    plugins: [createAssemblyScriptPlugin()],
    publicDir: false,
    logLevel: 'warn',
    build: {
      ssr: true,
      target: 'node20',
      outDir: `dist/${program ?? 'cli'}`,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        input: { ...entries, compute: 'src/platform/node/compute-thread.ts' } as Record<string, string>,
        output: { chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
});
