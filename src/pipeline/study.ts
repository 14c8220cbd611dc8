import type { GenericSchema } from 'valibot';
import type { ArtifactKind } from './artifact';
import type { AnySettingsSchema } from './settings';
import type { ReadonlyStore, Store } from './store';

/** The version of everything stored: databases and project files. Raise it with any change to a stored shape. */
export const FORMAT_VERSION = 2;

/** A study apart from its artifacts and from where it is stored. */
export interface PortableStudy<State = unknown, Kind extends string = string> {
  kind: Kind;
  name: string;
  /** Small, plain JSON: the user's choices, and the keys of artifacts. */
  state: State;
}

/** The studies that are stored together, from which one may borrow artifacts. */
export interface StudyRepository {
  listStudies(): Promise<(PortableStudy & { id: string })[]>;
  openStore(studyId: string): Store;
}

/** A study that is about to delete the artifacts under `keys`, or all of its artifacts if `keys` is undefined. */
export interface Lender {
  id: string;
  store: ReadonlyStore;
  keys?: string[];
}

/** Converts data of format `version` to the current shape. The functions are synchronous, to run in one transaction. */
export interface Migration {
  state?(state: unknown, version: number): unknown;
  /** By artifact kind. `keys` are all keys of the study. Returns `value` itself if it needs no change. */
  artifacts?: Record<string, (value: unknown, version: number, keys: ReadonlySet<string>) => unknown>;
}

export interface MetadataSummary {
  name: string;
  /** The longest values, which are the likeliest to be text. */
  examples: string[];
  /** Whether the column is exported without texts when the user makes no selection. */
  isCategorical: boolean;
}

/** All that storage and the front ends know of a kind of study. */
export interface StudyDefinition<State = unknown, Api = object, Context = never> {
  kind: string;
  /** The `FORMAT_VERSION` in which the study's state or artifacts last changed shape. */
  schemaVersion: number;
  /** Checks the state of a project file, after `migrate`. The state is then used as it was read. */
  stateSchema: GenericSchema;
  settingsSchema: AnySettingsSchema;
  /** Its stages and other stored values. */
  artifacts: readonly ArtifactKind[];
  /** Applied to data whose format is older than `schemaVersion`. */
  migrate: Migration;
  createApi(context: Context): Api;
  /** Returns a view of `store` with what a project file of `state` holds. */
  selectArtifacts(store: ReadonlyStore, state: State, repository?: StudyRepository): Promise<ReadonlyStore>;
  /** Describes the metadata columns that an export without texts can keep. */
  listMetadata?(store: ReadonlyStore, state: State): Promise<MetadataSummary[]>;
  /** Copies into `store` the artifacts that `state` borrows from `lender`. */
  copyBorrowedArtifacts?(store: Store, state: State, lender: Lender): Promise<void>;
}

/** Returns `definition`, with its types inferred. */
export function defineStudy<State, Api, Context>(
  definition: StudyDefinition<State, Api, Context>,
): StudyDefinition<State, Api, Context> {
  return definition;
}

/** Returns `state`, which was stored in format `version`, in the current shape. */
export function migrateState({ schemaVersion, migrate }: StudyDefinition, state: unknown, version: number): unknown {
  return version < schemaVersion && migrate.state ? migrate.state(state, version) : state;
}

/** Returns the function that converts the artifact under `key` from format `version`, or undefined if none applies. */
export function findArtifactMigration(
  { schemaVersion, migrate }: StudyDefinition,
  key: string,
  version: number,
): ((value: unknown, keys: ReadonlySet<string>) => unknown) | undefined {
  const convert = Object.entries(migrate.artifacts ?? {}).find(([name]) => key.startsWith(`${name}/`))?.[1];
  return version < schemaVersion && convert ? (value, keys) => convert(value, version, keys) : undefined;
}
