import { createRandomId } from '../../core/random-id';
import { FORMAT_VERSION } from '../../pipeline/study';
import type { StudyKind } from '../../studies/kinds';
import { deleteArtifacts } from './artifact-store';
import { getArtifactRange, openDatabase, type StudyRecord } from './database';
import { withStudyLock } from './study-lock';
import { writeTransaction } from './transaction';

export async function createStudy<State>(
  kind: StudyKind,
  name: string,
  state: State,
  id = createRandomId(),
): Promise<StudyRecord<State>> {
  const record = { id, kind, name, state, updatedAt: Date.now(), formatVersion: FORMAT_VERSION };
  await writeTransaction(['studies'], (transaction) => transaction.objectStore('studies').add(record));
  return record;
}

export async function getStudy<State>(id: string): Promise<StudyRecord<State> | undefined> {
  return (await (await openDatabase()).get('studies', id)) as StudyRecord<State> | undefined;
}

/** Returns all studies, the most recently updated first. */
export async function listStudies(): Promise<StudyRecord[]> {
  return (await (await openDatabase()).getAll('studies')).sort((a, b) => b.updatedAt - a.updatedAt);
}

/** Reads and writes in one transaction, so that fields changed by another tab survive. */
export function updateStudy<State>(id: string, change: { name?: string; state?: Partial<State> }): Promise<void> {
  return writeTransaction(['studies'], async (transaction) => {
    const studies = transaction.objectStore('studies');
    const stored = (await studies.get(id)) as StudyRecord<State> | undefined;
    if (!stored) return;
    await studies.put({ ...stored, ...change, state: { ...stored.state, ...change.state }, updatedAt: Date.now() });
  });
}

export function needsMigration({ formatVersion = 1 }: StudyRecord): boolean {
  return formatVersion < FORMAT_VERSION;
}

/** Deletes the artifacts that no study owns. A tab leaves them if it closes while importing a project file. */
export async function deleteOrphanedArtifacts(): Promise<void> {
  // Without locks, another tab's work in progress would look the same.
  if (!navigator.locks) return;
  const owners = new Set((await (await openDatabase()).getAllKeys('sizes')).map(([id]) => id));
  for (const id of owners) {
    if (await getStudy(id)) continue;
    await withStudyLock(id, { ifAvailable: true }, async (granted) => {
      if (granted && !(await getStudy(id))) await deleteArtifacts(getArtifactRange(id));
    });
  }
}
