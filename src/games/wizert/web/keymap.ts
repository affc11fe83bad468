import { initial, type Keymap } from '../../../ui/keymap.ts';

/** Each action is named as its command. */
export const KEYMAP = {
  game: 'wizert',
  actions: {
    north: initial('North', 'N'),
    south: initial('South', 'S'),
    east: initial('East', 'E'),
    west: initial('West', 'W'),
    attack: initial('Attack', 'A'),
    heal: initial('Heal', 'H'),
    flee: initial('Flee', 'F'),
  },
  fixed:
    'The arrow keys walk too, and the numbers choose. In a Rabid Hunt battle, West wards. In the Deep, Attack is the staff, and B, P, R and L are Brace, Pack, Return and Listen.',
} satisfies Keymap;
