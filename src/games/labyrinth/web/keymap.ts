import { initial, type Keymap, placed } from '../../../ui/keymap.ts';

export const KEYMAP = {
  game: 'labyrinth',
  actions: {
    north: placed('North', 'W'),
    south: placed('South', 'S'),
    east: placed('East', 'D'),
    west: placed('West', 'A'),
    pick: initial('Pick up', 'P'),
    shoot: initial('Shoot', 'K'),
    hint: initial('Hint', 'H'),
    explore: initial('Explore, in a puzzle', 'X'),
    enter: initial('Step in, in a puzzle', 'E'),
  },
  fixed: 'The arrow keys walk too, and the numbers give a distance or a pencil mark.',
} satisfies Keymap;
