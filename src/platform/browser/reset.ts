import { clearCalibrationCache } from './calibration-cache';
import { openDatabase } from './database';
import { ResponseSessionStore } from './response-sessions';
import { writeTransaction } from './transaction';

/**
 * Deletes every study, questionnaire answer and calibration. The databases are emptied, since deleting
 * one would wait for each tab that has it open.
 */
export async function eraseDatabases(): Promise<void> {
  const stores = [...(await openDatabase()).objectStoreNames];
  await writeTransaction(stores, (transaction) =>
    Promise.all(stores.map((name) => transaction.objectStore(name).clear())),
  );
  await (await ResponseSessionStore.open()).clear();
  await clearCalibrationCache();
}
