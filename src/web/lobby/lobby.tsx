import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { scoresOrNone } from '../../core/records/scores.ts';
import { addressOf, HOME } from '../../ui/address.ts';
import type { Page, PageProps, Request } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { scenery } from '../scenery.ts';
import { latestOf } from '../standings.ts';
import { Collection } from './collection.tsx';
import { CustomRun } from './custom.tsx';
import { Data } from './data.tsx';
import { Feats } from './feats.tsx';
import { History } from './history.tsx';
import { NewWays } from './new-ways.tsx';
import { ROOMS, type RoomId } from './rooms.ts';
import { HighScores } from './scores.tsx';
import { StatisticsPage } from './statistics.tsx';
import { Today } from './today.tsx';
import { imports } from './transfer.ts';
import './lobby.css';
import './progress.css';

const PAGES: Readonly<Record<RoomId, Page>> = {
  today: Today,
  custom: CustomRun,
  feats: Feats,
  collection: Collection,
  statistics: StatisticsPage,
  history: History,
  scores: HighScores,
  data: Data,
  new: NewWays,
};

/** These show one game at a time, and open on the one that was last played to an end. */
const BY_GAME: readonly RoomId[] = ['custom', 'feats', 'collection'];

async function requestFor(room: RoomId, { profile, request }: PageProps): Promise<Request> {
  if (!BY_GAME.includes(room) || request.asked.game) return request;
  const latest = latestOf(await scoresOrNone(profile.store));
  return latest
    ? { ...request, asked: { game: latest.game, mode: latest.table?.mode ?? '' } }
    : request;
}

function Lobby({ room, profile, request }: PageProps & { readonly room: RoomId }): VNode {
  const Content = PAGES[room];
  const { value: asked } = useLater(
    useCallback(() => requestFor(room, { profile, request }), [room, profile, request]),
  );
  return (
    <main class="lobby" style={scenery()}>
      <header class="game-bar">
        <a href={HOME} data-pad="b">
          Arcade
        </a>
        <div class="heading">
          <h1>{ROOMS.find(({ id }) => id === room)?.title}</h1>
        </div>
      </header>
      <nav class="tabs" aria-label="Your records">
        {ROOMS.slice(0, -1).map(({ id, title }) => (
          <a class="button" key={id} href={addressOf(id)} aria-current={id === room && 'page'}>
            {title}
          </a>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus. */}
      <section class="room reading" tabIndex={0} aria-label="The page">
        {asked && (
          <Content key={room === 'data' ? 0 : imports.value} profile={profile} request={asked} />
        )}
      </section>
    </main>
  );
}

export function lobbyAt(room: RoomId): Page {
  return (props) => <Lobby room={room} {...props} />;
}
