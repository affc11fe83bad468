import { initial, type Keymap, placed } from '../../../ui/keymap.ts';

export const KEYMAP = {
  game: 'traphouse',
  actions: {
    north: placed('Up', 'W'),
    south: placed('Down', 'S'),
    west: placed('Left', 'A'),
    east: placed('Right', 'D'),
    sprint: { label: 'Sprint', code: 'ShiftLeft', name: 'Shift' },
    dodge: { label: 'Dodge', code: 'Space', name: 'Space' },
    fire: placed('Fire', 'J'),
    melee: placed('Swing', 'K'),
    reload: placed('Reload', 'R'),
    swap: placed('Next gun', 'Q'),
    drink: placed('Drink', 'E'),
    use: placed('Use', 'F'),
    trap: placed('Set a trap', 'C'),
    skill: placed('Skill', 'V'),
    map: initial('Map', 'M'),
    pause: placed('Pause', 'P'),
  },
  fixed: 'The arrow keys move too, the mouse aims and fires, 1 to 5 drink, and Esc pauses.',
} satisfies Keymap;
