// How perks and the house answer what has happened.

import { keysOf } from '../../../../kit/lookup.ts';
import type { Descent } from '../../content/campaign/descent.ts';
import type { Trigger } from '../../content/effects.ts';
import type { PerkId } from '../../content/ids.ts';
import { perSecond, seconds } from '../../content/units.ts';
import { addMonster } from '../arrivals.ts';
import { enact } from '../effects.ts';
import { FULL_TURN, heading } from '../geometry.ts';
import { push } from '../harm.ts';
import { drop, scatter } from '../loot.ts';
import { loose } from '../missiles.ts';
import { bonus } from '../player.ts';
import type { Monster, Player, Progress } from '../state.ts';
import type { Happening, World } from '../world.ts';
import { notice, report } from '../world.ts';
import { drawPrizes } from './finds.ts';
import { pour } from './pools.ts';

const PARTING_SHOT = { missile: 'orb', damage: 8, speed: perSecond(130) } as const;
/** Those that a monster splits into take this long to gather themselves. */
const SPLIT_TICKS = seconds(0.5);
const SPLIT_PUSH = 2;

export function setOff(
  world: World,
  id: PerkId,
  { only, restTicks, effects }: Trigger,
  happening: Happening,
): void {
  const { hunter, target } = happening;
  if (hunter.hp === 0 || hunter.perkRests[id] || (only && !target?.ailments[only])) return;
  if (restTicks) hunter.perkRests[id] = restTicks;
  enact(world, effects, { ...happening, by: 'perk' });
}

/** What another monster has called sets off none, or a caller could be farmed. */
export function answerWithTwists(world: World, happening: Happening): void {
  const triggers = world.tuning.descent?.rules.triggers;
  if (!triggers || happening.target?.isCalled) return;
  for (const { when, effects } of triggers)
    if (when === happening.when) enact(world, effects, { ...happening, by: 'perk' });
}

export function passTime({ state: { players, progress } }: World): void {
  for (const { perkRests } of players) {
    for (const id of keysOf(perkRests)) perkRests[id] = Math.max(0, (perkRests[id] ?? 0) - 1);
  }
  if (progress && progress.comboTicks > 0 && --progress.comboTicks === 0) progress.combo = 0;
}

export function addToCombo(world: World, { hunter, x, y }: Happening): void {
  const {
    state: { progress },
    tuning,
  } = world;
  if (!progress || !tuning.descent) return;
  const { ticks, mostCoins } = tuning.descent.combo;
  const count = ++progress.combo;
  const coins = Math.min(count, mostCoins) + bonus(hunter, 'comboCoins', tuning);
  progress.comboTicks = ticks;
  progress.coins += coins;
  report(world, hunter, { kind: 'combo', count, coins, x, y });
  if (count > 1) notice(world, 'combo', hunter);
}

function leaveSpoils(
  world: World,
  monster: Monster,
  hunter: Player,
  descent: Descent,
  progress: Progress,
): void {
  const { state, tuning, dice } = world;
  const { carriesTreasure, phases } = tuning.breeds[monster.kind];
  const count = descent.laws.partingShots;
  if (carriesTreasure) scatter(world, drawPrizes(world, hunter, ['weapon', 'heart']), monster);
  if (dice.chance(descent.heart.chance)) drop(world, 'heart', monster);
  if (monster.isChampion) progress.coins += descent.champion.coins;
  if (monster.isChampion && count > 0)
    loose(world, monster, { ...PARTING_SHOT, count, gap: FULL_TURN / count });
  if (!phases) return;
  // What it called goes with it.
  state.arrivals.length = 0;
  for (const other of state.monsters) other.hp = 0;
}

/** What comes of a monster's death. */
export function mourn(world: World, happening: Happening): void {
  const { state, tuning } = world;
  const { target: monster, hunter, by } = happening;
  if (!monster) return;
  const { splitsInto = [], dying = [] } = tuning.breeds[monster.kind];
  if (tuning.descent && state.progress && !monster.isCalled)
    leaveSpoils(world, monster, hunter, tuning.descent, state.progress);
  if (by === 'pit') return;
  const ashRadius = tuning.descent?.rules.ashRadius;
  if (ashRadius) pour(world, monster, 'fire', ashRadius, hunter.seat, monster.kind);
  enact(world, dying, { ...happening, by: 'slam', isTrap: true });
  splitsInto.forEach((kind, index) => {
    const piece = addMonster(world, kind, monster, 'recovering');
    piece.timer = SPLIT_TICKS;
    push(world, piece, heading((index * FULL_TURN) / splitsInto.length), SPLIT_PUSH);
  });
}
