import { hash } from 'ohash';
import { filterStore, type ReadonlyStore } from './store';

/** The categories of the storage view. */
export const ARTIFACT_GROUPS = ['texts', 'models', 'results'] as const;
export type ArtifactGroup = (typeof ARTIFACT_GROUPS)[number];

export interface TextRemovalOptions {
  /** The metadata columns to keep. Defaults to the categorical ones. */
  metadataColumns?: string[];
}

/** Declares the stored values whose keys start with `name/`. */
export interface ArtifactKind {
  name: string;
  /** Whether the user's texts, or part of them, can be rebuilt from it. Tokens count as text. */
  containsText: boolean;
  /** Defaults to `results`. */
  group?: ArtifactGroup;
  /** For a kind that contains text: returns the text-free part of `value`. Without it, the whole value is left out. */
  removeText?(value: unknown, options: TextRemovalOptions): unknown;
}

/** Returns the key of the artifact of kind `name` that is determined by `inputs`, which is any plain data. */
export function createKey(name: string, inputs: unknown): string {
  return `${name}/${hash(inputs)}`;
}

/** Returns the declaration of `key` among `kinds`. An undeclared kind is assumed to contain text. */
export function getArtifactKind(kinds: readonly ArtifactKind[], key: string): ArtifactKind & { group: ArtifactGroup } {
  const [name] = key.split('/', 1);
  return { group: 'results', ...(kinds.find((kind) => kind.name === name) ?? { name, containsText: true }) };
}

/** Returns a view of `store` with the artifacts that `kinds` declares free of text, and the text-free parts of others. */
export function removeTexts(
  store: ReadonlyStore,
  kinds: readonly ArtifactKind[],
  options: TextRemovalOptions = {},
): ReadonlyStore {
  const exported = filterStore(store, (key) => {
    const { containsText, removeText } = getArtifactKind(kinds, key);
    return !containsText || removeText !== undefined;
  });
  return {
    keys: exported.keys,
    async get<Value>(key: string) {
      const value = await exported.get(key);
      const { removeText } = getArtifactKind(kinds, key);
      return (value !== undefined && removeText ? removeText(value, options) : value) as Value | undefined;
    },
  };
}
