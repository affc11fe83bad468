import { triggerWords } from '../effect-words.ts';
import type { Effect, Moment, Stat, Trigger } from '../effects.ts';
import { afflict, arc, blast, pool } from '../effects.ts';
import type { Perk } from '../perks.ts';
import { seconds } from '../units.ts';

function knack(name: string, trigger: Trigger): Perk {
  return { name, raises: [], amount: 0, most: 1, effect: triggerWords(trigger), trigger };
}

function on(when: Moment, ...effects: Effect[]): Trigger {
  return { when, effects };
}

function onceIn(time: number, trigger: Trigger): Trigger {
  return { ...trigger, restTicks: seconds(time) };
}

function raising(name: string, raises: Stat[], amount: number, most: number, effect: string): Perk {
  return { name, raises, amount, most, effect };
}

export const KNACKS = {
  'last-gasp': knack('Last Gasp', on('kill', blast(22, 70))),
  'roll-call': knack('Roll Call', on('dodge', { do: 'reload' })),
  'hot-lead': knack('Hot Lead', onceIn(1, on('shot-hit', afflict('burning')))),
  'cold-steel': knack('Cold Steel', on('swing-hit', afflict('frozen'))),
  static: knack('Static', onceIn(1.2, on('shot-hit', arc(16, 3)))),
  'greasy-heels': knack('Greasy Heels', on('dodge', pool('oil', 50))),
  'rain-maker': knack('Rain Maker', on('kill', pool('water', 70), afflict('chilled', 70))),
  wildfire: knack('Wildfire', { ...on('kill', pool('fire', 60)), only: 'burning' }),
  'cold-snap': knack('Cold Snap', { ...on('kill', afflict('frozen', 110)), only: 'chilled' }),
  'holey-pocket': knack('Holey Pocket', on('dodge', { do: 'set', gadget: 'tacks' })),
  recycler: knack(
    'Recycler',
    on('trap-kill', { do: 'recharge', what: 'traps', ticks: seconds(2) }),
  ),
  'blood-money': knack('Poetic Justice', onceIn(2, on('trap-kill', { do: 'heal', amount: 1 }))),
  'booby-trap': knack('Booby Trap', on('trap-kill', blast(40, 90))),
  'live-wire': knack('Live Wire', onceIn(0.6, on('trap-hit', arc(18, 3)))),
  'spent-clip': knack(
    'Spent Clip',
    onceIn(2, on('reload', { do: 'shoot', gun: 'pellet', count: 12 })),
  ),
  'thorn-coat': knack('Thorn Coat', on('hurt', blast(50, 130), { do: 'clear-shots', radius: 220 })),
  adrenaline: knack('Adrenaline', on('combo', { do: 'surge', potion: 'speed', ticks: seconds(3) })),
  encore: knack('Encore', on('kill', { do: 'recharge', what: 'skill', ticks: seconds(1) })),
  'war-cry': knack('War Cry', on('skill', { do: 'surge', potion: 'attack', ticks: seconds(4) })),
  'stiff-drink': knack(
    'Stiff Drink',
    on('drink', afflict('dazed', 400), { do: 'heal', amount: 10 }),
  ),
  doorman: knack('Doorman', on('lock', { do: 'set', gadget: 'turret' })),
  'boomerang-rounds': raising(
    'Second Thoughts',
    ['bounces', 'bounceSeeks'],
    1,
    1,
    'Bullets bounce off {count} more wall, and then seek monsters',
  ),
  'return-post': raising('Return Post', ['reflects'], 1, 1, 'Shots that you bat away fly back'),
  'house-keys': raising(
    'House Keys',
    ['claimReach'],
    3,
    1,
    'Take over traps from {count} tiles away',
  ),
  'heavy-hands': raising('Heavy Hands', ['shove'], 0.5, 2, 'Shove and slam {share} harder'),
  'tool-belt': raising(
    'Tool Belt',
    ['trapRecharge'],
    0.4,
    2,
    'Your traps come back {share} faster',
  ),
  'sharp-teeth': raising('Sharp Teeth', ['trapDamage'], 0.3, 3, 'Traps do {share} more damage'),
  'sitting-duck': raising(
    'Sitting Duck',
    ['helplessDamage'],
    0.5,
    2,
    'Held, dazed and frozen monsters take {share} more damage',
  ),
  haggler: raising('Haggler', ['discount'], 0.3, 1, 'Shops charge {share} less'),
  'piggy-bank': raising(
    'Piggy Bank',
    ['comboCoins'],
    1,
    1,
    'Each kill by trap pays {count} more coin',
  ),
};

/** They come with a cursed chest, and are never offered. */
export const CURSES = {
  brittle: raising('Brittle', ['armour'], -0.15, 9, 'Take {share} more damage'),
  fumbling: raising('Fumbling', ['reloadRate'], -0.25, 2, 'Reload {share} slower'),
  rusty: raising('Rusty', ['trapRecharge'], -0.25, 2, 'Your traps come back {share} slower'),
};
