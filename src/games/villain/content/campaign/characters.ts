import { give } from '../effects.ts';
import { deed, per, ward, when } from './ploys.ts';
import { on, type Power } from './powers.ts';
import { type CharacterId, ROSTER } from './roster.ts';

export interface Character extends Power {
  readonly name: string;
  readonly figure: string;
  /** The name of their mechanic. */
  readonly knack: string;
  readonly health: number;
  readonly grimoire: readonly string[];
  /** Their last lines, for each ending. */
  readonly epilogue: Readonly<Record<'mercy' | 'dread', string>>;
}

const BASICS = ['spite', 'spite', 'cloak', 'cloak', 'cloak', 'cloak'];

export const CHARACTERS: Readonly<Record<CharacterId, Character>> = {
  keeper: {
    ...ROSTER.keeper,
    knack: 'Whistle',
    reactions: [{ ...on('strike', deed('spur-first')), once: 'turn' }],
    health: 68,
    grimoire: [...BASICS, 'spite', 'wolf', 'skeleton', 'heel'],
    epilogue: {
      mercy:
        'You count them in at the gate. Two hundred and twelve. Then you go and see about supper.',
      dread: 'They all come home, and they all flinch when you raise your hand to wave.',
    },
  },
  chandler: {
    ...ROSTER.chandler,
    knack: 'Slow Wick',
    reactions: [on('end', per('mana', give('burn', 1, 'foes')), when('saving', ward(4)))],
    health: 70,
    grimoire: [...BASICS, 'taper', 'taper', 'snuff', 'stub'],
    epilogue: {
      mercy:
        'By morning there is a queue outside your shop. The first candle in each house is free.',
      dread:
        'The realm needs candles again, and you name the price. You have never been so rich, or so carefully greeted.',
    },
  },
  leech: {
    ...ROSTER.leech,
    knack: 'Blood Price',
    laws: { bloodPrice: 2 },
    reactions: [on('kill', { do: 'heal', to: 'self', amount: 4 })],
    health: 72,
    grimoire: [...BASICS, 'tincture', 'tincture', 'cupping', 'gerald'],
    epilogue: {
      mercy:
        'You have two hundred patients and none can say where it hurts. It is the best week of your life.',
      dread:
        'The College restores your name at once. It is remarkable how well everyone says they feel.',
    },
  },
  mummer: {
    ...ROSTER.mummer,
    knack: 'Encore',
    laws: { encore: 3 },
    health: 58,
    grimoire: [...BASICS, 'spite', 'flourish', 'propBox', 'puppet'],
    epilogue: {
      mercy:
        'You take off the mask. Somebody at the back begins to clap, and it is not for the monster.',
      dread:
        'It was the performance of a lifetime. You reach up to take off the mask, and cannot find its edge.',
    },
  },
};

export const ENDINGS = {
  mercy: {
    title: 'Lights Out',
    text: 'The Lamplighter sits down on the steps. Those you spared go out through the city with ladders, and knock before they climb. Street by street it grows dark, and the dark is full of small feet going home. Somebody leaves a candle for the old man.',
  },
  dread: {
    title: 'The Long Night',
    text: 'You break the great lamp over his head, and then every other. Nobody tries to stop you. Nobody will ever try to stop you. The beasts are free, the throne is warm, and the poster turns out to have been a fair likeness.',
  },
} as const;
