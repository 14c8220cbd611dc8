import { createContext, untrack } from 'svelte';
import { InputError } from '../../core/errors';
import { createUniqueName } from '../../core/names';
import { formatMessage } from '../../i18n';
import type { MeaningApi } from '../../studies/meaning/api';
import {
  createEntryKey,
  type Entry,
  type LinkableModel,
  type MeaningState,
  type ModelEntry,
} from '../../studies/meaning/state';
import type { Candidates } from '../../word-similarity/builder/candidates';
import type { Task } from '../components/task.svelte';
import type { StudySession } from '../shell/study-session.svelte';

export type MeaningSession = StudySession<MeaningState, MeaningApi>;
/** The state fields that hold a list of entries. */
type ListField = 'models' | 'sets' | 'questionnaires';
/** The state fields that hold one entry or null. */
type SingleField = 'wordList' | 'corpus' | 'questions';

/** The view state, the queries and the user actions that the views of a meaning study share. */
export class MeaningViewModel {
  /** Imports and exports models. Like `corpusTask`, it continues while another view or page is shown. */
  readonly modelTask: Task;
  readonly corpusTask: Task;

  // One derived value per field, so that a query reruns only when one of its own inputs changes.
  private readonly setKey = $derived.by(
    () => findActiveEntry(this.session.state.sets, this.session.state.activeSet)?.key,
  );
  private readonly models = $derived.by(() => this.session.state.models);
  private readonly settings = $derived.by(() => this.session.state.settings);
  private readonly ignoreCase = $derived.by(() => this.session.state.ignoreCase);
  private readonly wordListKey = $derived.by(() => this.session.state.wordList?.key);
  private readonly corpusKey = $derived.by(() => this.session.state.corpus?.key);
  private readonly listTypeCount = $derived.by(() => this.session.state.listTypes);

  readonly selectedModels = $derived(this.models.filter(({ hidden }) => !hidden));
  /** The evaluation of `selectedModels` on the active set. Undefined if the study has no set. */
  readonly reportPromise = $derived.by(() =>
    this.setKey
      ? this.session.api.evaluateModels(this.setKey, this.selectedModels, {
          ...this.settings,
          ignoreCase: this.ignoreCase,
        })
      : undefined,
  );

  constructor(readonly session: MeaningSession) {
    this.modelTask = session.createTask();
    this.corpusTask = session.createTask();
  }

  /** Returns the candidates, including every word that is currently in the pool or in a draft pair. */
  loadCandidates(): Promise<Candidates> {
    const { pool, draftPairs } = untrack(() => this.session.state);
    const extraWords = [...pool, ...draftPairs.flatMap(({ words }) => words)];
    return this.session.api.getCandidates(this.wordListKey, this.corpusKey, this.listTypeCount, extraWords);
  }

  /** Appends `entry` to `field` under a unique name, and applies `changes` in the same write. */
  addEntry<Field extends ListField>(
    field: Field,
    entry: MeaningState[Field][number],
    changes: Partial<MeaningState> = {},
  ): Promise<void> {
    const entries = this.session.state[field];
    const name = createUniqueName(entry.name, entries);
    return this.session.update({ [field]: [...entries, { ...entry, name }], ...changes });
  }

  /** Removes an entry from `field`, and deletes its artifacts. */
  async removeEntry(field: ListField, { key }: Entry): Promise<void> {
    await this.session.update({ [field]: this.session.state[field].filter((entry) => entry.key !== key) });
    await this.session.api.deleteEntry(key);
  }

  /** Sets `field` to `entry`, and deletes the artifacts of the previous entry. */
  async replaceEntry(field: SingleField, entry: Entry | null): Promise<void> {
    const previous = this.session.state[field];
    await this.session.update({ [field]: entry });
    if (previous) await this.session.api.deleteEntry(previous.key);
  }

  /** Adds a rated set and selects it. */
  addSet(set: Entry): Promise<void> {
    return this.addEntry('sets', set, this.getSetSelection(set));
  }

  selectSet(set: Entry): Promise<void> {
    return this.session.update(this.getSetSelection(set));
  }

  /** Imports `files` in order, and stops at the first that fails. */
  async importModels(files: File[]): Promise<void> {
    const { session } = this;
    await this.modelTask.run(async (task) => {
      await this.deleteUnfinishedModel();
      try {
        for (const file of files) {
          const key = createEntryKey('model');
          await session.update({ unfinishedModel: key });
          await this.addModel(await session.api.importModel(file, { key, maxWords: session.state.maxWords }, task));
        }
      } finally {
        await this.deleteUnfinishedModel();
      }
    });
  }

  /** Adds a model of a time study without copying it. */
  async linkModel({ source, name }: LinkableModel): Promise<void> {
    await this.modelTask.run(async () => {
      await this.deleteUnfinishedModel();
      await this.addModel(await this.session.api.linkModel(source, formatMessage(name)));
    });
  }

  /** Returns the state changes that activate a set. Slice ids are specific to a set, so the filter is cleared. */
  private getSetSelection({ key }: Entry): Partial<MeaningState> {
    return { activeSet: key, settings: { ...this.session.state.settings, slices: [] } };
  }

  private async addModel(model: ModelEntry): Promise<void> {
    const duplicate = this.session.state.models.find(({ fingerprint }) => fingerprint === model.fingerprint);
    if (duplicate) throw new InputError('meaning.models.duplicate', { name: model.name, other: duplicate.name });
    await this.addEntry('models', model, { unfinishedModel: null });
  }

  /** Deletes the artifacts of an import that failed, was cancelled or was interrupted by closing the tab. */
  private async deleteUnfinishedModel(): Promise<void> {
    const key = this.session.state.unfinishedModel;
    if (!key) return;
    await this.session.api.deleteEntry(key);
    await this.session.update({ unfinishedModel: null });
  }
}

/** Returns the entry with `key`, or the last entry if there is no such entry. */
export function findActiveEntry<Item extends Entry>(entries: Item[], key: string | null): Item | undefined {
  return entries.find((entry) => entry.key === key) ?? entries.at(-1);
}

/** The Svelte context of the components below `Study.svelte`. */
export const [getMeaningViewModel, setMeaningViewModel] = createContext<MeaningViewModel>();
