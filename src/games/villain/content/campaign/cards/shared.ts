import { give, heal, hit, mana, move, sweep } from '../../effects.ts';
import { deed, draw, echo, gold, might, per, redeal, shield, when } from '../ploys.ts';
import { on, reacts } from '../powers.ts';
import {
  type Cards,
  type Grade,
  LINGERS,
  ONCE,
  pact,
  ranked,
  spell,
  summon,
  trick,
} from './card.ts';

/** Any villain may find these. */
export const sharedCards = (n: Grade): Cards => ({
  ...ranked('starter', {
    spite: spell('Spite', 1, 'bolt-spell-cast', [hit(n(6, 9))]),
    cloak: trick('Cloak', 1, 'cloak', [shield(n(6, 9))]),
  }),
  ...ranked('common', {
    lowBlow: spell('Low Blow', 1, 'boot-kick', [hit(n(6, 8)), when('idle', hit(n(11, 14)))]),
    caneWork: trick('Cane Work', 1, 'sword-clash', [
      shield(n(6, 8)),
      when('attacking', hit(n(8, 11))),
    ]),
    graveWind: spell('Grave Wind', 1, 'whirlwind', [sweep(n(6, 9))]),
    coldShoulder: spell('Cold Shoulder', 1, 'ice-bolt', [hit(n(7, 10)), give('chill', 2)]),
    evilEye: spell('Evil Eye', 0, 'evil-eyes', [give('curse', n(1, 2)), hit(2)]),
    readAhead: trick('Read Ahead', 1, 'open-book', [shield(n(7, 10)), draw(1)]),
    bide: trick('Bide', 1, 'hourglass', [shield(n(6, 8)), when('saving', shield(n(8, 10)))]),
    hatpin: spell('Hatpin', 1, 'needle-drill', [hit(n(11, 15), { pierces: true })]),
    hotTar: spell('Hot Tar', 1, 'cauldron', [give('burn', n(7, 10))]),
    tap: trick('Gentle Tap', 0, 'wood-stick', [hit(n(7, 10))], LINGERS),
    huddle: trick('Huddle', 2, 'umbrella', [give('shield', n(9, 13), 'allies')]),
    lastWord: spell('Last Word', 1, 'tombstone', [
      hit(n(6, 8), { finishes: true }),
      when('fell', mana(1)),
    ]),
    ambush: trick('Ambush', 1, 'hidden', [when('whole', give('curse', 2)), hit(n(10, 13))]),
    tripwire: trick('Tripwire', 1, 'tripwire', [
      hit(n(7, 9)),
      when('winding', hit(n(10, 14), { pierces: true })),
    ]),
    bat: summon('Bat', 1, 'bat', {
      health: n(8, 11),
      moves: [move('Nip', hit(n(3, 4), { drains: true }))],
      sacrifice: [draw(2), mana(1)],
    }),
    slime: summon('Slime', 1, 'slime', {
      health: n(14, 20),
      moves: [move('Wobble', give('taunt', 1, 'self')), move('Ooze', hit(2), heal(n(3, 5)))],
      sacrifice: [give('chill', 2, 'foes')],
    }),
  }),
  ...ranked('uncommon', {
    behindYou: trick('Behind You', n(3, 2), 'pointing', [deed('misdirect')]),
    interrupt: trick('Interrupt', n(2, 1), 'shouting', [deed('delay'), draw(1), shield(4)]),
    slam: spell('Door Slam', 3, 'thunder-struck', [hit(n(10, 16)), give('stun', 1)], ONCE),
    lightFingers: trick('Light Fingers', 1, 'snatch', [deed('steal'), hit(n(7, 10))]),
    longGrudge: spell(
      'Long Grudge',
      4,
      'burning-meteor',
      [hit(n(30, 38)), per('round', hit(n(2, 3)))],
      LINGERS,
    ),
    countKnives: trick('Count the Knives', 1, 'thrown-knife', [per('attackers', shield(n(6, 8)))]),
    rethink: trick('Rethink', 0, 'card-exchange', [redeal(n(1, 2)), shield(4)], ONCE),
    teaBreak: trick('Tea Break', 0, 'teapot', [mana(n(2, 3))], ONCE),
    illRepute: spell('Ill Repute', 1, 'wanted-reward', [hit(n(6, 9)), per('dread', hit(2))]),
    goodTurn: trick('Good Turn', 1, 'shaking-hands', [shield(n(6, 9)), per('mercy', shield(2))]),
    bandages: trick('Bandages', 0, 'bandage-roll', [heal(n(5, 8), 'allies')], ONCE),
    burrCoat: trick('Burr Coat', 1, 'spiked-armor', [
      shield(n(5, 7)),
      give('thorns', n(2, 3), 'self'),
    ]),
    dustDown: trick('Dust Down', 1, 'shrug', [{ do: 'cleanse', to: 'allies' }, shield(n(8, 11))]),
    slowClap: pact('Slow Clap', 1, 'hand', reacts(on('break', give('curse', 2), mana(n(1, 2))))),
    gargoyle: summon('Gargoyle', 3, 'gargoyle', {
      health: n(21, 28),
      moves: [move('Loom', give('taunt', 1, 'self'), shield(n(4, 7))), move('Drop', hit(n(7, 10)))],
      sacrifice: [hit(8), give('stun', 1)],
    }),
    witch: summon('Witch', 2, 'witch', {
      health: n(11, 14),
      moves: [move('Hex', give('curse', n(1, 2))), move('Brew', give('poison', n(3, 5)))],
      sacrifice: [give('curse', 2, 'foes')],
    }),
    mimic: summon('Mimic', 2, 'mimic', {
      health: n(16, 20),
      moves: [move('Gape', shield(4)), move('Chomp', hit(n(9, 12)), when('fell', gold(10)))],
      sacrifice: [per('purse', sweep(3))],
    }),
  }),
  ...ranked('rare', {
    monologue: pact('Monologue', n(2, 1), 'public-speaker', reacts(on('turn', might(1)))),
    allAtOnce: spell(
      'All at Once',
      0,
      'explosion-rays',
      [per('mana', sweep(n(4, 6))), deed('empty')],
      LINGERS,
    ),
    badHabit: pact('Bad Habit', n(2, 1), 'crossed-swords', {
      laws: { strikes: 1, strikeDamage: 1 },
    }),
    titForTat: spell('Tit for Tat', n(3, 2), 'mirror-mirror', [
      per('blow', hit(1)),
      shield(n(10, 12)),
    ]),
    boltTheDoor: pact('Bolt the Door', n(4, 3), 'closed-doors', {
      laws: { shieldLasts: 1 },
      reactions: [on('end', shield(1))],
    }),
    amnesty: trick(
      'Amnesty',
      n(2, 1),
      'peace-dove',
      [per('mercy', give('shield', 2, 'allies')), give('might', 1, 'summons')],
      ONCE,
    ),
    longShadow: spell('Long Shadow', 2, 'shadow-follower', [
      per('dread', sweep(n(3, 4))),
      give('chill', 1, 'foes'),
    ]),
    deadWeight: spell('Dead Weight', 2, 'strongbox', [hit(n(12, 18)), per('purse', hit(6))]),
    wraith: summon('Wraith', 3, 'wraith', {
      health: n(14, 18),
      moves: [move('Pass Through', hit(n(5, 7), { pierces: true }), give('chill', 1))],
      sacrifice: [echo(1)],
    }),
    drake: {
      ...summon('Drake', 5, 'drake', {
        health: n(24, 32),
        moves: [
          move('Breathe', sweep(n(3, 5)), give('burn', 2, 'foes')),
          move('Bite', hit(n(8, 12))),
        ],
        sacrifice: [sweep(n(20, 26))],
      }),
      ...LINGERS,
    },
  }),
});
