import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

const CACHE_DIRECTORY = 'node_modules/.cache/isogloss-kernels';
const FLAGS = [
  '-O3',
  '--noAssert',
  '--lowMemoryUnused',
  '--runtime',
  'stub',
  '--importMemory',
  '--maximumMemory',
  '65536',
  '--use',
  'abort=',
];

async function compileKernel(path: string, shared: boolean, relaxed: boolean): Promise<string> {
  const features = ['simd', ...(shared ? ['threads'] : []), ...(relaxed ? ['relaxed-simd'] : [])];
  const flags = [...FLAGS, '--enable', features.join(), ...(shared ? ['--sharedMemory', '--initialMemory', '1'] : [])];
  const source = await readFile(path, 'utf8');
  const cachePath = `${CACHE_DIRECTORY}/${createHash('sha256').update(source).update(flags.join()).digest('hex')}`;
  if (existsSync(cachePath)) return readFile(cachePath, 'base64');

  const { default: asc } = await import('assemblyscript/asc');
  let binary: Uint8Array = new Uint8Array();
  const { error, stderr } = await asc.main(['kernel.ts', '--outFile', 'kernel.wasm', ...flags], {
    readFile: (name) => (name === 'kernel.ts' ? source : null),
    writeFile: (_name, contents) => void (binary = contents as Uint8Array),
    listFiles: () => [],
  });
  if (error) throw new Error(`${path}\n${stderr.toString()}`);
  await mkdir(CACHE_DIRECTORY, { recursive: true });
  await writeFile(cachePath, binary);
  return Buffer.from(binary).toString('base64');
}

/**
 * A Vite plugin that resolves `import builds from './name.as.ts?wasm'` to the four builds of that AssemblyScript file.
 */
export function createAssemblyScriptPlugin(): Plugin {
  return {
    name: 'assemblyscript',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.as.ts?wasm')) return;
      const path = id.slice(0, -'?wasm'.length);
      this.addWatchFile(path);
      const compileVariants = async (shared: boolean): Promise<object> => ({
        strict: await compileKernel(path, shared, false),
        relaxed: await compileKernel(path, shared, true),
      });
      return `export default ${JSON.stringify({ private: await compileVariants(false), shared: await compileVariants(true) })};`;
    },
  };
}
