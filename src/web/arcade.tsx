import type { VNode } from 'preact';
import { useCallback, useEffect, useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { GAMES, type Route, screensOf } from '../catalog.ts';
import { messageOf, quote } from '../core/base/problems.ts';
import type { Profile } from '../core/storage/store.ts';
import { arrive } from '../ui/address.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Notices } from '../ui/notices.tsx';
import { optional } from '../ui/optional.ts';
import type { Page, PageProps } from '../ui/screen.ts';
import { useLater } from '../ui/use-later.ts';
import { Home } from './home.tsx';
import { ROOMS } from './lobby/rooms.ts';

const ROUTES: readonly Route[] = [
  ...GAMES.map((manifest) => ({
    ...manifest,
    async load(): Promise<Page> {
      const { Screen } = await screensOf(manifest);
      return (props) => <Screen {...props} cabinet={manifest} />;
    },
  })),
  ...GAMES.flatMap(({ pages = [] }) => pages),
  ...ROOMS.map((room) => ({
    ...room,
    load: async () => (await import('./lobby/lobby.tsx')).lobbyAt(room.id),
  })),
  { id: 'replay', title: 'Replay', load: async () => (await import('./viewer/viewer.tsx')).Viewer },
];

/** A challenge with a result to beat is shown before it is played. */
const DUELS: readonly Route[] = GAMES.map((manifest) => ({
  ...manifest,
  async load(): Promise<Page> {
    const { DuelPage } = await import('./duel.tsx');
    return (props) => <DuelPage {...props} manifest={manifest} />;
  },
}));

/** Shows the hall, or the page that the address names. */
export function Arcade({ profile }: { readonly profile: Profile }): VNode {
  const [visit, setVisit] = useState(() => ({ number: 0, ...arrive() }));
  useLayoutEffect(() => {
    const follow = (): void => {
      // Tells a page's Back button that the entry before this one is the arcade's own.
      optional(() => history.replaceState({ isFromArcade: true }, ''));
      const address = arrive();
      setVisit(({ number }) => ({ number: number + 1, ...address }));
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const route = ('beat' in visit.request.asked ? DUELS : ROUTES).find(
    ({ id }) => id === visit.gameId,
  );
  useEffect(() => {
    document.title = route ? `${route.title} · Catacade` : 'Catacade';
  }, [route]);

  return (
    <>
      {visit.gameId === '' && <Home profile={profile} />}
      {route && (
        <Visit key={visit.number} route={route} profile={profile} request={visit.request} />
      )}
      {visit.gameId !== '' && !route && (
        <DeadEnd message={`There is no game ${quote(visit.gameId)} here.`} />
      )}
      <Notices />
    </>
  );
}

function Visit({ route, ...props }: PageProps & { readonly route: Route }): VNode {
  const { value, failure } = useLater(
    useCallback(async () => ({ Page: await route.load() }), [route]),
  );
  const [crash] = useErrorBoundary((error) => reportError(error));
  if (crash)
    return (
      <DeadEnd
        message={`Something went wrong (${messageOf(crash)}). Your games are still saved.`}
      />
    );
  if (failure)
    return <DeadEnd message="This page could not be loaded. Check your connection, and reload." />;
  return value ? <value.Page {...props} /> : <main class="interlude">Lighting the torches…</main>;
}
