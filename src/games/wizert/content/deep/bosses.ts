import type { Foe } from './foe.ts';

export const BOSSES = {
  bellwether: {
    name: 'Bellwether',
    sound: 'clanging',
    hp: 46,
    threat: 0,
    clings: true,
    rhythm: [
      { name: 'Butt', damage: 4 },
      { name: 'Toll', chant: { kind: 'rouse', amount: 3 } },
      { name: 'Stampede', damage: 9, recoil: 4, stance: 'shelled' },
      { name: 'Ringing Ears', stance: 'open' },
    ],
    cornered: [
      { name: 'Peal', damage: 2, hits: 3 },
      { name: 'Knell', damage: 7, pierces: true, staggersAt: 7 },
      { name: 'Ringing Ears', stance: 'open' },
    ],
    arrives: 'lowers two tons of bronze. It rings with every bell that the Hush has stolen',
    falls: 'It cracks from horn to hoof. Far above, a steeple clears its throat.',
  },
  organist: {
    name: 'Organist',
    sound: 'droning',
    hp: 72,
    threat: 0,
    clings: true,
    rhythm: [
      { name: 'Call the Choir', chant: { kind: 'summon', foe: 'chorister' }, stance: 'bristling' },
      { name: 'Scales', damage: 2, hits: 4 },
      { name: 'Low C', damage: 7, pierces: true, staggersAt: 8 },
      { name: 'Turn the Page', stance: 'open' },
    ],
    cornered: [
      { name: 'Fugue', damage: 3, hits: 3, stance: 'mirrored' },
      { name: 'Bellows', chant: { kind: 'drain', amount: 5 } },
      { name: 'All the Stops', damage: 11, stance: 'open' },
    ],
    arrives: 'cracks forty knuckles. Every tune in the world is shut up in his pipes',
    falls: 'He ends on a wrong note. Far above, somebody starts to whistle.',
  },
  hush: {
    name: 'Hush',
    sound: 'shushing',
    hp: 110,
    threat: 0,
    clings: true,
    swallows: true,
    rhythm: [
      { name: 'Many Hands', damage: 2, hits: 4 },
      { name: 'Swallow', chant: { kind: 'heal', amount: 10 } },
      { name: 'Smother', damage: 10, staggersAt: 10 },
      { name: 'Fold', damage: 3, stance: 'shelled' },
      { name: 'Split Seam', stance: 'open' },
    ],
    cornered: [
      { name: 'Your Own Voice', damage: 1, echoes: true },
      { name: 'Dead Air', damage: 4, pierces: true },
      { name: 'Last Hush', damage: 12, staggersAt: 11 },
      { name: 'Split Seam', stance: 'open' },
    ],
    arrives: 'lifts one long finger to its lips. You cannot hear your own heart',
    falls: 'The last stitch goes.',
  },
} as const satisfies Record<string, Foe>;
