import { give, hit, mana, move, sweep } from '../../effects.ts';
import {
  bleed,
  deed,
  draw,
  grow,
  might,
  per,
  quench,
  shield,
  spread,
  ward,
  when,
} from '../ploys.ts';
import { on, reacts } from '../powers.ts';
import { type Cards, type Grade, ONCE, pact, ranked, spell, summon, trick } from './card.ts';

/** Poison that is left to work, or health that is spent and taken back. */
export const leechCards = (n: Grade): Cards => ({
  ...ranked('starter', {
    tincture: spell('Tincture', 1, 'poison-bottle', [give('poison', n(5, 7))]),
    cupping: spell('Cupping', 1, 'pouring-chalice', [hit(n(6, 9), { drains: true })]),
    gerald: summon('Gerald', 1, 'bloodworm', {
      health: n(10, 14),
      moves: [move('Latch On', hit(n(3, 4), { drains: true }))],
      sacrifice: [give('poison', n(4, 6))],
    }),
  }),
  ...ranked('common', {
    lancet: spell('Lancet', 0, 'scalpel', [bleed(2), hit(n(12, 16))]),
    badAir: spell('Bad Air', 1, 'poison-gas', [give('poison', n(3, 4), 'foes')]),
    bedside: trick('Bedside Manner', 1, 'stethoscope', [
      shield(n(6, 9)),
      when('poisoned', shield(5)),
    ]),
    scab: trick('Scab', 1, 'sticking-plaster', [shield(n(7, 9)), when('bled', shield(n(8, 11)))]),
    secondOpinion: trick('Second Opinion', 0, 'magnifying-glass', [bleed(1), draw(n(3, 4))]),
    sideEffect: spell('Side Effect', 1, 'vomiting', [
      hit(n(7, 10), { plus: { per: 'poison', each: 1 } }),
    ]),
    ether: spell('Ether', 1, 'bubbling-flask', [
      give('poison', n(4, 6)),
      when('attacking', give('chill', 2)),
    ]),
    toad: summon('Toad', 2, 'toad', {
      health: n(13, 18),
      moves: [move('Sweat', give('poison', n(1, 2), 'foes'))],
      reactions: [on('hurt', give('poison', 1))],
      sacrifice: [give('poison', 4, 'foes')],
    }),
  }),
  ...ranked('uncommon', {
    contagion: spell('Do the Rounds', 1, 'virus', [give('poison', n(2, 4)), spread('poison')]),
    crisis: spell('Crisis', n(1, 0), 'heart-beats', [deed('fester'), deed('fester')]),
    theCure: spell('The Cure', 1, 'medicine-pills', [
      per('poison', hit(n(4, 5))),
      quench('poison'),
    ]),
    fever: spell('Fever', 1, 'thermometer-hot', [hit(n(8, 11)), per('wounds', hit(5))]),
    transfusion: trick('Transfusion', 1, 'blood', [deed('pass'), hit(n(8, 12), { drains: true })]),
    humours: pact('Sanguine Humour', 1, 'bleeding-heart', reacts(on('bleed', sweep(n(4, 6))))),
    thickBlood: pact('Thick Blood', 1, 'heart-shield', reacts(on('bleed', ward(n(6, 8))))),
    smellingSalts: trick('Smelling Salts', 0, 'salt-shaker', [bleed(3), might(n(2, 3))], ONCE),
    spider: summon('Spider', 2, 'spider', {
      health: n(11, 15),
      moves: [move('Fang', give('poison', n(4, 5))), move('Web', give('chill', 2))],
      sacrifice: [{ do: 'double', to: 'target', status: 'poison' }],
    }),
  }),
  ...ranked('rare', {
    chronic: pact('Chronic', n(2, 1), 'plague-doctor-profile', {
      laws: { poisonLasts: 1 },
      reactions: [on('strike', give('poison', 1))],
    }),
    openSurgery: spell('Open Surgery', 3, 'hand-saw', [sweep(n(8, 12), { drains: true })], ONCE),
    specimen: spell('Specimen', 1, 'brain-stem', [hit(n(14, 18)), when('fell', grow(3))], ONCE),
    houseCalls: pact('House Calls', n(3, 2), 'medical-pack', reacts(on('play', give('poison', 1)))),
    quarantine: trick('Quarantine', 1, 'barricade', [
      give('poison', n(2, 5)),
      per('poison', shield(1)),
    ]),
    ironDiet: pact(
      'Iron Diet',
      n(2, 1),
      'nails',
      reacts({ ...on('bleed', might(1), ward(2)), once: 'turn' }),
    ),
    lastLegs: trick('Last Legs', 1, 'leg', [shield(n(7, 11)), when('hurt', mana(1), draw(2))]),
  }),
});
