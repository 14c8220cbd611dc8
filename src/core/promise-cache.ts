import type { LRUCache } from 'lru-cache';

export type PromiseCache<Value> = LRUCache<string, Promise<Value>>;

/**
 * Returns the promise that `cache` has for `key`, or else caches that of `load`, so that concurrent calls share one load.
 * A rejected promise is evicted. `size` is required if `cache` has a `maxSize`.
 */
export function getOrLoad<Value>(
  cache: PromiseCache<Value>,
  key: string,
  load: () => Promise<Value>,
  size?: number,
): Promise<Value> {
  let promise = cache.get(key);
  if (!promise) {
    cache.set(key, (promise = load()), { size });
    promise.catch(() => cache.delete(key));
  }
  return promise;
}
