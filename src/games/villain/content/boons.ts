import { call, give, heal, hit, mana, sweep, type Trait } from './effects.ts';

export type Path = 'horde' | 'caster' | 'duellist' | 'any';

interface Boon extends Trait {
  readonly name: string;
  readonly icon: string;
  /** The build that it serves. One of each is offered more often than not. */
  readonly path: Path;
  /** It cannot be taken twice. */
  readonly once?: boolean;
}

export const BOONS: Readonly<Record<string, Boon>> = {
  fangs: { name: 'Sharp Teeth', icon: 'fangs', path: 'horde', stats: { summonPercent: 30 } },
  hides: {
    name: 'Thick Hides',
    icon: 'animal-hide',
    path: 'horde',
    stats: { summonHealthPercent: 40 },
  },
  kennel: {
    name: 'Room for One More',
    icon: 'paw-print',
    path: 'horde',
    once: true,
    stats: { slots: 1, summonDiscount: 5 },
  },
  welcome: {
    name: 'Warm Welcome',
    icon: 'magic-portal',
    path: 'horde',
    when: 'summon',
    effects: [give('shield', 10), give('might', 3)],
  },
  grief: {
    name: 'Grief',
    icon: 'broken-skull',
    path: 'horde',
    when: 'loss',
    effects: [sweep(8), mana(8)],
  },
  supper: {
    name: 'Supper Time',
    icon: 'meat',
    path: 'horde',
    when: 'kill',
    effects: [heal(5, 'summons'), give('might', 1, 'summons')],
  },
  belfry: {
    name: 'Belfry',
    icon: 'bat-wing',
    path: 'horde',
    once: true,
    when: 'battle',
    effects: [call('Bat')],
  },

  lore: { name: 'Forbidden Lore', icon: 'spell-book', path: 'caster', stats: { spellPercent: 35 } },
  well: { name: 'Deep Well', icon: 'well', path: 'caster', stats: { mana: 20, regen: 5 } },
  thrift: {
    name: 'Short Words',
    icon: 'lips',
    path: 'caster',
    once: true,
    stats: { spellDiscount: 5 },
  },
  embers: {
    name: 'Embers',
    icon: 'burning-embers',
    path: 'caster',
    when: 'cast',
    effects: [give('burn', 4, 'foes')],
  },
  mantra: {
    name: 'Mantra',
    icon: 'meditation',
    path: 'caster',
    when: 'cast',
    effects: [give('shield', 6, 'self')],
  },
  harvest: {
    name: 'Soul Harvest',
    icon: 'ghost',
    path: 'caster',
    when: 'kill',
    effects: [mana(10)],
  },
  hermit: {
    name: 'Hermit',
    icon: 'hood',
    path: 'caster',
    alone: true,
    stats: { spellPercent: 30, regen: 4 },
  },

  edge: { name: 'Keen Edge', icon: 'saber-slash', path: 'duellist', stats: { strikePercent: 30 } },
  honour: {
    name: 'Single Combat',
    icon: 'crossed-swords',
    path: 'duellist',
    alone: true,
    stats: { strikePercent: 25, defence: 1 },
  },
  parry: {
    name: 'Parry',
    icon: 'shield-reflect',
    path: 'duellist',
    when: 'strike',
    effects: [give('shield', 3, 'self')],
  },
  tempo: {
    name: 'Tempo',
    icon: 'metronome',
    path: 'duellist',
    when: 'strike',
    effects: [give('might', 2, 'self')],
  },
  cleave: {
    name: 'Cleave',
    icon: 'axe-swing',
    path: 'duellist',
    when: 'strike',
    effects: [sweep(3)],
  },
  spite: { name: 'Spite', icon: 'angry-eyes', path: 'duellist', when: 'hurt', effects: [hit(4)] },
  relish: {
    name: 'Relish',
    icon: 'vampire-dracula',
    path: 'duellist',
    when: 'kill',
    effects: [heal(3)],
  },

  heart: { name: 'Black Heart', icon: 'heart-plus', path: 'any', stats: { health: 22 } },
  dread: {
    name: 'Dread',
    icon: 'dread-skull',
    path: 'any',
    once: true,
    when: 'battle',
    effects: [give('chill', 2, 'foes')],
  },
  blight: {
    name: 'Blight',
    icon: 'carrion',
    path: 'any',
    when: 'turn',
    effects: [give('poison', 2, 'foes')],
  },
  nap: {
    name: 'Beauty Sleep',
    icon: 'night-sleep',
    path: 'any',
    when: 'victory',
    effects: [heal(6, 'allies')],
  },
  greed: { name: 'Greed', icon: 'coins-pile', path: 'any', stats: { goldPercent: 50 } },
};
