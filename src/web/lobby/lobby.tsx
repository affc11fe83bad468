import type { VNode } from 'preact';
import { addressOf, HOME } from '../../ui/address.ts';
import type { Page, PageProps } from '../../ui/screen.ts';
import { scenery } from '../scenery.ts';
import { Collection } from './collection.tsx';
import { CustomRun } from './custom.tsx';
import { Data } from './data.tsx';
import { Feats } from './feats.tsx';
import { History } from './history.tsx';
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
};

function Lobby({ room, ...props }: PageProps & { readonly room: RoomId }): VNode {
  const Content = PAGES[room];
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
        {ROOMS.map(({ id, title }) => (
          <a class="button" key={id} href={addressOf(id)} aria-current={id === room && 'page'}>
            {title}
          </a>
        ))}
      </nav>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus. */}
      <section class="room reading" tabIndex={0} aria-label="The page">
        <Content key={room === 'data' ? 0 : imports.value} {...props} />
      </section>
    </main>
  );
}

export function lobbyAt(room: RoomId): Page {
  return (props) => <Lobby room={room} {...props} />;
}
