import { call, give, heal, hit, move, sweep } from '../../effects.ts';
import { cheapen, deed, draw, might, per, shield, ward, when } from '../ploys.ts';
import { on, reacts } from '../powers.ts';
import {
  type Cards,
  FRIENDLY,
  type Grade,
  ONCE,
  pact,
  ranked,
  spell,
  summon,
  trick,
} from './card.ts';

/** A pack that is kept alive and spurred on, or small things that are called and spent. */
export const keeperCards = (n: Grade): Cards => ({
  ...ranked('starter', {
    wolf: summon('Wolf', 2, 'wolf', {
      health: n(13, 17),
      moves: [move('Bite', hit(n(4, 6)))],
      sacrifice: [hit(n(10, 14))],
    }),
    skeleton: summon('Skeleton', 2, 'skeleton', {
      health: n(12, 16),
      moves: [move('Slash', hit(n(3, 5))), move('Cover', ward(n(4, 6)))],
      sacrifice: [ward(n(10, 14))],
    }),
    heel: trick('Heel', 0, 'whistle', [give('shield', n(5, 9)), give('taunt', 1)], FRIENDLY),
  }),
  ...ranked('common', {
    scraps: trick('Table Scraps', 1, 'meat', [give('might', n(1, 2)), heal(2, 'target')], FRIENDLY),
    packRush: spell('Pack Rush', 1, 'wolf-howl', [
      hit(n(6, 8), { plus: { per: 'summon', each: n(3, 4) } }),
    ]),
    openTheDrain: spell('Open the Drain', n(1, 0), 'rat', [call('Rat'), call('Rat')], {
      once: n(true, false),
    }),
    warmHeap: trick('Warm Heap', 1, 'paw-heart', [shield(n(4, 7)), per('summons', shield(3))]),
    fetch: trick('Fetch', 1, 'jumping-dog', [deed('spur-first'), draw(n(1, 3))]),
    grief: spell('Grief', 1, 'broken-heart', [hit(n(7, 9)), when('bereaved', sweep(n(7, 10)))]),
    goose: summon('Goose', 1, 'goose', {
      health: n(9, 12),
      moves: [move('Peck', hit(n(1, 2), { times: 3 }))],
      sacrifice: [deed('delay'), hit(5)],
    }),
    hedgehog: summon('Hedgehog', 2, 'hedgehog', {
      health: n(13, 18),
      moves: [move('Curl Up', give('thorns', n(1, 2), 'self'), give('taunt', 1, 'self'))],
      sacrifice: [give('thorns', 3, 'villain')],
    }),
  }),
  ...ranked('uncommon', {
    suppertime: spell('Suppertime', n(2, 1), 'ringing-bell', [deed('spur')]),
    studdedCollars: trick('Studded Collars', 2, 'spiked-collar', [
      give('might', n(1, 2), 'summons'),
      give('shield', 3, 'summons'),
    ]),
    letGo: trick('Let Go', 0, 'freedom-dove', [deed('resacrifice'), draw(n(1, 2))]),
    callByName: spell('Call by Name', n(1, 0), 'bone-gnawer', [deed('wake'), cheapen(1), draw(1)]),
    littleGraves: pact('Little Graves', 1, 'graveyard', reacts(on('loss', sweep(n(6, 8))))),
    pawprints: pact('Pawprints', 1, 'paw-print', reacts(on('summon', ward(n(4, 7)), draw(1)))),
    rollCall: spell('Roll Call', 1, 'scroll-unfurled', [
      hit(n(8, 11)),
      per('losses', hit(6)),
      draw(1),
    ]),
    raven: summon('Raven', 2, 'raven', {
      health: n(9, 14),
      moves: [move('Tidings', draw(1), hit(n(3, 5)))],
      sacrifice: [give('curse', 3)],
    }),
    zombie: summon('Zombie', 2, 'zombie', {
      health: n(16, 22),
      moves: [move('Paw', hit(n(3, 4)))],
      reactions: [on('loss', might(1), heal(3))],
      sacrifice: [call('Rat'), call('Rat')],
    }),
  }),
  ...ranked('rare', {
    ratKing: pact('Under the Boards', n(3, 2), 'seated-mouse', {
      laws: { slots: 1 },
      reactions: [{ ...on('turn', call('Rat')), every: 2 }],
    }),
    stampede: spell('Stampede', n(3, 2), 'charging-bull', [deed('spur'), deed('devour')], ONCE),
    oldTricks: pact('Old Tricks', n(3, 2), 'sitting-dog', reacts(on('cast', deed('spur-first')))),
    longGoodbye: pact('Long Goodbye', n(1, 0), 'candle-skull', {
      laws: { gifts: 1 },
      reactions: [on('sacrifice', draw(1))],
    }),
    den: pact('Snug Den', n(1, 0), 'cave-entrance', reacts(on('end', per('summons', ward(2))))),
    favourite: trick(
      'Favourite',
      n(2, 1),
      'laurels',
      [give('might', 1), { do: 'double', to: 'target', status: 'might' }],
      { ...FRIENDLY, ...ONCE },
    ),
    bear: summon('Old Bear', 5, 'bear', {
      health: n(28, 36),
      moves: [move('Maul', hit(n(8, 11))), move('Doze', heal(3), ward(n(4, 6)))],
      sacrifice: [give('might', 3, 'allies')],
    }),
  }),
});
