import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import { FatalInputError } from '../../core/errors';
import { FORMAT_VERSION, type PortableStudy } from '../../pipeline/study';
import type { StudyKind } from '../../studies/kinds';
import { getPrefixRange } from './key-range';

export interface StudyRecord<State = unknown> extends PortableStudy<State, StudyKind> {
  id: string;
  /** In milliseconds since 1970. */
  updatedAt: number;
  /** The format version of the state and the artifacts. Absent in version 1. */
  formatVersion?: number;
}

export interface Schema extends DBSchema {
  studies: { key: string; value: StudyRecord };
  artifacts: { key: [studyId: string, key: string]; value: unknown };
  /** Each artifact's size in bytes, so that the storage view need not read the artifacts. */
  sizes: { key: [studyId: string, key: string]; value: number };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

/** Returns the shared connection. Its version is `FORMAT_VERSION`, so that an older release refuses newer data. */
export function openDatabase(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>('isogloss', FORMAT_VERSION, {
    upgrade(db, oldVersion) {
      // Studies are converted later, by `migrateStudy`.
      if (oldVersion > 0) return;
      db.createObjectStore('studies', { keyPath: 'id' });
      db.createObjectStore('artifacts');
      db.createObjectStore('sizes');
    },
    // Lets a newer release in another tab upgrade the database.
    blocking(_version, _newer, event) {
      (event.target as IDBDatabase).close();
      connection = undefined;
    },
    terminated: () => (connection = undefined),
  }).catch((error: Error) => {
    connection = undefined;
    throw new FatalInputError(error.name === 'VersionError' ? 'storage.newerDatabase' : 'storage.unavailable');
  });
  return connection;
}

/** Returns the range of all artifact keys of one study. */
export function getArtifactRange(studyId: string): IDBKeyRange {
  return getPrefixRange([studyId]);
}
