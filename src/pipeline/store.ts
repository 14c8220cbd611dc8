/** One study's artifacts, by key. Values are plain data: objects, arrays, strings, numbers and typed arrays. */
export interface Store {
  get<Value>(key: string): Promise<Value | undefined>;
  put(key: string, value: unknown): Promise<void>;
  delete(key: string): Promise<void>;
  keys(): Promise<string[]>;
}

export type ReadonlyStore = Pick<Store, 'get' | 'keys'>;

/** Returns the `name/hash` prefix of `key`. An artifact that is stored in parts has them all below that prefix. */
export function getRootKey(key: string): string {
  return key.split('/', 2).join('/');
}

/** Returns a store that keeps its values in memory. Like a persistent store, it copies them on the way in and out. */
export function createMemoryStore(): Store {
  const values = new Map<string, unknown>();
  return {
    get: async <Value>(key: string) => structuredClone(values.get(key)) as Value | undefined,
    put: async (key, value) => void values.set(key, structuredClone(value)),
    delete: async (key) => void values.delete(key),
    keys: async () => [...values.keys()],
  };
}

/** Returns a view of `store` with only the keys for which `isIncluded` holds. */
export function filterStore(store: ReadonlyStore, isIncluded: (key: string) => boolean): ReadonlyStore {
  return {
    get: async (key) => (isIncluded(key) ? store.get(key) : undefined),
    keys: async () => (await store.keys()).filter(isIncluded),
  };
}
