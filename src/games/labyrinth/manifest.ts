import type { Manifest } from '../../manifest.ts';
import { drawCabinet } from './web/art/cabinet.ts';

export const labyrinth: Manifest = {
  id: 'labyrinth',
  title: 'Labyrinth',
  blurb: 'Hunt by smell, with arrows that bend.',
  position: 2,
  pace: 'turns',
  modes: ['classic', 'fair', 'puzzle'],
  separateModes: {
    puzzle: {
      ladder: { setting: 'grade', steps: ['easy', 'normal', 'hard', 'fiendish'] },
      heading: 'Labyrinth Puzzle',
      blurb: 'Find every Otyugh by thought alone. Easy on Monday, and fiendish by the weekend.',
      daily: { mode: 'puzzle' },
      botFlags: [],
      loadBots: async () => (await import('./bots/puzzle/index.ts')).bots,
      loadContent: async () => (await import('./text/puzzle/content.ts')).content,
      makeReady: async (start) => (await import('./web/puzzle/make-ready.ts')).makeReady(start),
    },
  },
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
    { name: 'grade', value: 'NAME', help: 'of a puzzle: easy, normal (default), hard or fiendish' },
    { name: 'lesson', value: 'N', help: 'in place of a grade: 1 to 8' },
    { name: 'twists', value: 'ID,ID', help: 'of a puzzle with a grade: changes to its rules' },
  ],
  load: async () => (await import('./index.ts')).game,
  loadBots: async () => (await import('./bots/index.ts')).bots,
  loadContent: async () => (await import('./text/content.ts')).content,
  drawCabinet,
  loadScreens: async () => (await import('./web/screen.tsx')).screens,
  loadGallery: async () => (await import('./web/gallery.tsx')).gallery,
  loadKeymap: async () => (await import('./web/keymap.ts')).KEYMAP,
};
