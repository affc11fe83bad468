import type { Dice } from '../../../core/sim/dice.ts';
import { sample, weighted } from '../../../kit/chance.ts';
import { at } from '../../../kit/lookup.ts';
import type { Effect } from '../content/effects.ts';
import type { Tuning } from '../content/tuning.ts';
import { apply } from './battle/apply.ts';
import { living, NOBODY, villainOf } from './battle/field.ts';
import { trigger } from './battle/moves.ts';
import { beginBattle, partingShots, playRound } from './battle/round.ts';
import { type Kit, kitOf } from './kit.ts';
import { fightOf, findPage, findWare, openBoons, type Venture, withSpoils } from './loot.ts';
import { capped, isBossLevel, row } from './scale.ts';
import type { Change, Event, Field, Input, Raid, Road, State, Summary } from './types.ts';
import { lose, restock } from './wares.ts';

export function newField({ stats: { health, mana } }: Kit): Field {
  const self = {
    uid: 0,
    side: 'villain',
    kind: 'villain',
    name: 'You',
    hp: health,
    maxHp: health,
  } as const;
  const fighters = [{ ...self, statuses: {}, phase: 0, step: 0, target: NOBODY }];
  return { fighters, mana, gold: 0, depth: 1, heroPercent: 0, round: 0, nextUid: 1, focus: NOBODY };
}

function heroesFor(area: string, depth: number, dice: Dice, tuning: Tuning): string[] {
  const { heroes, boss } = row(tuning.areas, area);
  const most = 2 + tuning.crowdsFrom.filter((from) => depth >= from).length;
  if (isBossLevel(depth, tuning)) return [boss, ...sample(dice, heroes, most - 2)];
  const count = Math.max(2, most - (dice.chance(0.35) ? 1 : 0));
  // From a deck of two each, so that there are pairs but never a wall of healers.
  return sample(dice, depth === 1 ? heroes : [...heroes, ...heroes], count);
}

function roadsTo(depth: number, dice: Dice, tuning: Tuning): Road[] {
  let twists = tuning.pools.twists.map((twist) => ({
    twist,
    weight: tuning.twists[twist].weight,
  }));
  return sample(dice, tuning.pools.areas, 2).map((area) => {
    const { twist } = weighted(dice, twists);
    twists = twists.filter((each) => each.twist !== twist);
    return { area, twist, heroes: heroesFor(area, depth, dice, tuning) };
  });
}

/** Effects that come from the road, and from no fighter. */
function befall(venture: Venture, name: string, effects: readonly Effect[]): Event[] {
  const fight = fightOf(venture);
  const changes: Change[] = [];
  const act = { fight, actor: villainOf(fight.field), target: undefined, changes, isEcho: false };
  for (const effect of effects) apply(act, effect);
  if (changes.length > 0) fight.events.push({ kind: 'move', by: null, name, changes });
  return withSpoils(venture, fight);
}

function battle(venture: Venture): Event[] {
  const { state, raid, tuning } = venture;
  const { depth } = raid.field;
  const fight = fightOf(venture);
  state.screen = 'battle';
  raid.encounter = null;
  beginBattle(fight, raid.road.heroes);
  const heroes = raid.road.heroes.map((kind) => row(tuning.heroes, kind).name);
  const area = row(tuning.areas, raid.road.area).name;
  return [
    { kind: 'battle', depth, area, heroes, isBoss: isBossLevel(depth, tuning) },
    ...withSpoils(venture, fight),
  ];
}

export function beginRaid(state: State, dice: Dice, tuning: Tuning): Event[] {
  const area = dice.pick(tuning.pools.areas);
  const raid: Raid = {
    field: newField(kitOf(state.villain, [], tuning)),
    road: { area, twist: null, heroes: heroesFor(area, 1, dice, tuning) },
    boons: [],
    offers: [],
    roads: [],
    encounter: null,
    met: [],
    victories: 0,
    kills: 0,
    experience: 0,
    found: [],
  };
  state.raid = raid;
  return battle({ state, raid, dice, tuning });
}

export function scoreOf({ victories, kills }: Raid): number {
  return 100 * victories + 10 * kills;
}

export function endRaid(venture: Venture, ending: Summary['ending']): Event[] {
  const { state, raid, dice, tuning } = venture;
  const { villain } = state;
  const { depth, gold } = raid.field;
  const keptPercent = tuning.keptPercent[ending];
  const kept = state.mode === 'daily' ? 0 : Math.floor((gold * keptPercent) / 100);
  const { kills, experience, found } = raid;
  const isBest = villain.raids > 0 && depth > villain.bestDepth;
  state.summary = {
    ending,
    depth,
    kills,
    gold,
    kept,
    experience,
    found,
    score: scoreOf(raid),
    isBest,
  };
  villain.gold = capped(villain.gold + kept);
  villain.raids++;
  villain.bestDepth = Math.max(villain.bestDepth, depth);
  if (!venture.isRehearsal) restock(villain, dice, tuning);
  state.raid = null;
  state.screen = 'summary';
  return [
    { kind: 'ended', summary: { ...state.summary, found: [...found] }, keptPercent },
    ...(raid.victories > 0 ? findPage(venture) : []),
  ];
}

/** One boon for the build that is furthest along, so that a build can be counted on, and two others. */
function boonsOnOffer(venture: Venture): string[] {
  const { raid, dice, tuning } = venture;
  const pathOf = (id: string): string => row(tuning.boons, id).path;
  const leaning = raid.boons.map(pathOf).filter((path) => path !== 'any');
  const count = (path: string): number => leaning.filter((each) => each === path).length;
  const paths = sample(dice, [...tuning.pools.paths, ...(leaning.length > 0 ? ['any'] : [])]);
  const open = openBoons(venture);
  return paths
    .sort((a, b) => count(b) - count(a))
    .filter((_, index) => index === 0 || paths.length === 3 || index !== 1 + (raid.victories % 3))
    .map((path) => dice.pick(open.filter((id) => pathOf(id) === path)));
}

function win(venture: Venture): Event[] {
  const { state, raid, dice, tuning } = venture;
  const { field, road } = raid;
  for (const fighter of field.fighters) fighter.statuses = {};
  raid.victories++;
  const fight = fightOf(venture);
  trigger(fight, 'victory');
  const wasBoss = isBossLevel(field.depth, tuning);
  const events = [
    ...withSpoils(venture, fight),
    ...befall(venture, 'A breather', [
      ...tuning.afterVictory,
      ...(wasBoss ? tuning.afterBoss : []),
    ]),
    ...(road.twist && tuning.twists[road.twist].prize ? findWare(venture, 'gear') : []),
  ];
  field.round = 0;
  raid.offers = boonsOnOffer(venture);
  raid.roads = roadsTo(field.depth + 1, dice, tuning);
  state.screen = 'boon';
  return [{ kind: 'victory' }, ...events];
}

/** If the villain and the last hero fall together, the villain has fallen. */
export function fightRound(venture: Venture, input: Input): Event[] {
  const { state, raid } = venture;
  const fight = fightOf(venture);
  if (input.verb === 'use') lose(state.villain, `item ${input.id}`);
  playRound(fight, input);
  const events = withSpoils(venture, fight);
  state.screen = 'battle';
  if (villainOf(raid.field).hp === 0) return [...events, ...endRaid(venture, 'fell')];
  return living(raid.field, 'hero').length === 0 ? [...events, ...win(venture)] : events;
}

export function flee(venture: Venture): Event[] {
  const fight = fightOf(venture);
  partingShots(fight);
  return [
    ...withSpoils(venture, fight),
    ...endRaid(venture, villainOf(fight.field).hp > 0 ? 'fled' : 'fell'),
  ];
}

/** What a road with no event does before its battle. */
export function walk(venture: Venture, { twist }: Road): Event[] {
  return befall(venture, 'On the road', (twist && venture.tuning.twists[twist].effects) ?? []);
}

export function travel(venture: Venture, index: number): Event[] {
  const { state, raid, dice, tuning } = venture;
  const road = at(raid.roads, index);
  const twist = road.twist ? tuning.twists[road.twist] : undefined;
  raid.road = road;
  raid.roads = [];
  raid.field.depth++;
  raid.field.heroPercent = twist?.heroPercent ?? 0;
  if (!twist?.encounter) return [...walk(venture, road), ...battle(venture)];
  const all = tuning.pools.encounters;
  if (raid.met.length === all.length) raid.met = [];
  const id = dice.pick(all.filter((each) => !raid.met.includes(each)));
  raid.met.push(id);
  raid.encounter = id;
  state.screen = 'event';
  const verdict = state.villain.verdicts[id];
  const { name, recalls } = row(tuning.encounters, id);
  const recalled = verdict && recalls?.[verdict];
  return recalled
    ? [{ kind: 'told', text: recalled.text }, ...befall(venture, name, recalled.effects)]
    : [];
}

/** What an answer does before the battle. */
export function reply(venture: Venture, index: number): Event[] {
  const { state, raid, tuning } = venture;
  const id = raid.encounter ?? '';
  const { name, answers } = row(tuning.encounters, id);
  const { cost = 0, effects, text, verdict } = at(answers, index);
  if (verdict) state.villain.verdicts[id] = verdict;
  const paid: Effect = { do: 'gold', amount: -cost };
  return [{ kind: 'told', text }, ...befall(venture, name, [paid, ...effects])];
}

export function answer(venture: Venture, index: number): Event[] {
  return [...reply(venture, index), ...battle(venture)];
}
