import { plainCopy } from '../../../core/base/plain.ts';
import { sample } from '../../../kit/chance.ts';
import type { PerkId } from '../content/ids.ts';
import type { Tuning } from '../content/tuning.ts';
import { routeOf } from './campaign/depth.ts';
import { campaignFloor } from './campaign/floors.ts';
import { raise } from './co-op/ghosts.ts';
import type { Floor } from './floor-types.ts';
import { generateFloor } from './floors.ts';
import { gatherAt } from './gathering.ts';
import { centreOf } from './geometry.ts';
import { heal } from './harm.ts';
import { gainPerk, PERKS_OFFERED, perksOpenTo } from './perks.ts';
import { maxHp } from './player.ts';
import { isGentle } from './settings.ts';
import type { Player, State } from './state.ts';
import type { World } from './world.ts';
import { roomOf } from './world.ts';

/** Whoever has fallen gets up at the stairs, to choose with the rest. */
export function offerPerks(world: World): void {
  const { state, tuning, dice, events } = world;
  for (const player of state.players) {
    if (player.ghost) raise(world, player, tuning.party.gift.most, null);
    player.offer = sample(
      dice,
      perksOpenTo(world, player),
      tuning.descent?.laws.perksOffered ?? PERKS_OFFERED,
    );
  }
  events.push({ kind: 'perks-offered' });
}

/** The party goes down once the last of them has chosen. */
export function takePerk(world: World, player: Player, perk: PerkId): void {
  const {
    state,
    tuning: { descent, floors },
  } = world;
  const { progress } = state;
  const rest =
    descent && progress
      ? descent.laws.stairsHeal + (routeOf(progress.route, descent).heals ?? 0)
      : floors.healOnStairs;
  player.offer = [];
  heal(world, player, gainPerk(world, player, perk) + rest);
  if (state.players.some(({ offer }) => offer.length > 0)) return;
  state.level++;
  rebuildFloor(world);
}

/** Back to the top of the floor, with what they had there and with full health. */
export function retryFloor(world: World): void {
  const { state, tuning } = world;
  Object.assign(state, plainCopy(state.checkpoint), { killedBy: null });
  for (const player of state.players) player.hp = maxHp(player, tuning);
  state.retries++;
  rebuildFloor(world);
}

export function floorFor(
  { houseSeed, level, progress }: Pick<State, 'houseSeed' | 'level' | 'progress'>,
  tuning: Tuning,
): Floor {
  const { descent } = tuning;
  return descent && progress
    ? campaignFloor(houseSeed, level, progress.route, tuning, descent)
    : generateFloor(houseSeed, level, tuning);
}

/** What a floor begins without. */
export function bareFloor(): Pick<
  State,
  | 'monsters'
  | 'arrivals'
  | 'bullets'
  | 'missiles'
  | 'webs'
  | 'fuses'
  | 'items'
  | 'pools'
  | 'gadgets'
  | 'shells'
  | 'claims'
> {
  return {
    monsters: [],
    arrivals: [],
    bullets: [],
    missiles: [],
    webs: [],
    fuses: [],
    items: [],
    pools: [],
    gadgets: [],
    shells: [],
    claims: [],
  };
}

function rebuildFloor(world: World): void {
  const { state, tuning, scratch, events } = world;
  Object.assign(state, bareFloor(), { floor: floorFor(state, tuning) });
  scratch.forgetTerrain();
  standInSpawnRoom(world);
  events.push({ kind: 'arrived', level: state.level });
}

export function standInSpawnRoom(world: World): void {
  const { state } = world;
  state.room = 0;
  state.roomTicks = 0;
  gatherAt(world, centreOf(roomOf(state)));
  if (!isGentle(state.options)) return;
  const { players, progress, score, kills } = state;
  state.checkpoint = plainCopy({ players, progress, score, kills });
}
