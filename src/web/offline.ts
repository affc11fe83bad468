import { signal } from '@preact/signals';

/** An installed arcade may stay open for days, and is never reloaded. */
const UPDATE_EVERY_MS = 60 * 60 * 1000;

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const offline = signal<'ready' | 'loading' | 'unable'>('loading');
export const installOffer = signal<InstallOffer | null>(null);
/** A newer build has been stored. It runs from the next load, so that no run is broken into. */
export const hasUpdate = signal(false);

export function install(): void {
  void installOffer.value?.prompt();
  installOffer.value = null;
}

async function register(workers: ServiceWorkerContainer): Promise<void> {
  let isServed = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    hasUpdate.value = isServed;
    isServed = true;
  });
  const registration = await workers.register('./sw.js');
  await workers.ready;
  offline.value = 'ready';
  setInterval(() => registration.update().catch(() => undefined), UPDATE_EVERY_MS);
}

export function workOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    installOffer.value = event as InstallOffer;
  });
  // After the page's own files, which the worker's downloads would otherwise hold up.
  addEventListener('load', async () => {
    try {
      await register(navigator.serviceWorker);
    } catch {
      offline.value = 'unable';
    }
  });
}
