// Keeps each build whole in a cache of its own. A new build takes over at once, so that a reload
// is enough to get it, and the old cache stays while a page that runs it may still ask for a game.

/** Written in by the build. */
declare const BUILD: {
  readonly id: string;
  readonly files: readonly string[];
  /** The scripts and styles that this build's page names. */
  readonly entries: readonly string[];
};

interface WorkerEvent extends Event {
  readonly request: Request;
  readonly ports: readonly MessagePort[];
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The little that is used of a worker's scope, whose own types clash with the page's. */
declare const self: {
  readonly registration: {
    readonly scope: string;
    readonly installing: unknown;
    readonly waiting: unknown;
  };
  readonly clients: {
    claim(): Promise<void>;
    matchAll(): Promise<readonly unknown[]>;
  };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Two arcades on one host must not clear each other's caches. */
const PREFIX = `catacade ${scope} `;
const CACHE = PREFIX + BUILD.id;
const PAGE = `${scope}index.html`;

async function download(file: string): Promise<Response> {
  const response = await fetch(scope + file, { cache: 'no-cache' });
  // A host in the middle of an upload may answer for a missing file with its front page.
  const isPage = response.headers.get('Content-Type')?.includes('text/html') === true;
  if (!response.ok || (isPage && scope + file !== PAGE)) throw new Error(`${file} is missing.`);
  const body = await response.blob();
  // A host may give the new worker while it still gives the old page, which would then never leave.
  const text = isPage ? await body.text() : '';
  if (isPage && !BUILD.entries.every((entry) => text.includes(entry)))
    throw new Error('The page is of another build.');
  // A response that came by a redirect may not be given for a page.
  return new Response(body, { headers: response.headers });
}

async function store(files: readonly string[]): Promise<void> {
  // All is fetched before any is kept, so that a broken download leaves no cache behind.
  const fetched = await Promise.all(
    files.map(async (file) => ({ file, response: await download(file) })),
  );
  const cache = await caches.open(CACHE);
  await Promise.all(fetched.map(({ file, response }) => cache.put(scope + file, response)));
}

/** Any other app on this origin can delete our cache. It throws if the build cannot be made whole. */
async function mend(): Promise<void> {
  const kept = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  const addresses = new Set(kept.map(({ url }) => url));
  const missing = BUILD.files.filter((file) => !addresses.has(scope + file));
  if (missing.length > 0) await store(missing);
}

/** With two pages open, either may run any older build. */
async function forgetOtherBuilds(): Promise<void> {
  const { installing, waiting } = self.registration;
  if (installing || waiting || (await self.clients.matchAll()).length > 1) return;
  const names = await caches.keys();
  // Caches are listed oldest first, and the build before this may be that one open page's.
  const older = names.filter((name) => name.startsWith(PREFIX));
  const stale = older.slice(0, Math.max(0, older.indexOf(CACHE) - 1));
  await Promise.all(stale.map((name) => caches.delete(name)));
}

async function answer(request: Request): Promise<Response> {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === scope ? PAGE : origin + pathname;
  const own = await caches.match(address, { cacheName: CACHE, ignoreVary: true });
  if (own) return own;
  const older = await caches.match(address, { ignoreVary: true });
  // An older build's page is only for when there is no network.
  if (address === PAGE && older) return fetch(request).catch(() => older);
  return older ?? fetch(request);
}

self.addEventListener('install', (event) =>
  event.waitUntil(store(BUILD.files).then(() => self.skipWaiting())),
);
self.addEventListener('message', (event) => {
  const tell = (isWhole: boolean): void => event.ports[0]?.postMessage(isWhole);
  event.waitUntil(
    mend().then(
      () => tell(true),
      () => tell(false),
    ),
  );
});
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  event.respondWith(answer(request));
  if (request.mode === 'navigate') event.waitUntil(forgetOtherBuilds());
});

export {};
