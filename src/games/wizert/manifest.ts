import type { Manifest } from '../../manifest.ts';
import { drawCabinet } from './web/art/cabinet.ts';

export const wizert: Manifest = {
  id: 'wizert',
  title: 'Wizert',
  blurb: 'A dungeon from 1985, and eight floors by ear.',
  position: 1,
  pace: 'turns',
  modes: ['classic', 'rabid', 'deep'],
  separateModes: {
    deep: {
      ladder: { setting: 'tier', steps: [...Array(6).keys()] },
      heading: 'Wizert: the Deep',
      blurb: 'Eight floors by ear, down to the Hush.',
      depth: 'floor',
      daily: { mode: 'deep' },
      botFlags: [],
      loadBots: async () => (await import('./bots/deep/index.ts')).bots,
      loadContent: async () => (await import('./text/deep/content.ts')).content,
      loadGallery: async () => (await import('./web/deep/gallery.tsx')).gallery,
    },
  },
  flags: [
    { name: 'tier', value: 'N', help: 'in the Deep: 0 (default) to 5' },
    { name: 'kit', value: 'ID', help: 'in the Deep: scholar (default), drover, burglar or quack' },
    { name: 'twists', value: 'ID,ID', help: 'in the Deep: any that `catacade content` lists' },
  ],
  load: async () => (await import('./index.ts')).game,
  loadBots: async () => (await import('./bots/index.ts')).bots,
  loadContent: async () => (await import('./text/content.ts')).content,
  drawCabinet,
  loadScreens: async () => (await import('./web/screen.tsx')).screens,
  loadGallery: async () => (await import('./web/gallery.tsx')).gallery,
  loadKeymap: async () => (await import('./web/keymap.ts')).KEYMAP,
};
