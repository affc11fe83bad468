import { initial, type Keymap } from '../../../../ui/keymap.ts';

export const KEYMAP = {
  game: 'villain-campaign',
  actions: {
    first: initial('First target', 'A'),
    second: initial('Second target', 'B'),
    third: initial('Third target', 'C'),
    fourth: initial('Fourth target', 'D'),
    fifth: initial('Fifth target', 'F'),
    strike: initial('Strike', 'S'),
    sacrifice: initial('Sacrifice', 'X'),
    undo: initial('Take back', 'U'),
    end: initial('End turn', 'E'),
    map: initial('Map', 'M'),
    grimoire: initial('Grimoire', 'G'),
    relics: initial('Relics', 'R'),
    log: initial('Log', 'L'),
  },
  fixed: 'The numbers pick up cards and make choices, and Esc puts a card down.',
} satisfies Keymap;

export const TARGET_KEYS = ['first', 'second', 'third', 'fourth', 'fifth'] as const;
