import type { IDBPTransaction } from 'idb';
import { FatalInputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import { openDatabase, type Schema } from './database';
import { listUsage } from './storage-usage';

type Stores = ('studies' | 'artifacts' | 'sizes')[];
const MAX_LISTED_STUDIES = 3;

async function createQuotaError(): Promise<FatalInputError> {
  const largest = (await listUsage()).slice(0, MAX_LISTED_STUDIES);
  const studies = largest.map(({ study, totalBytes }) =>
    createMessage('storage.sized', { name: study.name, size: totalBytes }),
  );
  return new FatalInputError(studies.length > 0 ? 'storage.full' : 'storage.fullAndEmpty', { studies });
}

/** Runs `change` in one transaction. If the quota is exceeded, the error names the largest studies. */
export async function writeTransaction(
  stores: Stores,
  change: (transaction: IDBPTransaction<Schema, Stores, 'readwrite'>) => Promise<unknown>,
): Promise<void> {
  const transaction = (await openDatabase()).transaction(stores, 'readwrite');
  try {
    await Promise.all([transaction.done, change(transaction)]);
  } catch (error) {
    // Aborted requests report an `AbortError`; the cause is on the transaction.
    throw (transaction.error ?? (error as Error)).name === 'QuotaExceededError' ? await createQuotaError() : error;
  }
}
