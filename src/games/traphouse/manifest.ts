import type { Manifest } from '../../manifest.ts';
import { drawCabinet } from './web/art/cabinet.ts';

export const traphouse: Manifest = {
  id: 'traphouse',
  title: 'Traphouse',
  blurb: 'Shoot through a house that fights back.',
  position: 5,
  pace: 'real-time',
  depth: 'floor',
  modes: ['run', 'easy', 'range'],
  retried: ['easy'],
  sandbox: 'range',
  flags: [
    { name: 'weapon', value: 'ID', help: 'on the range, the weapon in hand' },
    { name: 'targets', value: 'ID,ID', help: 'on the range, the row of monsters' },
  ],
  load: async () => (await import('./index.ts')).game,
  loadBots: async () => (await import('./bots/index.ts')).bots,
  loadContent: async () => (await import('./text/content.ts')).content,
  drawCabinet,
  loadScreens: async () => (await import('./web/screen.tsx')).screens,
  loadKeymap: async () => (await import('./web/keymap.ts')).KEYMAP,
};
