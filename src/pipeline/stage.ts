import type { TaskOptions } from '../core/task';
import { range } from '../numeric/statistics';
import { createKey, type ArtifactKind } from './artifact';
import type { Store } from './store';

/** Declares a computation whose result is stored under a hash of its inputs. */
export interface StageDefinition<KeyInput, Input extends KeyInput, Result> extends ArtifactKind {
  /** Raise it whenever the same inputs would give another result. It is part of the key, so no stale result is reused. */
  version: number;
  /** Returns, as plain data, everything that the result depends on: parameters, and the keys of earlier stages. */
  getKeyInputs(input: KeyInput): unknown;
  /** Computes the result. A result that is stored in parts puts them below `key`. */
  run(input: Input, task: TaskOptions, key: string): Result | Promise<Result>;
}

export interface Stage<KeyInput, Input extends KeyInput, Result> extends StageDefinition<KeyInput, Input, Result> {
  /** Returns the key of the result for `input`, as computed by `version` of the stage: by default, the current one. */
  getKey(input: KeyInput, version?: number): string;
  /** Returns the stored result for `input`, and computes and stores it first if there is none. */
  loadOrRun(store: Store, input: Input, task?: TaskOptions): Promise<Result>;
}

/** The version of each stage that computed a result, by stage name. */
export type StageVersions = Record<string, number>;

export type VersionedStage = Pick<StageDefinition<never, never, unknown>, 'name' | 'version'>;

/**
 * Adds caching to `definition`, which also gives resuming after a cancellation or a closed tab. `KeyInput` is the part
 * of the input that identifies the result; `Input` adds what only the computation needs.
 */
export function defineStage<KeyInput, Input extends KeyInput, Result>(
  definition: StageDefinition<KeyInput, Input, Result>,
): Stage<KeyInput, Input, Result> {
  const stage: Stage<KeyInput, Input, Result> = {
    ...definition,
    getKey(input, version = stage.version) {
      const inputs = stage.getKeyInputs(input);
      // The keys that format version 1 stored have no version.
      return createKey(stage.name, version === 1 ? inputs : { version, inputs });
    },
    async loadOrRun(store, input, task = {}) {
      task.signal?.throwIfAborted();
      const key = stage.getKey(input);
      const stored = await store.get<Result>(key);
      if (stored !== undefined) return stored;
      const result = await stage.run(input, task, key);
      await store.put(key, result);
      return result;
    },
  };
  return stage;
}

/** Returns the key of `input` under every version of `stage`, newest first. For artifacts whose keys no result stores. */
export function listVersionKeys<KeyInput>(
  stage: { version: number; getKey(input: KeyInput, version: number): string },
  input: KeyInput,
): string[] {
  return range(stage.version).map((age) => stage.getKey(input, stage.version - age));
}

export function getStageVersions(stages: readonly VersionedStage[]): StageVersions {
  return Object.fromEntries(stages.map(({ name, version }) => [name, version]));
}

/** Returns the names of the `stages` that are newer than in `versions`. A missing entry stands for version 1. */
export function listOutdatedStages(stages: readonly VersionedStage[], versions: StageVersions = {}): string[] {
  return stages.filter(({ name, version }) => (versions[name] ?? 1) < version).map(({ name }) => name);
}
