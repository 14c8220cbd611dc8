import { LRUCache } from 'lru-cache';
import { getOrLoad, type PromiseCache } from '../../../core/promise-cache';
import type { Store } from '../../../pipeline/store';
import type { StudyRepository } from '../../../pipeline/study';
import { VectorLookup } from '../../../word-similarity/evaluation/vector-lookup';
import type { ModelEntry } from '../state';
import { loadImportedModel } from './imported-models';
import { loadLinkedModel } from './linked-models';

/** 500 MB of 32-bit floats, which fits on a laptop with 4 GB of memory. */
const MAX_CACHED_VALUES = 125_000_000;

/** Loads imported and linked models, and keeps the most recently used ones in memory. */
export class ModelCache {
  private readonly cache: PromiseCache<VectorLookup> = new LRUCache({ maxSize: MAX_CACHED_VALUES });

  constructor(
    private readonly store: Store,
    private readonly repository?: StudyRepository,
  ) {}

  /** Concurrent calls for one model share one load. A failed load is not cached. */
  loadModel({ key, name, source, size, dimensions }: ModelEntry): Promise<VectorLookup> {
    const load = async (): Promise<VectorLookup> =>
      new VectorLookup(
        typeof source === 'string'
          ? await loadImportedModel(this.store, key)
          : await loadLinkedModel(this.store, { key, name, source }, this.repository),
      );
    // A model above the limit evicts all others, and is still cached.
    return getOrLoad(this.cache, key, load, Math.min(Math.max(size * dimensions, 1), MAX_CACHED_VALUES));
  }

  evictModel(key: string): void {
    this.cache.delete(key);
  }
}
