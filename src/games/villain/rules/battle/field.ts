import type { Dice } from '../../../../core/sim/dice.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Effect, Move, Stats, StatusId, Trigger } from '../../content/effects.ts';
import type { Summon } from '../../content/summons.ts';
import type { Tuning } from '../../content/tuning.ts';
import type { Kit } from '../kit.ts';
import { growthPercent, percentOf, row, scaled, scaledMove } from '../scale.ts';
import type { Change, Event, Field, Fighter, Who } from '../types.ts';

/** The part of a mode's table that a battle reads. */
export interface BattleRules
  extends Pick<
    Tuning,
    | 'heroes'
    | 'summons'
    | 'spells'
    | 'items'
    | 'cheapestCast'
    | 'heroHealth'
    | 'heroPower'
    | 'mostHeroes'
    | 'bossEvery'
    | 'furyFrom'
    | 'bossFuryFrom'
    | 'chillPercent'
    | 'cursePercent'
    | 'freezesAt'
    | 'shatter'
    | 'waryTurns'
  > {
  /** Whose shields are gone when their next turn comes. */
  readonly fadingShields?: readonly Fighter['side'][];
  /** One who falls to thorns strikes none of the blows that were left. */
  readonly thornsCutShort?: boolean;
  /** Ailments that do not weaken as they bite a hero. */
  readonly lasting?: readonly StatusId[];
}

/** A field with all that is needed to read it. */
export interface Ground {
  readonly field: Field;
  readonly kit: Kit;
  readonly tuning: BattleRules;
}

/** The same in a raid. */
export interface Situation extends Ground {
  readonly tuning: Tuning;
}

/** What a mode adds to the rules of battle. */
interface House {
  ploy(act: Act, effect: Effect): void;
  react(when: Trigger, subject: Fighter | undefined): void;
  /** A hero is about to move. If this is true, the move is lost. */
  falters(hero: Fighter): boolean;
  /** The fallen have just been cleared away. */
  settled(): void;
}

/** A field while something happens on it. */
export interface Fight extends Ground {
  readonly dice: Dice;
  readonly events: Event[];
  readonly house?: House;
  /** While it is set, no boss changes phase. */
  holdsPhases?: boolean;
  /** In a rehearsal, told as each hero is about to move. */
  readonly onCue?: (hero: Fighter, target: Fighter) => void;
}

/** One move while its effects land. */
export interface Act {
  readonly fight: Fight;
  readonly actor: Fighter;
  readonly target: Fighter | undefined;
  readonly changes: Change[];
  /** A trigger's blows get no might, and stir no thorns. */
  readonly isEcho: boolean;
}

export const NOBODY = -1;

export function copyOf(field: Field): Field {
  return {
    ...field,
    fighters: field.fighters.map((each) => ({ ...each, statuses: { ...each.statuses } })),
  };
}

export function who({ uid, name, side }: Fighter): Who {
  return { uid, name, side };
}

export function villainOf({ fighters }: Field): Fighter {
  return at(fighters, 0);
}

export function living({ fighters }: Field, side: Fighter['side']): Fighter[] {
  return fighters.filter((each) => each.side === side && each.hp > 0);
}

export function alliesOf({ fighters }: Field, { side }: Fighter): Fighter[] {
  return fighters.filter((each) => each.hp > 0 && (each.side === 'hero') === (side === 'hero'));
}

export function foesOf({ fighters }: Field, { side }: Fighter): Fighter[] {
  return fighters.filter((each) => each.hp > 0 && (each.side === 'hero') !== (side === 'hero'));
}

export function find({ fighters }: Field, uid: number | undefined): Fighter | undefined {
  return fighters.find((each) => each.uid === uid && each.hp > 0);
}

export function weakest(fighters: readonly Fighter[]): Fighter | undefined {
  return fighters.reduce<Fighter | undefined>(
    (low, each) => (low && low.hp <= each.hp ? low : each),
    undefined,
  );
}

/** Those that a single blow may be aimed at: whoever taunts, or else any. */
export function exposed(fighters: readonly Fighter[]): readonly Fighter[] {
  const taunting = fighters.filter(({ statuses }) => statuses.taunt);
  return taunting.length > 0 ? taunting : fighters;
}

export function isOver(field: Field): boolean {
  return villainOf(field).hp === 0 || living(field, 'hero').length === 0;
}

export function statsOf({ field, kit }: Ground): Stats {
  return field.fighters.some(({ side, hp }) => side === 'summon' && hp > 0)
    ? kit.stats
    : kit.statsAlone;
}

export function isBoss(
  { kind, side }: Pick<Fighter, 'kind' | 'side'>,
  tuning: BattleRules,
): boolean {
  return side === 'hero' && row(tuning.heroes, kind).phases !== undefined;
}

export function heroPower({ field, tuning }: Ground): number {
  return percentOf(growthPercent(tuning.heroPower, field.depth), 100 + field.heroPercent);
}

export function heroMoves({ kind, phase }: Fighter, tuning: BattleRules): readonly Move[] {
  const hero = row(tuning.heroes, kind);
  return hero.phases?.[phase - 1]?.moves ?? hero.moves;
}

/** A hero's next move as it is written, before any scaling. */
export function writtenMoveOf(hero: Fighter, tuning: Ground['tuning']): Move {
  const moves = heroMoves(hero, tuning);
  return at(moves, hero.step % moves.length);
}

export function nextMoveOf(situation: Ground, hero: Fighter): Move {
  return scaledMove(writtenMoveOf(hero, situation.tuning), heroPower(situation));
}

export function needsTarget(effects: readonly Effect[]): boolean {
  return effects.some(
    (effect) => effect.do === 'strike' || ('to' in effect && effect.to === 'target'),
  );
}

export function strikeOf(situation: Ground): Move {
  return scaledMove(situation.kit.weapon, 100 + statsOf(situation).strikePercent);
}

export function spellOf(
  situation: Ground,
  id: string,
  strength = situation.kit.percents[`spell ${id}`] ?? 100,
): Move & { mana: number } {
  const { name, mana, effects } = row(situation.tuning.spells, id);
  const { spellPercent, spellDiscount } = statsOf(situation);
  const cost = Math.max(Math.min(mana, situation.tuning.cheapestCast), mana - spellDiscount);
  return { name, mana: cost, effects: scaled(effects, percentOf(strength, 100 + spellPercent)) };
}

export function summonOf(
  { kit, tuning }: Ground,
  id: string,
  strength = kit.percents[`summon ${id}`] ?? 100,
): Summon {
  const summon = row(tuning.summons, id);
  const power = percentOf(strength, 100 + kit.stats.summonPercent);
  return {
    ...summon,
    mana: Math.max(tuning.cheapestCast, summon.mana - kit.stats.summonDiscount),
    health: percentOf(summon.health, percentOf(strength, 100 + kit.stats.summonHealthPercent)),
    moves: summon.moves.map((move) => scaledMove(move, power)),
    sacrifice: scaled(summon.sacrifice, power),
  };
}

export function hasRoom(situation: Ground, side: 'summon' | 'hero'): boolean {
  return (
    living(situation.field, side).length <
    (side === 'hero' ? situation.tuning.mostHeroes : situation.kit.stats.slots)
  );
}

/** Adds a fighter. A second of a kind is lettered, so that each has a name of its own. */
export function enter(situation: Ground, side: 'summon' | 'hero', kind: string): Fighter {
  const { field, tuning } = situation;
  const { name: plain, health } =
    side === 'hero' ? row(tuning.heroes, kind) : summonOf(situation, kind);
  const toughness = percentOf(
    growthPercent(tuning.heroHealth, field.depth),
    100 + field.heroPercent,
  );
  const hp = side === 'hero' ? percentOf(health, toughness) : health;
  const names = ['', ' B', ' C', ' D', ' E', ' F'].map((letter) => plain + letter);
  const name =
    names.find((each) => !field.fighters.some((other) => other.name === each && other.hp > 0)) ??
    plain;
  const fighter = {
    uid: field.nextUid++,
    side,
    kind,
    name,
    hp,
    maxHp: hp,
    statuses: {},
    phase: 0,
    step: 0,
    target: villainOf(field).uid,
  };
  field.fighters.push(fighter);
  return fighter;
}
