// The operations on stored studies that need their definitions. They run in workers, so the page loads no study code.
import { InputError } from '../../core/errors';
import { createRandomId } from '../../core/random-id';
import type { TaskOptions } from '../../core/task';
import type { InputFile } from '../../io/input-file';
import { getArtifactKind, type ArtifactGroup } from '../../pipeline/artifact';
import type { ExportOptions } from '../../pipeline/project/write-project';
import {
  findArtifactMigration,
  FORMAT_VERSION,
  migrateState,
  type MetadataSummary,
  type StudyRepository,
} from '../../pipeline/study';
import type { StudyKind } from '../../studies/kinds';
import { exportStudy, openProject } from '../../studies/projects';
import { loadStudyDefinition } from '../../studies/registry';
import { deleteArtifacts, openArtifactStore } from './artifact-store';
import { getArtifactRange, type StudyRecord } from './database';
import { runtime } from './runtime';
import { estimateSize, listUsage } from './storage-usage';
import { createStudy, getStudy, listStudies, needsMigration } from './studies';
import { withStudyLock } from './study-lock';
import { writeTransaction } from './transaction';

/** Converts `study` in one transaction, if its format version is old. Reads only the artifacts that may change. */
async function migrateStudy(study: StudyRecord): Promise<StudyRecord> {
  if (!needsMigration(study)) return study;
  const { id, kind } = study;
  const definition = await loadStudyDefinition(kind);
  let migratedStudy = study;
  await writeTransaction(['studies', 'artifacts', 'sizes'], async (transaction) => {
    const [studies, artifacts] = [transaction.objectStore('studies'), transaction.objectStore('artifacts')];
    // Another worker may have migrated or deleted it meanwhile.
    const record = await studies.get(id);
    migratedStudy = record ?? study;
    if (!record || !needsMigration(record)) return;
    const version = record.formatVersion ?? 1;
    const keys = new Set((await artifacts.getAllKeys(getArtifactRange(id))).map(([, key]) => key));
    for (const key of keys) {
      const migrate = findArtifactMigration(definition, key, version);
      if (!migrate) continue;
      const stored = await artifacts.get([id, key]);
      const migrated = migrate(stored, keys);
      if (migrated === stored) continue;
      await artifacts.put(migrated, [id, key]);
      await transaction.objectStore('sizes').put(estimateSize(migrated), [id, key]);
    }
    migratedStudy = {
      ...record,
      state: migrateState(definition, record.state, version),
      formatVersion: FORMAT_VERSION,
    };
    await studies.put(migratedStudy);
  });
  return migratedStudy;
}

/** Returns the study `id` in the current format. Listing and deleting need no migration, so they work on a full disk. */
async function loadStudy(id: string): Promise<StudyRecord> {
  const study = await getStudy(id);
  if (!study) throw new InputError('shell.missingStudy');
  return migrateStudy(study);
}

const repository: StudyRepository = {
  listStudies: async () => Promise.all((await listStudies()).map(migrateStudy)),
  openStore: openArtifactStore,
};

/** Lets every other study copy what it borrows from the study `lenderId`: the artifacts under `keys`, or all. */
async function copyToBorrowers(lenderId: string, keys?: string[]): Promise<void> {
  const lender = { id: lenderId, store: openArtifactStore(lenderId), keys };
  for (const study of await listStudies()) {
    if (study.id === lenderId) continue;
    const { copyBorrowedArtifacts } = await loadStudyDefinition(study.kind);
    await copyBorrowedArtifacts?.(openArtifactStore(study.id), (await migrateStudy(study)).state, lender);
  }
}

export async function createStudyApi(kind: StudyKind, id: string): Promise<object> {
  const onBeforeDelete = (keys: string[]): Promise<void> => copyToBorrowers(id, keys);
  return (await loadStudyDefinition(kind)).createApi({
    store: openArtifactStore(id),
    runtime,
    repository,
    onBeforeDelete,
  });
}

export interface GroupedUsage {
  study: StudyRecord;
  bytes: Record<ArtifactGroup, number>;
  totalBytes: number;
}

export const repositoryApi = {
  loadStudy,

  /** Returns the bytes that each study stores, largest first. */
  async listUsage(): Promise<GroupedUsage[]> {
    const usages = (await listUsage()).map(async ({ study, artifactBytes, totalBytes }) => {
      const { artifacts } = await loadStudyDefinition(study.kind);
      const bytes = { texts: 0, models: 0, results: estimateSize(study) };
      for (const [key, size] of artifactBytes) bytes[getArtifactKind(artifacts, key).group] += size;
      return { study, bytes, totalBytes };
    });
    return Promise.all(usages);
  },

  async listMetadata(id: string): Promise<MetadataSummary[]> {
    const { kind, state } = await loadStudy(id);
    return (await loadStudyDefinition(kind)).listMetadata?.(openArtifactStore(id), state) ?? [];
  },

  /** Returns the project file of the study `id`. */
  async exportStudy(id: string, options: ExportOptions, task: TaskOptions): Promise<Blob> {
    const study = await loadStudy(id);
    const { readable, writable } = new TransformStream<Uint8Array, Uint8Array>();
    // The browser moves a large blob to disk as it grows.
    const [blob] = await Promise.all([
      new Response(readable).blob(),
      exportStudy(study, openArtifactStore(id), { ...options, repository }, writable, task),
    ]);
    return blob;
  },

  /** Stores the project `file` as a new study. Its record is written last, so a failure leaves nothing visible. */
  async importStudy(file: InputFile, task: TaskOptions): Promise<StudyRecord> {
    const { study, copyInto } = await openProject(file);
    const id = createRandomId();
    return withStudyLock(id, {}, async () => {
      try {
        await copyInto(openArtifactStore(id), task);
        return await createStudy(study.kind, study.name, study.state, id);
      } catch (error) {
        await deleteArtifacts(getArtifactRange(id));
        throw error;
      }
    });
  },

  /** Deletes the study `id`, after others have copied what they borrow from it. Throws if a tab has it open. */
  deleteStudy(id: string): Promise<void> {
    return withStudyLock(id, { ifAvailable: true }, async (granted) => {
      if (!granted) throw new InputError('storage.inUse');
      await copyToBorrowers(id);
      await writeTransaction(['studies', 'artifacts', 'sizes'], (transaction) =>
        Promise.all([
          transaction.objectStore('studies').delete(id),
          transaction.objectStore('artifacts').delete(getArtifactRange(id)),
          transaction.objectStore('sizes').delete(getArtifactRange(id)),
        ]),
      );
    });
  },
};

export type RepositoryApi = typeof repositoryApi;
