import { give, hit, move, sweep } from '../../effects.ts';
import { cheapen, conjure, deed, draw, might, per, redeal, shield, ward, when } from '../ploys.ts';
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

/** Long turns of cheap cards, or blows that are invited and answered. */
export const mummerCards = (n: Grade): Cards => ({
  ...ranked('starter', {
    flourish: trick('Flourish', 0, 'fencer', [hit(n(3, 5)), when('first', shield(2))]),
    propBox: trick('Prop Box', 1, 'open-chest', [shield(n(3, 6)), conjure('Prop', 1)]),
    puppet: summon('Puppet', 1, 'marionette', {
      health: n(9, 13),
      moves: [move('Copy', per('played', hit(1)), ward(n(1, 3)))],
      sacrifice: [conjure('Prop', 2)],
    }),
  }),
  ...ranked('common', {
    juggle: trick('Juggle', 1, 'juggler', [conjure('Prop', n(3, 4))]),
    entrance: spell('Grand Entrance', 1, 'theater-curtains', [
      hit(n(7, 10)),
      when('first', draw(2)),
    ]),
    punchline: spell('Punchline', 1, 'boxing-glove-surprise', [
      hit(n(6, 9)),
      per('played', hit(3)),
    ]),
    pratfall: trick('Pratfall', 0, 'banana-peel', [shield(n(3, 5)), when('late', draw(1))]),
    patter: spell('Patter', 1, 'chat-bubble', [hit(n(5, 6), { times: 3 })]),
    heckle: trick('Heckle Back', 1, 'tomato', [
      shield(n(6, 9)),
      per('attackers', give('thorns', 1, 'self')),
    ]),
    prompt: trick('Prompt', 0, 'talk', [cheapen(1), shield(n(2, 5))]),
    stageFight: trick('Stage Fight', 1, 'sword-spin', [deed('restrike'), shield(n(7, 10))]),
  }),
  ...ranked('uncommon', {
    greasepaint: trick('Greasepaint', 1, 'domino-mask', [might(n(2, 3))], ONCE),
    applause: pact('Applause', n(3, 2), 'high-five', reacts(on('play', ward(2)))),
    trapdoor: trick('Trapdoor', 1, 'hole', [shield(n(5, 8)), when('late', give('stun', 1))], ONCE),
    stealScene: spell('Steal the Scene', 1, 'light-projector', [
      shield(n(2, 5)),
      per('shield', hit(1)),
    ]),
    roses: spell('Thrown Roses', 1, 'rose', [
      give('thorns', n(2, 3), 'self'),
      per('thorns', sweep(3)),
    ]),
    adLib: trick('Ad Lib', 1, 'card-random', [draw(n(3, 4)), shield(3)]),
    fullHouse: spell('Full House', 2, 'theater', [per('hand', sweep(n(4, 5)))]),
    exitLeft: trick('Exit Left', 1, 'exit-door', [
      shield(n(6, 8)),
      when('broke', shield(n(9, 12))),
    ]),
    soliloquy: spell('Soliloquy', 1, 'skull-in-jar', [
      hit(n(8, 11)),
      when('alone', might(1), draw(1)),
    ]),
  }),
  ...ranked('rare', {
    fromTheTop: trick('From the Top', n(1, 0), 'clapperboard', [deed('recall'), cheapen(1)], ONCE),
    propMaster: pact(
      'Prop Master',
      n(1, 0),
      'swap-bag',
      reacts(on('turn', conjure('Prop', 1), ward(2))),
    ),
    rottenFruit: pact('Rotten Fruit', n(2, 1), 'shiny-apple', reacts(on('trick', sweep(2)))),
    deathScene: trick(
      'Death Scene',
      2,
      'drama-masks',
      [shield(n(16, 22)), { do: 'double', to: 'self', status: 'thorns' }],
      ONCE,
    ),
    doubleAct: pact('Double Act', 1, 'backup', reacts(on('repeat', hit(n(5, 7)), ward(3)))),
    quickChange: trick('Quick Change', n(1, 0), 'clothes', [redeal(0), cheapen(2), shield(3)]),
    finale: spell('Finale', 3, 'firework-rocket', [per('played', sweep(n(5, 7)))], LINGERS),
  }),
});
