import type { Manifest } from '../../manifest.ts';
import { drawCabinet } from './web/art/cabinet.ts';

export const quest: Manifest = {
  id: 'quest',
  title: 'Quest',
  blurb: 'Storybooks for young readers, or write your own.',
  position: 3,
  pace: 'turns',
  daily: false,
  modes: [],
  flags: [{ name: 'world', value: 'FILE_OR_ID', help: 'a world file, or a world that ships' }],
  load: async () => (await import('./index.ts')).game,
  loadContent: async () => (await import('./text/content.ts')).content,
  drawCabinet,
  loadScreens: async () => (await import('./web/screen.tsx')).screens,
  loadGallery: async () => (await import('./web/gallery.tsx')).loadGallery(),
  pages: [
    {
      id: 'workshop',
      title: 'Story studio',
      load: async () => (await import('./web/studio/screen.tsx')).Studio,
    },
  ],
};

/** The tools for those who write worlds. */
export const AUTHORING = { load: () => import('./authoring/index.ts') };
