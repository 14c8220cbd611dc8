import { openDB, type DBSchema, type IDBPDatabase } from 'idb';
import type { StoredResponseSession } from '../../word-similarity/questionnaire/response-session';
import { getPrefixRange } from './key-range';
import { LegacyResponseSessionStore } from './legacy-response-sessions';
import { createResumeCode, decryptValue, deriveLookupKey, encryptValue, type EncryptedValue } from './resume-code';

export interface ResponseSessionCounts {
  total: number;
  /** How many of `total` have no resume code. */
  legacy: number;
}

/** `sittings` is the stored name of the response-session store. */
interface Schema extends DBSchema {
  sittings: { key: [questionnaire: string, lookupKey: string]; value: EncryptedValue };
  ratings: { key: [questionnaire: string, lookupKey: string, pair: number]; value: EncryptedValue };
}

const STORE_NAMES = ['sittings', 'ratings'] as const;

/**
 * Stores response sessions, each encrypted under its resume code. The database is separate from the app's and stays at
 * version 1, because exported questionnaire files embed this class and are never updated.
 */
export class ResponseSessionStore {
  private constructor(
    private readonly database: IDBPDatabase<Schema>,
    private readonly legacy: LegacyResponseSessionStore,
  ) {}

  static async open(): Promise<ResponseSessionStore> {
    const database = await openDB<Schema>('isogloss-responses', 1, {
      upgrade: (db) => STORE_NAMES.forEach((name) => db.createObjectStore(name)),
    });
    return new ResponseSessionStore(database, await LegacyResponseSessionStore.open());
  }

  async countSessions(questionnaireId: string): Promise<ResponseSessionCounts> {
    const legacy = (await this.legacy.listSessions(questionnaireId)).length;
    return { total: legacy + (await this.database.count('sittings', getPrefixRange([questionnaireId]))), legacy };
  }

  /** Returns the session stored under the resume code `code`, or undefined if there is none. */
  async loadSession(questionnaireId: string, code: string): Promise<StoredResponseSession | undefined> {
    const key: Schema['sittings']['key'] = [questionnaireId, deriveLookupKey(code)];
    const encryptedSession = await this.database.get('sittings', key);
    if (!encryptedSession) return undefined;
    const ratings = await this.database.getAll('ratings', getPrefixRange(key));
    return {
      responseSession: decryptValue(code, encryptedSession),
      ratings: ratings.map((rating) => decryptValue(code, rating)),
    };
  }

  /** Moves the legacy session of `participant`, if there is one, under a new resume code, and returns that code. */
  async migrateLegacySession(questionnaireId: string, participant: string): Promise<string | undefined> {
    const stored = await this.legacy.loadSession(questionnaireId, participant);
    if (!stored) return undefined;
    const code = createResumeCode();
    await this.saveSession(code, stored);
    await this.legacy.deleteSession(stored.responseSession.id);
    return code;
  }

  /** Writes one record per rating, so that two tabs that rate different pairs do not overwrite each other. */
  async saveSession(code: string, { responseSession, ratings }: StoredResponseSession): Promise<void> {
    const key: Schema['sittings']['key'] = [responseSession.questionnaire, deriveLookupKey(code)];
    const transaction = this.database.transaction(STORE_NAMES, 'readwrite');
    const writes = [
      transaction.objectStore('sittings').put(encryptValue(code, responseSession), key),
      ...ratings.map((rating) =>
        transaction.objectStore('ratings').put(encryptValue(code, rating), [...key, rating.pair]),
      ),
    ];
    // Commits explicitly, because the page may close before the automatic commit.
    transaction.commit();
    await Promise.all([...writes, transaction.done]);
  }

  deleteSession(questionnaireId: string, code: string): Promise<void> {
    return this.deletePrefix([questionnaireId, deriveLookupKey(code)]);
  }

  async deleteSessions(questionnaireId: string): Promise<void> {
    await this.deletePrefix([questionnaireId]);
    for (const { id } of await this.legacy.listSessions(questionnaireId)) await this.legacy.deleteSession(id);
  }

  async clear(): Promise<void> {
    await Promise.all([...STORE_NAMES.map((name) => this.database.clear(name)), this.legacy.clear()]);
  }

  private async deletePrefix(prefix: string[]): Promise<void> {
    await Promise.all(STORE_NAMES.map((name) => this.database.delete(name, getPrefixRange(prefix))));
  }
}
