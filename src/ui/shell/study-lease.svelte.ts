import { withStudyLock } from '../../platform/browser/study-lock';

/** This tab's request for a study's lock. While another tab holds it, the request is queued; `takeOver` steals it. */
export class StudyLease {
  status = $state<'pending' | 'held' | 'elsewhere'>('pending');
  private controller = new AbortController();

  constructor(readonly id: string) {
    void this.requestLock({ ifAvailable: true });
  }

  takeOver(): void {
    this.release();
    void this.requestLock({ steal: true });
  }

  release(): void {
    this.controller.abort();
  }

  private async requestLock(options?: LockOptions): Promise<void> {
    const { signal } = (this.controller = new AbortController());
    const released = new Promise<void>((resolve) => signal.addEventListener('abort', () => resolve()));
    // It rejects when this tab stops waiting, and when another tab steals the lock.
    await withStudyLock(this.id, options ?? { signal }, async (granted) => {
      if (!granted || signal.aborted) return;
      this.status = 'held';
      await released;
    }).catch((error: Error) => {
      if (error.name !== 'AbortError') throw error;
    });
    if (signal.aborted) return;
    this.status = 'elsewhere';
    void this.requestLock();
  }
}
