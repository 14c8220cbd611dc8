import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type {
  ResponseSession,
  StoredRating,
  StoredResponseSession,
} from '../../word-similarity/questionnaire/response-session';
import { getPrefixRange } from './key-range';

interface Schema extends DBSchema {
  sittings: { key: string; value: ResponseSession; indexes: { questionnaire: string } };
  ratings: { key: [sessionId: string, pair: number]; value: StoredRating };
}

/**
 * The unencrypted response sessions of release 0.1.0. Questionnaire files of that release still open this database, so
 * its name, version and store names cannot change.
 */
export class LegacyResponseSessionStore {
  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  static async open(): Promise<LegacyResponseSessionStore> {
    const database = await openDB<Schema>('isogloss-sittings', 1, {
      upgrade(db) {
        db.createObjectStore('sittings', { keyPath: 'id' }).createIndex('questionnaire', 'questionnaire');
        db.createObjectStore('ratings');
      },
    });
    return new LegacyResponseSessionStore(database);
  }

  listSessions(questionnaireId: string): Promise<ResponseSession[]> {
    return this.database.getAllFromIndex('sittings', 'questionnaire', questionnaireId);
  }

  /** Returns the latest session whose participant name is exactly `participant`. */
  async loadSession(questionnaireId: string, participant: string): Promise<StoredResponseSession | undefined> {
    const [responseSession] = (await this.listSessions(questionnaireId))
      .filter((candidate) => candidate.participant === participant)
      .sort((a, b) => b.startedAt.localeCompare(a.startedAt));
    return (
      responseSession && {
        responseSession,
        ratings: await this.database.getAll('ratings', getPrefixRange([responseSession.id])),
      }
    );
  }

  async deleteSession(sessionId: string): Promise<void> {
    await this.database.delete('ratings', getPrefixRange([sessionId]));
    await this.database.delete('sittings', sessionId);
  }

  async clear(): Promise<void> {
    await Promise.all([this.database.clear('sittings'), this.database.clear('ratings')]);
  }
}
