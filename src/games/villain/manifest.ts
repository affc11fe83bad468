import type { Manifest } from '../../manifest.ts';
import { drawCabinet } from './web/art/cabinet.ts';

export const villain: Manifest = {
  id: 'villain',
  title: "A Villain's Revenge",
  blurb: 'A campaign of cards, and raids without end.',
  position: 4,
  pace: 'turns',
  depth: 'level',
  daily: { mode: 'daily' },
  otherChallenge: (mode) =>
    mode === 'daily' || mode === 'campaign'
      ? undefined
      : {
          what: 'a raid with the fixed kit',
          how: 'The link leaves out your villain, with its gear, spells, summons and skills, and may lead to other heroes than you met. Play it yourself to compare scores.',
        },
  modes: ['career', 'daily', 'campaign'],
  separateModes: {
    campaign: {
      ladder: { setting: 'tier', steps: [...Array(11).keys()] },
      heading: "The Villain's Campaign",
      blurb: 'One march of cards, through three acts.',
      depth: 'stop',
      goal: 34,
      daily: { mode: 'campaign' },
      botFlags: [],
      loadBots: async () => (await import('./bots/campaign/index.ts')).bots,
      loadContent: async () => (await import('./text/campaign/content.ts')).content,
      loadGallery: async () => (await import('./web/campaign/gallery.tsx')).gallery,
    },
  },
  flags: [
    {
      name: 'character',
      value: 'ID',
      help: 'in the campaign: keeper (default), tallow, sallow or understudy',
    },
    { name: 'tier', value: 'N', help: 'in the campaign: 0 (default) to 10' },
    { name: 'twists', value: 'ID,ID', help: 'in the campaign: changes to the rules' },
  ],
  botFlags: [
    { name: 'raids', value: 'N', help: 'raids to play, of which the last is reported' },
    {
      name: 'build',
      value: 'NAME',
      help: "the skilled bot's: horde (default), caster or duellist",
    },
  ],
  load: async () => (await import('./index.ts')).game,
  loadBots: async () => (await import('./bots/index.ts')).bots,
  loadContent: async () => (await import('./text/content.ts')).content,
  drawCabinet,
  loadScreens: async () => (await import('./web/screen.tsx')).screens,
  loadGallery: async () => (await import('./web/gallery.tsx')).gallery,
  loadKeymap: async () => (await import('./web/keymap.ts')).KEYMAP,
};
