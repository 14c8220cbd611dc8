import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { createAssemblyScriptPlugin } from './build/assemblyscript.ts';
import { createDatasetsPlugin } from './build/datasets.ts';
import { createExamplesPlugin } from './build/examples.ts';
import { createNoticePlugins } from './build/notices.ts';
import { createOfflinePlugins } from './build/offline.ts';
import { createStandalonePlugin } from './build/standalone.ts';
import { CONTENT_SECURITY_POLICY, ISOLATION_HEADERS } from './src/platform/http-headers.ts';

const ROLLDOWN_OPTIONS = { checks: { bundlerTimings: false } };
const licences = createNoticePlugins();

export default defineConfig({
  base: './',
  plugins: [
    createAssemblyScriptPlugin(),
    createDatasetsPlugin(),
    createExamplesPlugin(),
    createStandalonePlugin(),
    svelte({ configFile: false }),
    licences.collect(),
    licences.write,
    createOfflinePlugins(),
  ],
  worker: {
    format: 'es',
    plugins: () => [createAssemblyScriptPlugin(), licences.collect()],
    rolldownOptions: ROLLDOWN_OPTIONS,
  },
  // Substituted into index.html.
  define: { 'import.meta.env.CONTENT_SECURITY_POLICY': JSON.stringify(CONTENT_SECURITY_POLICY) },
  // The XML parser imports Node's streams, but does not need them.
  resolve: { alias: { stream: 'data:text/javascript,' } },
  server: { headers: ISOLATION_HEADERS },
  build: {
    outDir: 'dist/app',
    target: 'es2023',
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: ROLLDOWN_OPTIONS,
  },
  logLevel: 'warn',
});
