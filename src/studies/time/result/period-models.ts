import { LRUCache } from 'lru-cache';
import type { TaskOptions } from '../../../core/task';
import type { KeyedVectors } from '../../../embedding/keyed-vectors';
import type { EnergyCosines, EnergyNeighbour } from '../../../lexical-change/ranking/energy';
import { computeEnergyCosines, findPeriodNeighbours } from '../../../lexical-change/ranking/energy-neighbours';
import type { Store } from '../../../pipeline/store';
import { openKeyedVectors } from '../../shared/training/stored-model';

const MAX_CACHE_BYTES = 800_000_000;

/** Queries the stored models of a run for the cosines of the energy ranking. Period models are kept in an LRU cache. */
export class PeriodModels {
  private readonly cache: LRUCache<string, KeyedVectors>;
  private globalModel?: Promise<KeyedVectors>;

  constructor(
    private readonly store: Store,
    private readonly globalKey: string,
    private readonly periodKeys: string[],
  ) {
    this.cache = new LRUCache({
      maxSize: MAX_CACHE_BYTES,
      sizeCalculation: (model) => Math.min(model.maxBytes, MAX_CACHE_BYTES),
      ignoreFetchAbort: true,
      fetchMethod: (key) => openKeyedVectors(store, key),
    });
  }

  /** Returns the `k` nearest neighbours of `words`, indexed by word and then by period. */
  async findNeighbours(words: string[], k: number, task: TaskOptions = {}): Promise<EnergyNeighbour[][][]> {
    const neighboursByPeriod = await this.mapPeriods((periodModel, globalModel) => {
      task.signal?.throwIfAborted();
      return findPeriodNeighbours(periodModel, globalModel, words, k);
    });
    return words.map((_, index) => neighboursByPeriod.map((neighbours) => neighbours[index]));
  }

  /** Returns the cosines of two words by period, with null for a period in which either has no vector. */
  computeCosines(firstWord: string, secondWord: string): Promise<(EnergyCosines | null)[]> {
    return this.mapPeriods((periodModel, globalModel) =>
      computeEnergyCosines(periodModel, globalModel, firstWord, secondWord),
    );
  }

  private async mapPeriods<Value>(
    mapper: (periodModel: KeyedVectors, globalModel: KeyedVectors) => Promise<Value>,
  ): Promise<Value[]> {
    const globalModel = await (this.globalModel ??= openKeyedVectors(this.store, this.globalKey));
    const values: Value[] = [];
    // Cached models come first. If not all models fit, a sequential scan would evict each just before it is needed.
    const entries = [...this.periodKeys.entries()].sort(([, a], [, b]) => +this.cache.has(b) - +this.cache.has(a));
    for (const [period, key] of entries) values[period] = await mapper(await this.cache.forceFetch(key), globalModel);
    return values;
  }
}
