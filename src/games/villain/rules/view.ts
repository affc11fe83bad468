import type { Result } from '../../../core/sim/contract.ts';
import type { Tuning } from '../content/tuning.ts';
import { copyOf, isBoss, living, type Situation, statsOf, villainOf } from './battle/field.ts';
import { furyFrom } from './battle/round.ts';
import { withForecast, withOutlook } from './forecasts/cards.ts';
import { threatOf } from './forecasts/intents.ts';
import { leavingOf, unfindableIn, withUpshot } from './forecasts/road.ts';
import { withSlotsChecked } from './forecasts/slots.ts';
import { boonTrait, tally } from './kit.ts';
import { cardsOf, isSame } from './menus/battle.ts';
import { buying, selling } from './menus/lair.ts';
import { isInBattle, optionsOf, shortcutsOf, situationOf } from './menus/options.ts';
import { scoreOf } from './raid.ts';
import { row } from './scale.ts';
import type { Fighter, State } from './types.ts';
import type { Combatant, Option, View } from './view-types.ts';
import { experienceFor, levelOf, skillPoints } from './villain.ts';
import { isItem, nameOf } from './wares.ts';

function combatant({ uid, side, kind, name, hp, maxHp, statuses }: Fighter): Combatant {
  return { uid, side, kind, name, hp, maxHp, statuses: { ...statuses } };
}

function subjectOf(situation: Situation, { pending, villain, screen }: State): Option | null {
  if (!pending) return null;
  if (screen === 'target')
    return cardsOf(situation, villain).find(({ input }) => isSame(pending, input)) ?? null;
  if (screen === 'choose') return { input: { ...pending }, name: pending.id ?? '' };
  return (pending.verb === 'buy' ? buying : selling)(situation, villain, pending.id ?? '');
}

type Forecasts = Pick<
  View,
  'enemies' | 'threat' | 'leaving' | 'unfindable' | 'options' | 'shortcuts' | 'plan'
>;

function forecastsOf(state: State, situation: Situation): Forecasts {
  const { tuning, field, kit } = situation;
  const fighting = isInBattle(state);
  const { intents, fates } = threatOf(situation, state.screen === 'flee');
  const foreseen = (option: Option): Option =>
    fighting
      ? withOutlook(situation, withForecast(situation, option))
      : withUpshot(state, tuning, withSlotsChecked(state, situation, option));
  const shortcuts = shortcutsOf(situation, state);
  return {
    enemies: intents.map(({ hero, intent }) =>
      Object.assign(combatant(hero), { intent, isBoss: isBoss(hero, tuning) }),
    ),
    threat: fates,
    leaving: leavingOf(state, tuning),
    unfindable: unfindableIn(state, tuning),
    options: optionsOf(situation, state).map(foreseen),
    shortcuts: fighting ? shortcuts.map((option) => withForecast(situation, option)) : shortcuts,
    plan: fighting ? { field: copyOf(field), kit } : null,
  };
}

export function view(state: State, tuning: Tuning): View {
  const situation = situationOf(state, tuning);
  return viewWith(forecastsOf(state, situation), state, situation);
}

/** It has the bare options, and no enemy, shortcut or forecast. */
export function outline(state: State, tuning: Tuning): View {
  const situation = situationOf(state, tuning);
  const options = optionsOf(situation, state);
  const none = {
    enemies: [],
    threat: [],
    leaving: null,
    unfindable: [],
    options,
    shortcuts: [],
    plan: null,
  };
  return viewWith(none, state, situation);
}

function viewWith(forecasts: Forecasts, state: State, situation: Situation): View {
  const { villain, raid, screen, mode, summary } = state;
  const { field, tuning } = situation;
  const fighting = isInBattle(state);
  const self = villainOf(field);
  const party = (): Combatant[] => living(field, 'summon').map(combatant);
  const level = levelOf(villain, tuning);
  const encounter = raid?.encounter ? row(tuning.encounters, raid.encounter) : null;
  const { chillPercent, cursePercent, freezesAt, shatter } = tuning;
  return {
    mode,
    screen,
    gold: villain.gold,
    raidGold: field.gold,
    hp: self.hp,
    maxHp: self.maxHp,
    mana: field.mana,
    depth: raid ? field.depth : 0,
    stats: { ...statsOf(situation) },
    level,
    skillPoints: skillPoints(villain, tuning),
    experienceToLevel: experienceFor(level + 1, tuning) - villain.experience,
    raids: villain.raids,
    bestDepth: villain.bestDepth,
    area: raid && { id: raid.road.area, name: row(tuning.areas, raid.road.area).name },
    self: raid && combatant(self),
    enemies: forecasts.enemies,
    threat: forecasts.threat,
    leaving: forecasts.leaving,
    unfindable: forecasts.unfindable,
    summons: fighting ? party() : [],
    party: party(),
    round: field.round,
    furyIn: fighting ? Math.max(0, furyFrom(situation) - field.round) : 0,
    owned: Object.keys(villain.owned),
    inventory: Object.entries(villain.owned)
      .filter(([ware]) => isItem(ware))
      .map(([ware, count]) => ({ name: nameOf(ware, tuning).name, count })),
    boons: [...tally(raid?.boons ?? [])].map(([id, count]) => ({
      name: row(tuning.boons, id).name,
      count,
      trait: boonTrait(id, count, tuning),
    })),
    options: forecasts.options,
    shortcuts: forecasts.shortcuts,
    subject: subjectOf(situation, state),
    encounter: encounter && {
      name: encounter.name,
      figure: encounter.figure,
      text: encounter.text,
    },
    summary: summary && screen === 'summary' ? { ...summary, found: [...summary.found] } : null,
    keptPercent: { ...tuning.keptPercent },
    statuses: [...tuning.pools.statuses],
    statusRules: { chillPercent, cursePercent, freezesAt, shatter },
    plan: forecasts.plan,
  };
}

/** The raid in progress, or else the last. */
export function result({ raid, summary }: State): Result {
  const { score = 0, depth = 0 } = raid
    ? { score: scoreOf(raid), depth: raid.field.depth }
    : (summary ?? {});
  return { status: 'playing', score, depth };
}
