import type { Remote } from 'comlink';
import { untrack } from 'svelte';
import { SvelteSet } from 'svelte/reactivity';
import type { StudyRecord } from '../../platform/browser/database';
import { updateStudy } from '../../platform/browser/studies';
import { WorkerClient } from '../../platform/browser/worker-client';
import type { StudyKind } from '../../studies/kinds';
import { describeError, Task } from '../components/task.svelte';

type SettingsOf<State> = State extends { settings: infer Settings } ? NonNullable<Settings> : never;

/** A study of any kind that this tab has open: its state, its worker and its tasks. Every change is stored at once. */
export class StudySession<State = unknown, Api = unknown> {
  readonly id: string;
  readonly kind: StudyKind;
  name: string;
  /** Never a Svelte proxy, so it can be sent to a worker as it is. */
  state: State;
  saveError = $state<string>();
  private readonly client: WorkerClient<Api>;
  private readonly tasks = new SvelteSet<Task>();
  private apiVersion = $state(0);
  private viewModel?: unknown;
  private destroyViewModel?: () => void;

  constructor(record: StudyRecord<State>) {
    this.id = record.id;
    this.kind = record.kind;
    this.name = $state(record.name);
    this.state = $state.raw(record.state);
    this.client = new WorkerClient(`study/${record.kind}/${record.id}`, () => this.invalidateQueries());
  }

  /** The study's API in its worker. A derived value or effect that reads it runs again after a cancellation. */
  get api(): Remote<Api> {
    void this.apiVersion;
    return this.client.api;
  }

  get runningTask(): Task | undefined {
    return [...this.tasks].find((task) => task.running);
  }

  /** Returns a new task. While it runs, the session stays open off screen. */
  createTask(): Task {
    const task = new Task();
    untrack(() => this.tasks.add(task));
    return task;
  }

  /** Returns the state that the study's views share, calling `create` the first time. It lasts as long as the session. */
  getViewModel<ViewModel>(create: () => ViewModel): ViewModel {
    return untrack(() => {
      // Its own effect root keeps its derived values updating after the calling component is destroyed.
      this.destroyViewModel ??= $effect.root(() => void (this.viewModel = create()));
      return this.viewModel as ViewModel;
    });
  }

  /** Reruns every derived value and effect that reads `api`. */
  invalidateQueries(): void {
    untrack(() => this.apiVersion++);
  }

  /** Cancels every task and pending call. */
  cancel(): void {
    this.client.terminate();
  }

  close(): void {
    this.destroyViewModel?.();
    this.cancel();
  }

  /** Replaces the top-level fields of the state that `changes` has. A failure to store them sets `saveError`. */
  update(changes: Partial<State>): Promise<void> {
    const state = $state.snapshot(changes) as Partial<State>;
    this.state = { ...this.state, ...state };
    return this.save({ state });
  }

  updateSettings(changes: Partial<SettingsOf<State>>): Promise<void> {
    const { settings } = this.state as { settings: object };
    return this.update({ settings: { ...settings, ...changes } } as unknown as Partial<State>);
  }

  rename(name: string): Promise<void> {
    this.name = name;
    return this.save({ name });
  }

  private async save(changes: { name?: string; state?: Partial<State> }): Promise<void> {
    this.saveError = await updateStudy(this.id, changes).then(() => undefined, describeError);
  }
}
