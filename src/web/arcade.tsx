import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { GAMES, OTHER_PAGES, SCREENS } from '../catalog.ts';
import type { Place } from '../core/keeper.ts';
import { quote } from '../core/problems.ts';
import { HOME, readAddress } from '../ui/address.ts';
import { Notices } from '../ui/notices.tsx';
import type { Screen, ScreenProps } from '../ui/screen.ts';
import { Home } from './home.tsx';

/** Shows the hall, or the game that the address names. */
export function Arcade({ place }: { readonly place: Place }): VNode {
  const [visit, setVisit] = useState(() => ({ number: 0, ...readAddress(location.hash) }));
  useLayoutEffect(() => {
    const follow = (): void =>
      setVisit(({ number }) => ({ number: number + 1, ...readAddress(location.hash) }));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  const entry = [...GAMES, ...OTHER_PAGES].find(({ id }) => id === visit.gameId);
  useEffect(() => {
    document.title = entry ? `${entry.title} · Catacade` : 'Catacade';
  }, [entry]);

  return (
    <>
      {visit.gameId === '' && <Home place={place} />}
      {entry && <GamePage key={visit.number} id={entry.id} place={place} request={visit.request} />}
      {visit.gameId !== '' && !entry && (
        <DeadEnd message={`There is no game ${quote(visit.gameId)} here.`} />
      )}
      <Notices />
    </>
  );
}

function GamePage({ id, ...props }: ScreenProps & { readonly id: string }): VNode {
  const [loaded, setLoaded] = useState<{ readonly Page: Screen } | 'failed' | null>(null);
  useEffect(() => {
    (SCREENS[id] ?? OTHER_PAGES.find((page) => page.id === id)?.load)?.().then(
      (Page) => setLoaded({ Page }),
      () => setLoaded('failed'),
    );
  }, [id]);
  if (loaded === 'failed') {
    return (
      <DeadEnd message="The game could not be loaded. Check that the arcade is still running, and reload." />
    );
  }
  return loaded ? <loaded.Page {...props} /> : <main class="interlude">Lighting the torches…</main>;
}

function DeadEnd({ message }: { readonly message: string }): VNode {
  return (
    <main class="interlude">
      <h1>A dead end</h1>
      <p>{message}</p>
      <a class="button main" href={HOME}>
        Back to the arcade
      </a>
    </main>
  );
}
