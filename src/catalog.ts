import { Misuse, quote } from './core/base/problems.ts';
import type { Bots } from './core/sim/bot.ts';
import type { Game } from './core/sim/contract.ts';
import type { Keymap } from './ui/keymap.ts';
import type { Cabinet, Page, Screens } from './ui/screen.ts';

/** A setting of one game, as a command-line flag. */
export interface Flag {
  readonly name: string;
  readonly value: string;
  readonly help: string;
  /** Such flags may also be given as bare words: all of them, in order. */
  readonly positional?: true;
}

export interface Manifest extends Cabinet {
  readonly id: 'wizert' | 'labyrinth' | 'quest' | 'villain' | 'traphouse';
  readonly blurb: string;
  /** The first is the default. */
  readonly modes: readonly string[];
  readonly flags: readonly Flag[];
  load(): Promise<Game>;
  loadBots?(): Promise<Bots>;
}

/** In the order of the hall's cabinets. */
export const GAMES: readonly Manifest[] = [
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
    depth: 'level',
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
    depth: 'floor',
    modes: ['run', 'easy', 'range'],
    flags: [
      { name: 'weapon', value: 'ID', help: 'on the range, the weapon in hand' },
      { name: 'targets', value: 'ID,ID', help: 'on the range, the row of monsters' },
    ],
    load: async () => (await import('./games/traphouse/index.ts')).game,
    loadBots: async () => (await import('./games/traphouse/bots/index.ts')).bots,
  },
];

export const GAME_IDS: readonly string[] = GAMES.map(({ id }) => id);

export const DAILY_GAMES: readonly Manifest[] = GAMES.filter(({ daily }) => daily !== false);

/** Apart from the entries, so that the terminal's build leaves out every renderer. */
export const SCREENS: Readonly<Record<Manifest['id'], () => Promise<object>>> = {
  wizert: async () => (await import('./games/wizert/web/screen.tsx')).screens,
  labyrinth: async () => (await import('./games/labyrinth/web/screen.tsx')).screens,
  quest: async () => (await import('./games/quest/web/screen.tsx')).screens,
  villain: async () => (await import('./games/villain/web/screen.tsx')).screens,
  traphouse: async () => (await import('./games/traphouse/web/screen.tsx')).screens,
};

/** The caller gives a game's `Watch` only that game's replay, which the types cannot say. */
export function screensOf({ id }: Manifest): Promise<Screens> {
  return SCREENS[id]() as Promise<Screens>;
}

/** The games that have keys to move, for the hall's settings. */
export const KEYMAPS: Readonly<Record<string, () => Promise<Keymap>>> = {
  wizert: async () => (await import('./games/wizert/web/keymap.ts')).KEYMAP,
  labyrinth: async () => (await import('./games/labyrinth/web/keymap.ts')).KEYMAP,
  villain: async () => (await import('./games/villain/web/keymap.ts')).KEYMAP,
  traphouse: async () => (await import('./games/traphouse/web/keymap.ts')).KEYMAP,
};

/** Pages that are not games, by their address. */
export const OTHER_PAGES: readonly { id: string; title: string; load(): Promise<Page> }[] = [
  {
    id: 'workshop',
    title: 'World workshop',
    load: async () => (await import('./games/quest/web/workshop/screen.tsx')).Workshop,
  },
];

/** The tools for those who write Quest's worlds. */
export const AUTHORING = { load: () => import('./games/quest/authoring/index.ts') };

export function manifestOf(id: unknown): Manifest {
  const manifest = GAMES.find((each) => typeof id === 'string' && each.id === id.toLowerCase());
  if (manifest) return manifest;
  throw new Misuse(`There is no game ${quote(id)}. Choose from: ${GAME_IDS.join(', ')}.`);
}
