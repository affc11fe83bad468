import type { Bots } from './core/bot.ts';
import type { Game } from './core/contract.ts';
import { Misuse, quote } from './core/problems.ts';
import type { Screen } from './ui/screen.ts';

/** A setting of one game, as a command-line flag. */
export interface Flag {
  readonly name: string;
  readonly value: string;
  readonly help: string;
  /** Such flags may also be given as bare words: all of them, in order. */
  readonly positional?: true;
}

export interface Entry {
  readonly id: 'wizert' | 'labyrinth' | 'quest' | 'villain' | 'traphouse';
  readonly title: string;
  readonly blurb: string;
  readonly pace: 'turns' | 'real-time';
  /** The settings of today's challenge. False for a game in which a seed makes no challenge. */
  readonly daily?: false | Readonly<Record<string, string>>;
  /** The first is the default. */
  readonly modes: readonly string[];
  readonly flags: readonly Flag[];
  load(): Promise<Game>;
  loadBots?(): Promise<Bots>;
}

/** In the order of the hall's cabinets. */
export const GAMES: readonly Entry[] = [
  {
    id: 'wizert',
    title: 'Wizert',
    blurb: 'Fireball your way out of a dungeon from 1985.',
    pace: 'turns',
    modes: ['classic', 'rabid'],
    flags: [],
    load: async () => (await import('./games/wizert/index.ts')).game,
    loadBots: async () => (await import('./games/wizert/bots/index.ts')).bots,
  },
  {
    id: 'labyrinth',
    title: 'Labyrinth',
    blurb: 'Hunt by smell, with arrows that bend.',
    pace: 'turns',
    modes: ['classic', 'fair'],
    flags: [
      { name: 'rows', value: 'N', help: '4 to 25 (default 6)', positional: true },
      { name: 'cols', value: 'N', help: '4 to 25 (default 8)', positional: true },
      {
        name: 'interconnectivity',
        value: 'N',
        help: 'extra passages (default 6)',
        positional: true,
      },
      {
        name: 'wrapping',
        value: 'true|false',
        help: 'passages may cross the edges (default false)',
        positional: true,
      },
      { name: 'treasure', value: 'PERCENT', help: '1 to 100 (default 30)', positional: true },
      { name: 'otyughs', value: 'N', help: '1 or more (default 3)', positional: true },
      { name: 'pits', value: 'N', help: '0 or more (default: one for each 12 caves)' },
      { name: 'thieves', value: 'N', help: '0 or more (default 1)' },
      { name: 'shadows', value: 'N', help: '0 or more (default 1)' },
    ],
    load: async () => (await import('./games/labyrinth/index.ts')).game,
    loadBots: async () => (await import('./games/labyrinth/bots/index.ts')).bots,
  },
  {
    id: 'quest',
    title: 'Quest',
    blurb: 'A storybook adventure for young readers.',
    pace: 'turns',
    daily: false,
    modes: [],
    flags: [{ name: 'world', value: 'FILE_OR_ID', help: 'a world file, or a world that ships' }],
    load: async () => (await import('./games/quest/index.ts')).game,
  },
  {
    id: 'villain',
    title: "A Villain's Revenge",
    blurb: 'Summon, cast and raid without end.',
    pace: 'turns',
    daily: { mode: 'daily' },
    modes: ['career', 'daily'],
    flags: [],
    load: async () => (await import('./games/villain/index.ts')).game,
    loadBots: async () => (await import('./games/villain/bots/index.ts')).bots,
  },
  {
    id: 'traphouse',
    title: 'Traphouse',
    blurb: 'Shoot through a house that fights back.',
    pace: 'real-time',
    modes: ['run', 'easy', 'range'],
    flags: [
      { name: 'weapon', value: 'ID', help: 'on the range, the weapon in hand' },
      { name: 'targets', value: 'ID,ID', help: 'on the range, the row of monsters' },
    ],
    load: async () => (await import('./games/traphouse/index.ts')).game,
    loadBots: async () => (await import('./games/traphouse/bots/index.ts')).bots,
  },
];

/** Apart from the entries, so that the terminal's build leaves out every renderer. */
export const SCREENS: Readonly<Record<string, () => Promise<Screen>>> = {
  wizert: async () => (await import('./games/wizert/web/screen.tsx')).WizertScreen,
  labyrinth: async () => (await import('./games/labyrinth/web/screen.tsx')).LabyrinthScreen,
  quest: async () => (await import('./games/quest/web/screen.tsx')).QuestScreen,
  villain: async () => (await import('./games/villain/web/screen.tsx')).VillainScreen,
  traphouse: async () => (await import('./games/traphouse/web/screen.tsx')).TraphouseScreen,
};

/** Pages that are not games, by their address. */
export const OTHER_PAGES: readonly { id: string; title: string; load(): Promise<Screen> }[] = [
  {
    id: 'workshop',
    title: 'World workshop',
    load: async () => (await import('./games/quest/web/workshop/screen.tsx')).Workshop,
  },
];

/** The tools for those who write Quest's worlds. */
export const AUTHORING = { load: () => import('./games/quest/authoring/index.ts') };

export function entryOf(id: unknown): Entry {
  const entry = GAMES.find((each) => typeof id === 'string' && each.id === id.toLowerCase());
  if (entry) return entry;
  const ids = GAMES.map((each) => each.id).join(', ');
  throw new Misuse(`There is no game ${quote(id)}. Choose from: ${ids}.`);
}
