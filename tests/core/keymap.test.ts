import { expect, it } from 'vitest';
import { KEYMAP } from '../../src/games/traphouse/web/keymap.ts';
import { actionOf, keyOf } from '../../src/ui/keymap.ts';

const key = (letter) => ({ code: `Key${letter}`, name: letter });

it('gives a new action the key that was left free, if an older choice has taken its own', () => {
  const moved = { 'traphouse dodge': key('C') };
  expect(keyOf(KEYMAP, 'trap', moved).code).toBe('Space');
  expect(actionOf(KEYMAP, { code: 'Space', key: ' ' }, moved)).toBe('trap');
  expect(actionOf(KEYMAP, { code: 'KeyC', key: 'c' }, moved)).toBe('dodge');
});

it('leaves no two actions on one key, however the older choices were chained', () => {
  const moved = {
    'traphouse swap': key('C'),
    'traphouse drink': key('Q'),
    'traphouse use': key('V'),
    'traphouse fire': key('K'),
    'traphouse melee': key('J'),
  };
  const codes = Object.keys(KEYMAP.actions).map((action) => keyOf(KEYMAP, action, moved).code);
  expect(new Set(codes).size).toBe(codes.length);
  expect(keyOf(KEYMAP, 'trap', moved).name).toBe('E');
});
