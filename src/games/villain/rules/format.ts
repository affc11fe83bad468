import * as v from 'valibot';
import type { Format } from '../../../core/sim/contract.ts';
import { DICE_WORDS, wholeNumber } from '../../../core/storage/document.ts';
import { VERDICTS } from '../content/encounters.ts';
import type { Tuning } from '../content/tuning.ts';
import { NOBODY } from './battle/field.ts';
import { shelvesOf } from './menus/lair.ts';
import { LARGEST } from './scale.ts';
import {
  BATTLE_SCREENS,
  ENDINGS,
  type Field,
  type Input,
  LAIR_SCREENS,
  MODES,
  type Origin,
  ROAD_SCREENS,
  SIDES,
  type State,
  VERBS,
  type Villain,
  WARES,
} from './types.ts';
import type { Revenge } from './view-types.ts';
import { skillPoints } from './villain.ts';
import { canHold, isInUse, isItem, priceOf, waresOf } from './wares.ts';

const AMOUNT = wholeNumber(0, LARGEST);

/** Only keys from the pool, of which a villain from an earlier edition may lack some. */
function keyedBy<Value>(
  pool: readonly string[],
  value: v.GenericSchema<Value>,
): v.GenericSchema<unknown, Partial<Record<string, Value>>> {
  return v.strictObject(Object.fromEntries(pool.map((id) => [id, v.exactOptional(value)])));
}

function isSoundVillain(villain: Villain, tuning: Tuning): boolean {
  const { owned, worn, spells, summons } = villain;
  const wears = tuning.pools.slots.every((slot) => {
    const id = worn[slot] ?? null;
    return id === null
      ? slot !== 'weapon'
      : `gear ${id}` in owned && tuning.gear[id]?.slot === slot;
  });
  const counts = Object.entries(owned).every(([ware, count]) =>
    isItem(ware) ? count >= 1 && count <= tuning.mostOfAnItem : count <= tuning.upgrade.most,
  );
  const knows =
    spells.every((id) => `spell ${id}` in owned) && summons.every((id) => `summon ${id}` in owned);
  return wears && counts && knows && skillPoints(villain, tuning) >= 0;
}

function isSoundField({ fighters, nextUid, round }: Field, tuning: Tuning): boolean {
  const fit = fighters.every(({ side, kind, uid, hp, maxHp, phase }, index) => {
    const known =
      side === 'villain' || tuning.pools[side === 'hero' ? 'heroes' : 'summons'].includes(kind);
    const phases = side === 'hero' ? (tuning.heroes[kind]?.phases?.length ?? 0) : 0;
    return (
      known &&
      (side === 'villain') === (index === 0) &&
      uid < nextUid &&
      hp <= maxHp &&
      phase <= phases
    );
  });
  const distinct = new Set(fighters.map(({ uid }) => uid)).size === fighters.length;
  return (
    fit &&
    distinct &&
    fighters.length > 0 &&
    round > 0 === fighters.some(({ side }) => side === 'hero')
  );
}

function fitsItsScreen(
  { screen, raid, pending, summary, villain }: State,
  tuning: Tuning,
): boolean {
  const isIn = (screens: readonly string[]): boolean => screens.includes(screen);
  const ware = pending?.id ?? '';
  if (
    raid === null
      ? !isIn(LAIR_SCREENS)
      : !isIn(raid.field.round > 0 ? BATTLE_SCREENS : ROAD_SCREENS)
  )
    return false;
  if (screen === 'confirm' && pending?.verb === 'sell')
    return ware in villain.owned && !isInUse(villain, ware);
  if (screen === 'confirm') {
    const isStocked = pending?.verb === 'buy' && villain.stock.includes(ware);
    return isStocked && canHold(villain, ware, tuning) && priceOf(ware, tuning) <= villain.gold;
  }
  if (screen === 'choose') return shelvesOf(tuning).includes(ware);
  if (screen === 'boon' || screen === 'road')
    return raid?.roads.length === 2 && (screen === 'road' || raid.offers.length > 0) && !pending;
  if (screen === 'event') return Boolean(raid?.encounter) && !pending;
  return (screen === 'target') === (pending !== null) && (screen !== 'summary' || summary !== null);
}

function villainSchema(tuning: Tuning): v.GenericSchema<unknown, Villain> {
  const ware = v.picklist(WARES.flatMap((kind) => waresOf(kind, tuning)));
  const { pools } = tuning;
  const villain = v.strictObject({
    gold: AMOUNT,
    experience: AMOUNT,
    skills: keyedBy(pools.skills, AMOUNT),
    owned: v.record(v.pipe(v.string(), ware, v.string()), AMOUNT),
    worn: keyedBy(pools.slots, v.nullable(v.picklist(pools.gear))),
    spells: v.pipe(v.array(v.picklist(pools.spells)), v.maxLength(tuning.mostSpells)),
    summons: v.pipe(v.array(v.picklist(pools.summons)), v.maxLength(tuning.mostSummonKinds)),
    stock: v.array(ware),
    pages: wholeNumber(0, tuning.story.length),
    verdicts: v.record(v.picklist(pools.encounters), v.picklist(VERDICTS)),
    raids: AMOUNT,
    bestDepth: AMOUNT,
  });
  return v.pipe(
    villain,
    v.check((each) => isSoundVillain(each, tuning), 'its villain could never be'),
  );
}

function originSchema(tuning: Tuning): v.GenericSchema<unknown, Origin> {
  return v.strictObject({ villain: villainSchema(tuning), dice: DICE_WORDS });
}

function stateSchema(tuning: Tuning): v.GenericSchema<unknown, State> {
  const { pools } = tuning;
  const road = v.strictObject({
    area: v.picklist(pools.areas),
    twist: v.nullable(v.picklist(pools.twists)),
    heroes: v.pipe(
      v.array(v.picklist(pools.heroes)),
      v.minLength(1),
      v.maxLength(tuning.mostHeroes),
    ),
  });
  const fighter = v.strictObject({
    uid: AMOUNT,
    side: v.picklist(SIDES),
    kind: v.string(),
    name: v.pipe(v.string(), v.maxLength(40)),
    hp: wholeNumber(1, LARGEST),
    maxHp: wholeNumber(1, LARGEST),
    statuses: v.record(v.picklist(pools.statuses), wholeNumber(1, LARGEST)),
    phase: AMOUNT,
    step: AMOUNT,
    target: wholeNumber(NOBODY),
  });
  const field = v.strictObject({
    fighters: v.pipe(v.array(fighter), v.maxLength(1 + tuning.mostSlots + tuning.mostHeroes)),
    mana: AMOUNT,
    gold: AMOUNT,
    depth: wholeNumber(1, LARGEST),
    heroPercent: wholeNumber(0, 1000),
    round: AMOUNT,
    nextUid: AMOUNT,
    focus: wholeNumber(NOBODY),
  });
  const raid = v.strictObject({
    field: v.pipe(
      field,
      v.check((each) => isSoundField(each, tuning), 'its battle could never be'),
    ),
    road,
    boons: v.array(v.picklist(pools.boons)),
    offers: v.array(v.picklist(pools.boons)),
    roads: v.array(road),
    encounter: v.nullable(v.picklist(pools.encounters)),
    met: v.pipe(v.array(v.picklist(pools.encounters)), v.maxLength(pools.encounters.length)),
    victories: AMOUNT,
    kills: AMOUNT,
    experience: AMOUNT,
    found: v.array(v.string()),
  });
  const summary = v.strictObject({
    ending: v.picklist(ENDINGS),
    depth: AMOUNT,
    kills: AMOUNT,
    gold: AMOUNT,
    kept: AMOUNT,
    experience: AMOUNT,
    found: v.array(v.string()),
    score: AMOUNT,
    isBest: v.boolean(),
  });
  return v.pipe(
    v.strictObject({
      mode: v.picklist([...MODES, 'copy']),
      villain: villainSchema(tuning),
      raid: v.nullable(raid),
      outing: v.nullable(
        v.strictObject({ origin: originSchema(tuning), steps: AMOUNT, stepsSince: AMOUNT }),
      ),
      summary: v.nullable(summary),
      screen: v.picklist([...LAIR_SCREENS, ...BATTLE_SCREENS, ...ROAD_SCREENS]),
      pending: v.nullable(
        v.strictObject({ verb: v.picklist(VERBS), id: v.exactOptional(v.string()) }),
      ),
    }),
    v.check((state) => fitsItsScreen(state, tuning), 'its screen does not fit the rest'),
  );
}

function readInput(text: string): Input | undefined {
  const [, word, id, target] = /^(\w+)(?: ([\w ]*\w))?(?: @(\d+))?$/.exec(text) ?? [];
  const verb = VERBS.find((each) => each === word);
  return (
    verb && {
      verb,
      ...(id !== undefined && { id }),
      ...(target !== undefined && { target: Number(target) }),
    }
  );
}

export const format: Format<Revenge> = {
  options: (tuning) =>
    v.variant('mode', [
      v.strictObject({ mode: v.picklist(MODES) }),
      v.strictObject({ mode: v.literal('copy'), origin: originSchema(tuning) }),
    ]),
  state: stateSchema,
  writeInput: ({ verb, id, target }) =>
    [verb, id, target === undefined ? undefined : `@${target}`].filter(Boolean).join(' '),
  readInput,
  facts: ({ villain, raid }) => [
    villain.gold,
    villain.experience,
    raid?.field.mana ?? 0,
    ...(raid?.field.fighters.map(({ hp }) => hp) ?? []),
  ],
  stepsPerCheck: 1,
};
