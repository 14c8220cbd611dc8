// Stores each text under a digest of its content, so samples with equal texts share one artifact.
import { hash } from 'ohash';
import { InputError } from '../../../core/errors';
import type { ArtifactKind } from '../../../pipeline/artifact';
import type { ReadonlyStore, Store } from '../../../pipeline/store';
import type { Sample } from '../state';

export const TEXT_ARTIFACT: ArtifactKind = { name: 'place-text', group: 'texts', containsText: true };

/** Returns a 64-bit non-cryptographic digest of `text`. A cryptographic hash would take longer than the study. */
export function computeTextDigest(text: string): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x01000193);
    high = Math.imul(high ^ (high >>> 13) ^ low, 0x5bd1e995);
  }
  return hash([text.length, low, high]);
}

/** Stores `text` and returns its key. */
export async function storeText(store: Store, text: string): Promise<string> {
  const key = `${TEXT_ARTIFACT.name}/${computeTextDigest(text)}`;
  await store.put(key, text);
  return key;
}

/** Returns the text of `sample`. Throws an `InputError` if the study was saved without its texts. */
export async function loadText(store: ReadonlyStore, { name, textKey }: Sample): Promise<string> {
  const text = await store.get<string>(textKey);
  if (text === undefined) throw new InputError('place.errors.textMissing', { name });
  return text;
}

/** Deletes the text of each of `removed`, unless one of `remaining` has the same text. */
export async function deleteUnusedTexts(store: Store, removed: Sample[], remaining: Sample[]): Promise<void> {
  const usedKeys = new Set(remaining.map(({ textKey }) => textKey));
  for (const { textKey } of removed) if (!usedKeys.has(textKey)) await store.delete(textKey);
}
