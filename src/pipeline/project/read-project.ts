import * as v from 'valibot';
import { InputError } from '../../core/errors';
import { createMessage } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import { readByteChunks } from '../../io/bytes';
import type { InputFile } from '../../io/input-file';
import { checkUnpackedSize, getUnpackedLimit } from '../../io/limits';
import { listZipEntries } from '../../io/zip';
import { sum } from '../../numeric/statistics';
import type { Store } from '../store';
import {
  findArtifactMigration,
  FORMAT_VERSION,
  migrateState,
  type PortableStudy,
  type StudyDefinition,
} from '../study';
import { getEntryNames, MANIFEST_NAME, PROJECT_FORMAT } from './format';
import { decodeValue } from './value-codec';

/** The fields that every version of the manifest has. */
const VERSION_SCHEMA = v.looseObject({ format: v.literal(PROJECT_FORMAT), version: v.pipe(v.number(), v.minValue(1)) });
const MANIFEST_FIELDS = { name: v.string(), texts: v.boolean(), artifacts: v.array(v.string()) };

/** An opened project file, converted to the current format version. */
export interface Project<State = unknown, Kind extends string = string> {
  study: PortableStudy<State, Kind>;
  /** Whether it was saved with its texts. */
  texts: boolean;
  /** Reads the artifacts into `store`. Corruption may be detected only here, after part of them has been written. */
  copyInto(store: Store, task?: TaskOptions): Promise<void>;
}

async function readEntry(entry: InputFile): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(entry.size);
  let offset = 0;
  for await (const chunk of readByteChunks(entry)) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes.buffer;
}

/** Reads the manifest and the state of `file`, which must hold a study of one of `kinds`. */
export async function readProject<State, Kind extends string>(
  file: InputFile,
  kinds: readonly Kind[],
  loadDefinition: (kind: Kind) => Promise<StudyDefinition>,
): Promise<Project<State, Kind>> {
  async function catchCorruption<Result>(read: () => Promise<Result>): Promise<Result> {
    return read().catch(() => Promise.reject(new InputError('storage.project.damaged', { file: file.name })));
  }
  const entryList = await catchCorruption(() => listZipEntries(file));
  checkUnpackedSize(file.name, sum(entryList.map(({ size }) => size)), getUnpackedLimit(file.size));
  const entries = new Map(entryList.map((entry) => [entry.name.slice(file.name.length + 1), entry]));

  const readText = async (name: string): Promise<string> =>
    new TextDecoder().decode(await readEntry(entries.get(name)!));
  async function readValue(valueId: 'state' | number): Promise<unknown> {
    const { structure, arrays } = getEntryNames(valueId);
    return decodeValue(await readText(structure), await readEntry(entries.get(arrays)!));
  }

  const manifest = await catchCorruption(async () =>
    v.parse(VERSION_SCHEMA, JSON.parse(await readText(MANIFEST_NAME))),
  );
  const { version } = manifest;
  if (version > FORMAT_VERSION) throw new InputError('storage.project.newer', { file: file.name });
  const { kind, name, texts, artifacts } = await catchCorruption(async () =>
    v.parse(v.object({ kind: v.picklist(kinds), ...MANIFEST_FIELDS }), manifest),
  );
  const definition = await loadDefinition(kind);
  const state = await catchCorruption(async () => {
    const migrated = migrateState(definition, await readValue('state'), version);
    v.assert(definition.stateSchema, migrated);
    return migrated as State;
  });

  return {
    study: { kind, name, state },
    texts,
    async copyInto(store, task = {}) {
      const keys = new Set(artifacts);
      const label = createMessage('storage.project.reading');
      for (const [index, key] of artifacts.entries()) {
        reportProgress(task, { label, fraction: index / artifacts.length, detail: file.name });
        const migrate = findArtifactMigration(definition, key, version) ?? ((value) => value);
        await store.put(key, await catchCorruption(async () => migrate(await readValue(index), keys)));
      }
    },
  };
}
