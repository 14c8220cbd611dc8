import { svelte } from '@sveltejs/vite-plugin-svelte';
import { build, type Plugin, type Rolldown } from 'vite';

const SUFFIX = '?standalone';

/** Resolves `import page from './entry.ts?standalone'` to `{ script, style }`: the source of a self-contained bundle. */
export function createStandalonePlugin(): Plugin {
  return {
    name: 'standalone',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(SUFFIX)) return;
      const { output } = (await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        plugins: [svelte({ configFile: false })],
        build: {
          write: false,
          cssCodeSplit: false,
          rolldownOptions: { input: id.slice(0, -SUFFIX.length), output: { format: 'iife' } },
        },
      })) as Rolldown.RolldownOutput;
      const style = output.find((file) => file.type === 'asset')!.source;
      return `export default ${JSON.stringify({ script: output[0].code, style })};`;
    },
  };
}
