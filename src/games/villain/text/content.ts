import type { Content, Listing } from '../../../core/text/content.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import type { Move } from '../content/effects.ts';
import { VERDICTS } from '../content/encounters.ts';
import type { Pools, Skill } from '../content/pools.ts';
import type { Tuning } from '../content/tuning.ts';
import { isBoss } from '../rules/battle/field.ts';
import { dailyReach } from '../rules/reach.ts';
import { row } from '../rules/scale.ts';
import type { Revenge } from '../rules/view-types.ts';
import { priceOf } from '../rules/wares.ts';
import { aboutWords, ownWords, statusMeaning, traitWords, twistWords } from './effects.ts';
import { heroWords } from './forecasts.ts';
import { skillName } from './labels.ts';

/** Figures are the record's own, before depth, gear or upgrades. A full stop is added where one is missing. */
type Entry = readonly [name: string, ...sentences: string[]];

function listings<Id extends string>(
  kind: string,
  ids: readonly Id[],
  entryOf: (id: Id) => Entry,
): Listing[] {
  return ids.map((id) => {
    const [name, ...sentences] = entryOf(id);
    const text = sentences.map((each) => (/[.?!]"?$/.test(each) ? each : `${each}.`));
    return { kind, id, name, text: text.map(capitalised).join(' ') };
  });
}

function movesWords(moves: readonly Move[]): string {
  const marks = { villain: ' at you', summon: ' at a summon' };
  return moves
    .map(({ name, effects, seeks }) => `${name}${seeks ? marks[seeks] : ''}: ${heroWords(effects)}`)
    .join('; ');
}

function hero(id: string, tuning: Tuning): Entry {
  const { name, health, moves, phases = [] } = row(tuning.heroes, id);
  const later = phases.flatMap((phase) => [
    `At ${phase.belowPercent}% health: ${heroWords(phase.effects)}`,
    `Then ${movesWords(phase.moves)}`,
  ]);
  return [name, `${health} health`, movesWords(moves), ...later];
}

function area(id: string, tuning: Tuning): Entry {
  const { name, heroes, boss } = row(tuning.areas, id);
  const nameOf = (kind: string): string => row(tuning.heroes, kind).name;
  return [name, listed(heroes.map(nameOf)), `Its boss is ${nameOf(boss)}`];
}

function encounter(id: string, tuning: Tuning): Entry {
  const { name, text, answers, recalls } = row(tuning.encounters, id);
  const choices = answers.map(
    ({ label, cost, effects }) => `${label}${cost ? ` (${cost} gold)` : ''}: ${ownWords(effects)}`,
  );
  const memories = VERDICTS.flatMap((verdict) =>
    recalls ? `Met again, if ${verdict}: ${ownWords(recalls[verdict].effects)}` : [],
  );
  return [name, text, ...choices, ...memories];
}

function boon(id: string, tuning: Tuning): Entry {
  const { name, path, once, ...trait } = row(tuning.boons, id);
  return [
    name,
    traitWords(trait),
    `For ${path === 'any' ? path : `a ${path}`} build${once ? ', once a raid' : ''}`,
  ];
}

function skill(id: Skill, tuning: Tuning): Entry {
  const { points, stats } = tuning.skills[id];
  return [skillName(id), `${traitWords({ stats })}, for ${counted(points, 'skill point')}`];
}

function wares(pools: Pools, tuning: Tuning, hasShop: boolean): Listing[] {
  const sold = (kind: string, ids: readonly string[], entryOf: (id: string) => Entry): Listing[] =>
    listings(kind, ids, (id) =>
      hasShop ? [...entryOf(id), `Costs ${priceOf(`${kind} ${id}`, tuning)} gold`] : entryOf(id),
    );
  return [
    ...sold('gear', pools.gear, (id) => {
      const { name, rarity, slot, strike, ...trait } = row(tuning.gear, id);
      return [name, `${rarity} ${slot}`, aboutWords({ strike, trait })];
    }),
    ...sold('spell', pools.spells, (id) => {
      const { name, mana, effects } = row(tuning.spells, id);
      return [name, `${mana} mana`, aboutWords({ effects })];
    }),
    ...sold('summon', pools.summons, (id) => {
      const summon = row(tuning.summons, id);
      return [summon.name, `${summon.mana} mana`, aboutWords({ summon })];
    }),
    ...sold('item', pools.items, (id) => {
      const { name, effects } = row(tuning.items, id);
      return [name, aboutWords({ effects })];
    }),
  ];
}

/** Their words are left out, since the story is the reward for play. */
function pages({ story }: Tuning): Listing[] {
  return story.map(({ title }, index) => ({
    kind: 'page',
    id: String(index),
    name: title,
    text: `Page ${index + 1} of the journal.`,
  }));
}

export const content: Content<Revenge> = {
  list(tuning, { mode }): Listing[] {
    const hasLair = mode !== 'daily';
    const pools = hasLair ? tuning.pools : dailyReach(tuning);
    const bosses = pools.heroes.filter((kind) => isBoss({ kind, side: 'hero' }, tuning));
    const others = pools.heroes.filter((kind) => !bosses.includes(kind));
    return [
      ...listings('area', pools.areas, (id) => area(id, tuning)),
      ...listings('enemy', others, (id) => hero(id, tuning)),
      ...listings('boss', bosses, (id) => hero(id, tuning)),
      ...wares(pools, tuning, hasLair),
      ...listings('boon', pools.boons, (id) => boon(id, tuning)),
      ...listings('twist', pools.twists, (id) => [capitalised(id), twistWords(tuning.twists[id])]),
      ...listings('event', pools.encounters, (id) => encounter(id, tuning)),
      ...listings('status', pools.statuses, (id) => [capitalised(id), statusMeaning(id, tuning)]),
      ...listings('skill', pools.skills, (id) => skill(id, tuning)),
      ...(hasLair ? pages(tuning) : []),
    ];
  },
};
