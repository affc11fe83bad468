import { give, hit, mana, move, sweep } from '../../effects.ts';
import { deed, draw, echo, per, quench, shield, spread, ward, when } from '../ploys.ts';
import { on, reacts } from '../powers.ts';
import { type Cards, type Grade, LINGERS, pact, ranked, spell, summon, trick } from './card.ts';

/** Fire that is fed, frost that shatters it, and mana that is hoarded. */
export const chandlerCards = (n: Grade): Cards => ({
  ...ranked('starter', {
    taper: spell('Taper', 1, 'candle-flame', [hit(n(3, 4)), give('burn', n(4, 6))]),
    snuff: spell('Snuff', 1, 'frozen-orb', [give('chill', 2), shield(n(3, 7))]),
    stub: summon('Stub', 1, 'candle', {
      health: n(9, 13),
      moves: [move('Drip', give('burn', n(2, 3)))],
      sacrifice: [mana(2)],
    }),
  }),
  ...ranked('common', {
    sparks: spell('Sparks', 1, 'sparkles', [give('burn', n(4, 6), 'foes')]),
    bellows: spell('Bellows', 1, 'windy-stripes', [
      hit(n(7, 11), { plus: { per: 'burn', each: 1 } }),
    ]),
    waxSeal: trick('Wax Seal', 1, 'wax-seal', [shield(n(6, 9)), per('mana', shield(2))]),
    draught: spell('Cold Draught', 1, 'snowflake-2', [give('chill', 1, 'foes'), sweep(n(4, 7))]),
    warmHands: trick('Warm Hands', 1, 'fire-silhouette', [shield(n(3, 6)), per('burn', shield(1))]),
    match: spell('Match', 0, 'match-head', [when('burning', draw(1)), give('burn', n(2, 4))]),
    nestEgg: spell('Nest Egg', 1, 'piggy-bank', [
      hit(n(9, 11), { plus: { per: 'mana', each: n(3, 4) } }),
    ]),
    imp: summon('Imp', 2, 'imp', {
      health: n(10, 13),
      moves: [move('Poke', hit(n(3, 5), { plus: { per: 'burn', each: 0.5 } }))],
      sacrifice: [give('burn', n(6, 8), 'foes')],
    }),
  }),
  ...ranked('uncommon', {
    bothEnds: spell('Both Ends', n(1, 0), 'candlebright', [
      { do: 'double', to: 'target', status: 'burn' },
      give('burn', 2),
    ]),
    houseFire: spell('House Fire', n(2, 1), 'wildfires', [give('burn', 3), spread('burn')]),
    hardFrost: spell('Hard Frost', 2, 'frozen-block', [give('chill', 4), hit(n(10, 16))]),
    icicle: spell('Icicle', 1, 'icicles-aura', [
      hit(n(7, 9)),
      when('chilled', hit(n(5, 7)), mana(1)),
    ]),
    render: trick('Render Down', 0, 'boiling-bubbles', [
      when('burning', mana(n(3, 4))),
      quench('burn'),
    ]),
    earlyNight: pact(
      'Early Night',
      1,
      'night-sleep',
      reacts(on('end', when('saving', ward(n(6, 9))))),
    ),
    crackle: pact('Crackle', 1, 'shattered-glass', reacts(on('shatter', sweep(n(4, 7)), draw(1)))),
    flareUp: spell('Flare Up', 1, 'fire-ring', [give('burn', n(3, 5)), deed('fester')]),
    moth: summon('Moth', 2, 'moth', {
      health: n(10, 15),
      moves: [move('Flutter', ward(n(2, 3)))],
      reactions: [on('cast', give('burn', 2))],
      sacrifice: [{ do: 'double', to: 'foes', status: 'burn' }],
    }),
  }),
  ...ranked('rare', {
    vigil: pact('All-Night Vigil', n(2, 1), 'candle-holder', { laws: { burnLasts: 1 } }),
    stockroom: pact('Stockroom', n(3, 2), 'cellar-barrels', { laws: { regen: 1, mostMana: 3 } }),
    bonfire: spell('Bonfire Night', 5, 'campfire', [give('burn', n(11, 15), 'foes')], LINGERS),
    longWinter: pact(
      'Long Winter',
      n(1, 0),
      'snowing',
      reacts(on('turn', give('chill', 1, 'foes'))),
    ),
    hotWax: pact('Hot Wax', 1, 'dripping-goo', reacts(on('hurt', give('burn', n(3, 4))))),
    thaw: spell('Thaw', 1, 'water-splash', [
      per('chill', hit(n(10, 13))),
      quench('chill'),
      draw(1),
    ]),
    waxwork: trick('Waxwork', 1, 'melting-ice-cube', [echo(1)], { lingers: n(false, true) }),
  }),
});
