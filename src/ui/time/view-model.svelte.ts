import { createContext } from 'svelte';
import { parsePeriods } from '../../corpus/periods';
import type { ImportOptions } from '../../corpus/readers/list-files';
import type { SubstitutionPair } from '../../lexical-change/finding';
import type { TimeApi } from '../../studies/time/api';
import { updateMark, type MarkChanges } from '../../studies/time/result/marks';
import type { TimeResult } from '../../studies/time/result/result';
import { applyPreset, type Preset, type TimeSettings } from '../../studies/time/settings';
import type { TimeState } from '../../studies/time/state';
import { describeError, type Task } from '../components/task.svelte';
import type { ImportRequest } from '../import/import-request';
import { route } from '../shell/route.svelte';
import type { StudySession } from '../shell/study-session.svelte';

export type TimeSession = StudySession<TimeState, TimeApi>;

/** The props of every view of a result. */
export interface TimeResultProps {
  result: TimeResult;
}

/** The view state and the user actions that the views of a time study share. */
export class TimeViewModel {
  /** The one import, run or validation that may be active. */
  readonly task: Task;
  /** The last text entered as year ranges. While it has an `error`, the settings hold earlier periods and cannot run. */
  rangesInput = $state.raw<{ text: string; error?: string }>();
  /** The last import, which the user can repeat with other read options until the page is reloaded. */
  lastImport = $state.raw<ImportRequest & { error?: string }>();
  /** The query of the open concordance dialog. */
  concordanceQuery = $state.raw<{ word: string; periodIndex?: number }>();

  constructor(readonly session: TimeSession) {
    this.task = session.createTask();
  }

  /** The error in `rangesInput`, if the periods are given as ranges. */
  get rangesError(): string | undefined {
    return 'ranges' in this.session.state.settings!.periods ? this.rangesInput?.error : undefined;
  }

  /** Sets the periods to the year ranges in `text`, or sets `rangesError` if it is invalid. */
  setRanges(text: string): void {
    try {
      void this.session.updateSettings({ periods: { ranges: parsePeriods(text) } });
      this.rangesInput = { text };
    } catch (error) {
      this.rangesInput = { text, error: describeError(error) };
    }
  }

  /** `defaults` is `createDefaultSettings` of the corpus. */
  selectPreset(preset: Preset, defaults: TimeSettings): void {
    const { settings, typedKeys } = this.session.state;
    void this.session.update(applyPreset({ settings: settings!, typedKeys }, preset, defaults));
  }

  /** Replaces the corpus, and carries the user's settings over to it. Returns whether the import succeeded. */
  async importFiles(files: File[], options: ImportOptions = {}): Promise<boolean> {
    const { session } = this;
    const hasSucceeded = await this.task.run(async (task) => {
      const imported = await session.api.importFiles(files, options, session.state, task);
      if (imported.corpusKey !== session.state.corpusKey) await this.replaceArtifacts(imported);
      return true;
    });
    this.lastImport = { files, options, error: this.task.error };
    // The import may have restored the texts of a study that was saved without them.
    session.invalidateQueries();
    return hasSucceeded ?? false;
  }

  async runStudy(): Promise<void> {
    const { corpusKey, settings } = this.session.state;
    if (!this.rangesError) await this.runAndNavigate(corpusKey!, settings!, 'findings');
  }

  /** Repeats the run of `result` with `changes`, and opens `view`. The other settings of the next run are unchanged. */
  async rerunStudy(result: TimeResult, changes: Partial<TimeSettings>, view: string): Promise<void> {
    if (this.task.running) return;
    void this.session.updateSettings(changes);
    await this.runAndNavigate(result.corpusKey, { ...result.settings, ...changes }, view);
  }

  markPair(pair: SubstitutionPair, changes: MarkChanges): void {
    void this.session.update({ marks: updateMark(this.session.state.marks, pair, changes) });
  }

  /** Opens the concordance of `word`. `periodIndex` defaults to the period in which its rate is highest. */
  showConcordance(word: string, periodIndex?: number): void {
    this.concordanceQuery = { word, periodIndex };
  }

  closeConcordance(): void {
    this.concordanceQuery = undefined;
  }

  private async runAndNavigate(corpusKey: string, settings: TimeSettings, view: string): Promise<void> {
    // An off-screen study closes when its task ends, so the task includes storing the result.
    await this.task.run(async (task) => {
      const result = await this.session.api.runStudy(corpusKey, settings, task);
      await this.replaceArtifacts({ resultKey: result.key });
      if (route.studyId === this.session.id) route.navigate(route.getViewUrl(view));
    });
  }

  /** Stores `changes`, which name a new corpus or result, and then deletes the artifacts that they replace. */
  private async replaceArtifacts(changes: Partial<TimeState>): Promise<void> {
    const { session } = this;
    await session.update(changes);
    if (!session.saveError) await session.api.deleteUnreferenced(session.state);
  }
}

/** The Svelte context of the components below `Study.svelte`. */
export const [getTimeViewModel, setTimeViewModel] = createContext<TimeViewModel>();
