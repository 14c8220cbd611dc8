import { readFileSync } from 'node:fs';
import { createMemoryStore } from '../../src/pipeline/store';
import { openProject } from '../../src/studies/projects';
import { createInputFile } from './files';

/** Opens a project file, given as a path or as bytes, into a store in memory. */
export async function readProject(source) {
  const bytes = typeof source === 'string' ? readFileSync(source) : source;
  const { study, copyInto } = await openProject(createInputFile('a.isogloss', bytes));
  const store = createMemoryStore();
  await copyInto(store, () => {});
  const keys = await store.keys();
  const artifacts = new Map(await Promise.all(keys.map(async (key) => [key, await store.get(key)])));
  return { study, store, artifacts };
}

/** Returns every string and every byte array, as text, that `value` holds at any depth. */
export function collectText(value) {
  if (typeof value === 'string') return value;
  if (value instanceof Uint8Array) return new TextDecoder().decode(value);
  if (!value || typeof value !== 'object' || ArrayBuffer.isView(value)) return '';
  return [...(value instanceof Map ? value.values() : Object.values(value))].map(collectText).join(' ');
}
