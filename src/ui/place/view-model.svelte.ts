import { createContext } from 'svelte';
import { createMessage, type DisplayText } from '../../core/message';
import { reportProgress, type TaskOptions } from '../../core/task';
import type { ImportOptions } from '../../corpus/readers/list-files';
import type { Comparison } from '../../dialectometry/comparison';
import { openArtifactStore } from '../../platform/browser/artifact-store';
import { getStudy } from '../../platform/browser/studies';
import type { LoadedComparison, PlaceApi } from '../../studies/place/api';
import { getDistanceDecimals } from '../../studies/place/exports';
import { getComparisonKeyInputs, getSampleNames, type PlaceState, type Sample } from '../../studies/place/state';
import type { SampleSource } from '../../studies/place/texts/import-samples';
import { deleteUnusedTexts } from '../../studies/place/texts/text-store';
import { validateSamples } from '../../studies/place/warnings';
import type { Task } from '../components/task.svelte';
import type { ImportRequest } from '../import/import-request';
import type { StudySession } from '../shell/study-session.svelte';

export type PlaceSession = StudySession<PlaceState, PlaceApi>;
export type SourceLoader = () => SampleSource[] | Promise<SampleSource[]>;

/** The props of every view of a result. */
export interface PlaceResultProps {
  comparison: Comparison;
}

/** The view state and the user actions that the views of a place study share. */
export class PlaceViewModel {
  readonly importTask: Task;
  readonly comparisonTask: Task;
  /** The messages about the sources that the last import rejected. */
  rejections = $state.raw<DisplayText[]>([]);
  /** The last import of files, which the user can repeat with other read options. */
  lastImport = $state.raw<{ request: ImportRequest; added: Sample[] }>();
  private runningInputKey?: string;
  private latest = $state.raw<{ inputKey: string; result: LoadedComparison }>();

  readonly names = $derived.by(() => getSampleNames(this.session.state.samples));
  readonly diagnostics = $derived.by(() => validateSamples(this.session.state.samples));
  readonly isBlocked = $derived(this.diagnostics.some(({ isBlocking }) => isBlocking));
  readonly decimals = $derived.by(() => getDistanceDecimals(this.session.state.settings));
  /** Changes whenever the state needs another comparison. */
  readonly inputKey = $derived.by(() => JSON.stringify(getComparisonKeyInputs(this.session.state)));
  /** The comparison of the current state, once it is loaded. */
  readonly result = $derived(this.latest?.inputKey === this.inputKey ? this.latest.result : undefined);

  constructor(readonly session: PlaceSession) {
    this.importTask = session.createTask();
    this.comparisonTask = session.createTask();
  }

  /** Sets `result` to the stored comparison, which is computed first if there is none. */
  loadComparison(): Promise<void> {
    return this.updateResult((state, task) => this.session.api.loadComparison(state, task));
  }

  /** Replaces an outdated `result` with that of the current method. */
  recomputeComparison(): Promise<void> {
    return this.updateResult(async (state, task) => {
      await this.session.api.compareVarieties(state, task);
      return this.session.api.loadComparison(state, task);
    });
  }

  /** Adds the samples of the sources. `replaces` are those of an earlier import of the same files. */
  async addSamples(
    loadSources: SourceLoader,
    readOptions: ImportOptions = { undated: true },
    replaces: Sample[] = [],
  ): Promise<void> {
    const { session } = this;
    await this.importTask.run(async (task) => {
      reportProgress(task, { label: createMessage('place.progress.reading') });
      const sources = await loadSources();
      const options = { readOptions, replaces };
      const { samples, added, rejected } = await session.api.addSamples(sources, session.state.samples, options, task);
      const files = sources.filter((source) => source instanceof File);
      this.rejections = rejected.map(({ message }) => message);
      this.lastImport = files.length > 0 ? { request: { files, options: readOptions }, added } : undefined;
      await session.update({ samples });
      // The import may have restored missing texts, which changes `hasTexts`.
      this.latest = undefined;
    });
    await this.deleteUnusedTexts(replaces);
  }

  repeatImport({ files, options }: ImportRequest): Promise<void> {
    return this.addSamples(() => files, options, this.lastImport?.added);
  }

  updateSample(index: number, changes: Partial<Sample>): Promise<void> {
    const { samples } = this.session.state;
    return this.session.update({ samples: samples.with(index, { ...samples[index], ...changes }) });
  }

  /**
   * Deletes those texts of `removed` that the stored state does not refer to. It bypasses the worker, because it is
   * also called as the session closes.
   */
  async deleteUnusedTexts(removed: Sample[]): Promise<void> {
    if (removed.length === 0) return;
    const stored = await getStudy<PlaceState>(this.session.id);
    // A running import may have stored one of these texts again.
    if (this.importTask.running) return;
    await deleteUnusedTexts(openArtifactStore(this.session.id), removed, stored?.state.samples ?? []);
  }

  /** Returns the sample index in the query parameter `value`, or undefined if it is not one. */
  parseVarietyIndex(value: string | null): number | undefined {
    return value && Number(value) in this.names ? Number(value) : undefined;
  }

  /** Runs `load` for the current state. It cancels a run for an earlier state. */
  private async updateResult(load: (state: PlaceState, task: TaskOptions) => Promise<LoadedComparison>): Promise<void> {
    const { inputKey, comparisonTask } = this;
    if (comparisonTask.running) {
      if (inputKey === this.runningInputKey) return;
      comparisonTask.cancel();
    }
    this.runningInputKey = inputKey;
    const result = await comparisonTask.run((task) => load(this.session.state, task));
    if (result) this.latest = { inputKey, result };
  }
}

/** The Svelte context of the components below `Study.svelte`. */
export const [getPlaceViewModel, setPlaceViewModel] = createContext<PlaceViewModel>();
