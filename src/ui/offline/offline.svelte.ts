import { Workbox } from 'workbox-window';

export type OfflineStatus = 'unavailable' | 'saving' | 'failed' | 'ready' | 'updateWaiting';

/** Whether the service worker has cached the whole app, so that it opens without a network. */
class Offline {
  status = $state<OfflineStatus>('saving');
  /** The service worker took control of a page that the host did not isolate, so a reload would enable shared memory. */
  gainsFromReload = $state(false);

  async start(): Promise<void> {
    // Plain-HTTP hosts and some private windows have no service workers.
    if (!import.meta.env.PROD || !navigator.serviceWorker) return void (this.status = 'unavailable');
    const workbox = new Workbox('./service-worker.js');
    workbox.addEventListener('controlling', () => (this.gainsFromReload = !crossOriginIsolated));
    // Without a network, registering can fail although an earlier registration is active.
    const registration = await workbox
      .register({ immediate: true })
      .catch(() => navigator.serviceWorker.getRegistration())
      .catch(() => undefined);
    if (!registration) return void (this.status = 'unavailable');

    const updateStatus = (): void => {
      const { installing, waiting, active } = registration;
      if (active) this.status = waiting ? 'updateWaiting' : 'ready';
      else this.status = (installing ?? waiting) ? 'saving' : 'failed';
    };
    for (const event of ['waiting', 'activated', 'redundant'] as const) workbox.addEventListener(event, updateStatus);
    updateStatus();
  }
}

export const offline = new Offline();
