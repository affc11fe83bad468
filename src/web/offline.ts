import { signal } from '@preact/signals';
import { optionalLater } from '../ui/optional.ts';

/** An installed arcade may stay open for days, and is never reloaded. */
const UPDATE_EVERY_MS = 60 * 60 * 1000;

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

export const offline = signal<'ready' | 'loading' | 'broken' | 'unable'>('loading');
export const installOffer = signal<InstallOffer | null>(null);
/** A newer build has been stored. It runs from the next load, so that no run is broken into. */
export const hasUpdate = signal(false);

export function install(): void {
  const offer = installOffer.value;
  void optionalLater(async () => offer?.prompt());
  installOffer.value = null;
}

/** Asks the worker whether the arcade is still stored whole. It fetches what is missing. */
export function checkOffline(): void {
  void optionalLater(async () => {
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data: isWhole }): void => {
      offline.value = isWhole ? 'ready' : 'broken';
      port1.close();
    };
    offline.value = 'loading';
    active?.postMessage('check', [port2]);
  });
}

async function register(workers: ServiceWorkerContainer): Promise<ServiceWorkerRegistration> {
  let isServed = workers.controller !== null;
  workers.addEventListener('controllerchange', () => {
    hasUpdate.value = isServed;
    isServed = true;
    checkOffline();
  });
  checkOffline();
  const registration = await workers.register('./sw.js');
  const refresh = (): void => {
    void optionalLater(() => registration.update());
    checkOffline();
  };
  setInterval(refresh, UPDATE_EVERY_MS);
  addEventListener('online', refresh);
  return registration;
}

export function workOffline(): void {
  addEventListener('beforeinstallprompt', (event) => {
    installOffer.value = event as InstallOffer;
  });
  // After the page's own files, which the worker's downloads would otherwise hold up.
  addEventListener('load', async () => {
    if (!(await optionalLater(() => register(navigator.serviceWorker)))) offline.value = 'unable';
  });
}
