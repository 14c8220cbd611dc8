import { requestPersistence } from '../../platform/browser/persistence';

/** Whether the browser granted persistent storage. It is first requested once a study exists. */
class Persistence {
  granted = $state<boolean>();
  private hasRequested = false;

  requestOnce(): void {
    if (!this.hasRequested) void this.request();
  }

  async request(): Promise<void> {
    this.hasRequested = true;
    this.granted = await requestPersistence();
  }
}

export const persistence = new Persistence();
