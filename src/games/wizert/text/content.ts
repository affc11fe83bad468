import type { Content, Listing } from '../../../core/text/content.ts';
import { capitalised } from '../../../kit/prose.ts';
import type { Beat } from '../content/hunt.ts';
import { ROOMS } from '../content/rooms.ts';
import type { EnemyId, Tuning } from '../content/tuning.ts';
import { fullHp } from '../rules/dungeon.ts';
import type { Spell, Wizert } from '../rules/types.ts';
import { boonWords, CUES, wardWords } from './hunt.ts';

function huntNotes(id: EnemyId, tuning: Tuning): string[] {
  const { beats, bigBlowTimes, legend } = tuning.hunt;
  const moves: Record<Beat, string> = {
    hit: 'a blow',
    big: `a big blow of ${tuning.enemies[id].damage * bigBlowTimes}`,
    rest: 'a rest',
  };
  const rabid = legend.find(({ holds }) => holds.enemy === id && holds.rabid);
  return [
    ...(beats[id].length > 1
      ? [`In turn: ${beats[id].map((beat) => moves[beat]).join(', ')}.`]
      : []),
    `Heard as ${CUES[id]}.`,
    ...(rabid ? [`A rabid one has ${fullHp(rabid.holds, tuning)} HP.`] : []),
  ];
}

function enemies(tuning: Tuning, isHunt: boolean): Listing[] {
  return tuning.pools.enemies.map((id) => {
    const { name, hp, attack, damage } = tuning.enemies[id];
    const notes = isHunt ? huntNotes(id, tuning) : [];
    const text = [`${hp} HP. Its ${attack} does ${damage} damage.`, ...notes].join(' ');
    return { kind: id === tuning.hunt.boss.id ? 'boss' : 'enemy', id, name, text };
  });
}

function spells({ fireball, heal, hunt }: Tuning, isHunt: boolean): Listing[] {
  const spell = (id: Spell, words: string): Listing => ({
    kind: 'spell',
    id,
    name: capitalised(id),
    text: capitalised(words),
  });
  return [
    spell('fireball', `costs ${fireball.cost} MP and does ${fireball.damage} damage.`),
    spell('heal', `costs ${heal.cost} MP and restores ${heal.restores} HP.`),
    ...(isHunt ? [spell('ward', wardWords(hunt.ward))] : []),
  ];
}

function potions(tuning: Tuning): Listing[] {
  return tuning.pools.potions.map((id) => {
    const { name, restores, amount } = tuning.potions[id];
    return { kind: 'potion', id, name, text: `Restores ${amount} ${restores.toUpperCase()}.` };
  });
}

function boons({ pools, hunt }: Tuning): Listing[] {
  return pools.boons.map((id) => {
    const boon = hunt.boons[id];
    return { kind: 'boon', id, name: boon.name, text: `${capitalised(boonWords(boon))}.` };
  });
}

function rooms({ cells }: Tuning): Listing[] {
  // By id, since the order of the cells would give away Classic's map.
  const ids = [...new Set(cells.map(({ room }) => room))].sort();
  return ids.map((id) => ({ kind: 'room', id, name: ROOMS[id].name, text: ROOMS[id].description }));
}

export const content: Content<Wizert> = {
  list: (tuning, { mode }) => [
    ...enemies(tuning, mode === 'rabid'),
    ...spells(tuning, mode === 'rabid'),
    ...potions(tuning),
    ...boons(tuning),
    ...rooms(tuning),
  ],
};
