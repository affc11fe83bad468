import { initial, type Keymap } from '../../../ui/keymap.ts';

export const KEYMAP = {
  game: 'villain',
  actions: { items: initial('Items', 'I'), back: initial('Back', 'B') },
  fixed: 'The numbers play the cards, and Esc goes back too.',
} satisfies Keymap;
