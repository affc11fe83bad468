import type { Manifest } from '../../manifest.ts';
import { drawCabinet } from './web/art/cabinet.ts';

export const traphouse: Manifest = {
  id: 'traphouse',
  title: 'Traphouse',
  blurb: 'Turn the house on its monsters, alone or together.',
  position: 5,
  pace: 'real-time',
  depth: 'floor',
  modes: ['run', 'easy', 'range', 'campaign'],
  separateModes: {
    campaign: {
      ladder: { setting: 'tier', steps: [...Array(11).keys()] },
      heading: 'The Traphouse Campaign',
      blurb: 'Ten floors down, with the traps on your side.',
      depth: 'floor',
      goal: 10,
      daily: { mode: 'campaign' },
      botFlags: [],
      loadBots: async () => (await import('./bots/campaign/index.ts')).bots,
      loadContent: async () => (await import('./text/campaign/content.ts')).content,
      loadGallery: async () => (await import('./web/gallery.tsx')).campaignGallery(),
    },
  },
  isRetried: ({ mode, assist }) => mode === 'easy' || assist === true,
  sandbox: 'range',
  flags: [
    { name: 'players', value: 'N', help: '1 (default) to 4 hunters, but not on the range' },
    { name: 'weapon', value: 'ID', help: 'on the range, the weapon in hand' },
    { name: 'targets', value: 'ID,ID', help: 'on the range, the row of monsters' },
    { name: 'traps', value: 'ID,ID', help: 'on the range, up to three traps to try' },
    {
      name: 'character',
      value: 'ID',
      help: 'in the campaign: rook (default), bodkin, ladle or wisp',
    },
    { name: 'friends', value: 'ID,ID', help: 'in the campaign: who the other hunters are' },
    { name: 'tier', value: 'N', help: 'in the campaign: 0 (default) to 10' },
    {
      name: 'assist',
      value: 'true|false',
      help: 'in the campaign: half damage, weaker bosses, and retries',
    },
    { name: 'twists', value: 'ID,ID', help: 'in the campaign: changes to the rules' },
  ],
  load: async () => (await import('./index.ts')).game,
  loadBots: async () => (await import('./bots/index.ts')).bots,
  loadContent: async () => (await import('./text/content.ts')).content,
  drawCabinet,
  loadScreens: async () => (await import('./web/screen.tsx')).screens,
  loadGallery: async () => (await import('./web/gallery.tsx')).gallery,
  loadKeymap: async () => (await import('./web/keymap.ts')).KEYMAP,
};
