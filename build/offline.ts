import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

/** Files that tfjs and the style sheets refer to, but that no supported browser fetches. */
const NEVER_FETCHED = ['**/*.woff', '**/tfjs-backend-wasm-!(simd-*).wasm'];

/** Writes the web app manifest, and the service worker with the list of every file of the app. */
export function createOfflinePlugins(): Plugin[] {
  return VitePWA({
    strategies: 'injectManifest',
    srcDir: 'workers',
    filename: 'service-worker.ts',
    injectRegister: false,
    includeManifestIcons: false,
    injectManifest: {
      globPatterns: ['**/*'],
      globIgnores: ['manifest.webmanifest', ...NEVER_FETCHED],
      maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
      rollupFormat: 'iife',
    },
    manifest: {
      name: 'Isogloss',
      short_name: 'Isogloss',
      description: 'Measure how language changes across time, place and meaning.',
      theme_color: '#0b6470',
      background_color: '#f7f5f0',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
      ],
    },
  });
}
