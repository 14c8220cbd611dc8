import { openDB, type IDBPDatabase } from 'idb';
import type { CalibrationCache } from '../../compute/runtime';

const DATABASE_NAME = 'isogloss-machine';
const STORE_NAME = 'notes';

/** Calibrations have their own database, because they belong to no study and can be measured again. */
async function withDatabase<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB(DATABASE_NAME, 1, { upgrade: (db) => void db.createObjectStore(STORE_NAME) });
  return work(database).finally(() => database.close());
}

export const calibrationCache: CalibrationCache = {
  get: (key) => withDatabase((database) => database.get(STORE_NAME, key)),
  async update(key, measure) {
    const measureAndStore = async (): ReturnType<typeof measure> => {
      const value = await measure(await calibrationCache.get(key));
      await withDatabase((database) => database.put(STORE_NAME, value, key));
      return value;
    };
    // A plain-HTTP host has no locks.
    return navigator.locks ? navigator.locks.request(DATABASE_NAME, measureAndStore) : measureAndStore();
  },
};

export function clearCalibrationCache(): Promise<void> {
  return withDatabase((database) => database.clear(STORE_NAME));
}
