import type { Store } from '../../pipeline/store';
import { getArtifactRange, openDatabase } from './database';
import { estimateSize } from './storage-usage';
import { writeTransaction } from './transaction';

export function openArtifactStore(studyId: string): Store {
  return {
    get: async <Value>(key: string) =>
      (await (await openDatabase()).get('artifacts', [studyId, key])) as Value | undefined,
    put: (key, value) =>
      writeTransaction(['artifacts', 'sizes'], async (transaction) =>
        Promise.all([
          transaction.objectStore('artifacts').put(value, [studyId, key]),
          transaction.objectStore('sizes').put(estimateSize(value), [studyId, key]),
        ]),
      ),
    delete: (key) => deleteArtifacts(IDBKeyRange.only([studyId, key])),
    keys: async () =>
      (await (await openDatabase()).getAllKeys('artifacts', getArtifactRange(studyId))).map(([, key]) => key),
  };
}

export function deleteArtifacts(keys: IDBKeyRange): Promise<void> {
  return writeTransaction(['artifacts', 'sizes'], (transaction) =>
    Promise.all([transaction.objectStore('artifacts').delete(keys), transaction.objectStore('sizes').delete(keys)]),
  );
}
