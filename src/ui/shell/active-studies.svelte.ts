import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { StudyRecord } from '../../platform/browser/database';
import { getStudy, needsMigration } from '../../platform/browser/studies';
import type { Task } from '../components/task.svelte';
import { withRepository } from './repository-client';
import { StudyLease } from './study-lease.svelte';
import { StudySession } from './study-session.svelte';

/** The studies that this tab has on screen or is still computing, by id. */
export const activeStudies = new SvelteMap<string, ActiveStudy>();

/** The studies whose task ended while they were off screen, by id, until they are opened or dismissed. */
export const endedTasks = new SvelteMap<string, Pick<StudySession, 'kind' | 'name'> & { error?: string }>();

async function loadStudy(id: string): Promise<StudyRecord | undefined> {
  const record = await getStudy(id);
  return record && needsMigration(record) ? withRepository((api) => api.loadStudy(id)) : record;
}

/** Holds a study's lock, state and session for as long as it is on screen or has a running task. */
export class ActiveStudy {
  readonly lease: StudyLease;
  /** Set while the lease is held. Resolves to `undefined` if the study is not stored. */
  opening = $state.raw<Promise<StudySession | undefined>>();
  study = $state.raw<StudySession>();
  visible = $state(true);
  /** The last task that ran since the study left the screen. */
  lastTask?: Task;
  private readonly destroyEffects: () => void;

  constructor(readonly id: string) {
    this.lease = new StudyLease(id);
    this.destroyEffects = $effect.root(() => {
      $effect(() => (this.lease.status === 'held' ? this.openStudy() : undefined));
      $effect(() => (this.visible ? undefined : this.closeWhenIdle()));
    });
  }

  /** Stops any running task and releases the lock. */
  close(): void {
    this.destroyEffects();
    this.lease.release();
    activeStudies.delete(this.id);
  }

  /** Returns the function that closes the study. The record is read again each time that the lease is granted. */
  private openStudy(): () => void {
    let study: StudySession | undefined;
    let closed = false;
    this.opening = loadStudy(this.id).then((record) =>
      record && !closed ? (this.study = study = new StudySession(record)) : undefined,
    );
    return () => {
      closed = true;
      untrack(() => study?.close());
      this.opening = this.study = undefined;
    };
  }

  /** Returns the function that cancels the closing. */
  private closeWhenIdle(): (() => void) | undefined {
    const { study } = this;
    const task = study?.runningTask;
    let timer: ReturnType<typeof setTimeout> | undefined;
    if (task) this.lastTask = task;
    else {
      // The timeout lets the caller of a finished task start the next one, as an import is followed by a run.
      timer = setTimeout(() => {
        const { lastTask } = this;
        if (study && lastTask) endedTasks.set(this.id, { kind: study.kind, name: study.name, error: lastTask.error });
        this.close();
      });
    }
    return () => clearTimeout(timer);
  }
}

/** Marks study `id` as on screen, and opens it unless it is still active. */
export function showStudy(id: string): ActiveStudy {
  return untrack(() => {
    const active = activeStudies.get(id) ?? new ActiveStudy(id);
    activeStudies.set(id, active);
    endedTasks.delete(id);
    active.lastTask = undefined;
    active.visible = true;
    return active;
  });
}

export function isStudyRunning(id: string): boolean {
  return activeStudies.get(id)?.study?.runningTask !== undefined;
}
