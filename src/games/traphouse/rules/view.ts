import type { Result } from '../../../core/sim/contract.ts';
import { at, keysOf } from '../../../kit/lookup.ts';
import { remembering } from '../../../kit/memo.ts';
import type { PerkId } from '../content/ids.ts';
import { effectOf } from '../content/perks.ts';
import type { Tuning } from '../content/tuning.ts';
import { isGuarding } from './campaign/defences.ts';
import { offersIn } from './campaign/offers.ts';
import { campaignView, elementsView, phaseOfClaim } from './campaign/view.ts';
import type { Room, RoomKind } from './floor-types.ts';
import { tileCentre } from './geometry.ts';
import { DOWN_TICKS, isWarded } from './harm.ts';
import { clipSize, gunInHand, maxHp } from './player.ts';
import { promptOf } from './prompts.ts';
import { leverOf } from './range.ts';
import { gatesOf } from './scratch.ts';
import { isGentle } from './settings.ts';
import type { Monster, Player, State } from './state.ts';
import { threatsOf } from './threats.ts';
import { isArmed, trapPhase, trapsIn } from './trap-timing.ts';
import type { Usable } from './usables.ts';
import { hasStairs, usable, usables } from './usables.ts';
import type { MonsterView, PerkView, PlayerView, RoomView, View } from './view-types.ts';
import { facingOf, roomOf } from './world.ts';

const CHEST_ROOMS: readonly RoomKind[] = ['treasure', 'vault', 'cursed', 'secret'];

export function view(state: State, tuning: Tuning): View {
  const { floor } = state;
  const { looks } = tuning.pools;
  const things = usables(state, tuning);
  const players = state.players.map((player) => playerView(state, player, things, tuning));
  const first = at(players, 0);
  const { pools, gadgets, shells } = elementsView(state, tuning);
  const known = knownRooms(state);
  const monsters = state.monsters.map((monster) => monsterView(state, monster, tuning));
  return {
    mode: state.options.mode,
    tick: state.tick,
    level: state.level,
    look: at(
      looks,
      Math.floor((state.level - 1) / (tuning.descent?.floorsAWing ?? 1)) % looks.length,
    ),
    score: state.score,
    kills: state.kills,
    retries: state.retries,
    player: first,
    players,
    monsters: monsters.filter(({ stance }) => stance !== 'rising'),
    marks: monsters.filter(({ stance }) => stance === 'rising'),
    bullets: state.bullets.map(({ id, x, y, vx, vy, weapon, hunter }) => ({
      id,
      x,
      y,
      vx,
      vy,
      weapon,
      hunter,
    })),
    missiles: state.missiles.map(({ id, x, y, vx, vy, kind }) => ({ id, x, y, vx, vy, kind })),
    webs: state.webs.map(({ x, y, ticks }) => ({ x, y, ticks, radius: tuning.web.radius })),
    fuses: state.fuses.map(({ col, row }) => ({
      ...tileCentre(col, row),
      radius: tuning.traps.barrel.radius,
    })),
    items: state.items.map(({ id, x, y, loot, hunter = null }) => ({ id, x, y, loot, hunter })),
    rooms: known.map((id) => roomView(at(floor.rooms, id), id)),
    corridors: floor.corridors
      .filter(({ rooms, isHidden }) => !isHidden && rooms.some((id) => known.includes(id)))
      .map(({ col, row, cols, rows }) => ({ col, row, cols, rows })),
    room: state.room,
    gates: gatesOf(state),
    traps: (isArmed(state) ? trapsIn(roomOf(state)) : []).map((trap, index) => {
      const { kind, col, row, facing } = trap;
      const claim = state.claims[index];
      const phase = claim ? phaseOfClaim(claim, tuning) : trapPhase(trap, state.roomTicks, tuning);
      return { kind, col, row, facing, phase, hunter: claim?.hunter ?? null };
    }),
    lever: leverOf(state),
    prompt: first.prompt,
    perks: first.perksOffered,
    killedBy: state.killedBy,
    pools,
    gadgets,
    shells,
    campaign: campaignView(state, known, first.offers, tuning),
  };
}

/** The view as one hunter of a party would have it if he were the first. */
export function viewFrom(whole: View, seat: number): View {
  if (seat === whole.player.seat) return whole;
  const player = at(whole.players, seat);
  const campaign = whole.campaign && { ...whole.campaign, offers: player.offers };
  return { ...whole, player, prompt: player.prompt, perks: player.perksOffered, campaign };
}

export function isGentleIn({ mode, campaign }: View): boolean {
  return isGentle({ mode, assist: campaign?.assist });
}

/** What `isChoosingPerks` says of the state. */
export function isChoosingPerksIn({ players }: View): boolean {
  return players.some(({ perksOffered }) => perksOffered.length > 0);
}

export function result({ killedBy, progress, score, level }: State): Result {
  return { status: killedBy ? 'lost' : progress?.isWon ? 'won' : 'playing', score, depth: level };
}

/** A room can be seen into from the next one. They are in order. */
function knownRooms({ floor: { rooms, corridors } }: State): number[] {
  const isKnown = rooms.map((_, id) => id === 0);
  for (const {
    rooms: [one, other],
    isHidden,
  } of corridors) {
    if (!isHidden && (at(rooms, one).visited || at(rooms, other).visited))
      isKnown[one] = isKnown[other] = true;
  }
  return rooms.map((_, id) => id).filter((id) => isKnown[id]);
}

function roomView(room: Room, id: number): RoomView {
  const { col, row, cols, rows, kind, visited } = room;
  const clear = room.phase === 'clear';
  const chest = room.chest ? 'shut' : 'open';
  const stairs = clear ? 'open' : 'shut';
  return {
    id,
    col,
    row,
    cols,
    rows,
    kind,
    visited,
    clear,
    tiles: [...room.tiles],
    chest: CHEST_ROOMS.includes(kind) ? chest : null,
    stirs: room.chest !== null && room.waves.length > 0,
    stairs: hasStairs(room) ? stairs : null,
  };
}

const wordsOf = remembering(effectOf);

function perkView(id: PerkId, { perks }: Tuning): PerkView {
  return { id, name: perks[id].name, effect: wordsOf(perks[id]) };
}

function playerView(
  state: State,
  player: Player,
  things: readonly Usable[],
  tuning: Tuning,
): PlayerView {
  const { ghost } = player;
  const haunting = tuning.party.ghost;
  const thing = usable(state, player, tuning, things);
  const gun = gunInHand(player);
  const blade = tuning.blades[player.blade];
  const through = (left: number, whole: number): number | null =>
    left > 0 ? 1 - left / whole : null;
  return {
    seat: player.seat,
    character: player.character,
    belt: player.belt.map(({ id, ticks }) => ({
      id,
      ready: 1 - ticks / tuning.gadgets[id].rechargeTicks,
    })),
    skill:
      player.character &&
      1 - player.skillTicks / tuning.characters[player.character].skill.restTicks,
    draw: player.drawTicks / (tuning.guns[gun.id].quirk?.drawTicks ?? 1),
    x: player.x,
    y: player.y,
    vx: player.vx,
    vy: player.vy,
    aim: player.aim / 10,
    spread: player.spread / 10,
    hp: player.hp,
    maxHp: maxHp(player, tuning),
    stamina: Math.round(player.stamina),
    maxStamina: tuning.stamina.most,
    sprinting: player.sprinting,
    dodge: through(player.dodgeTicks, tuning.dodge.ticks),
    reload: through(player.reloadTicks, tuning.guns[gun.id].reloadTicks),
    weapon: player.bladeInHand ? player.blade : gun.id,
    clip: gun.clip,
    reserve: gun.reserve,
    guns: player.guns.map(({ id, clip, reserve }) => {
      const { name, rarity } = tuning.guns[id];
      return { id, name, rarity, clip, clipSize: clipSize(id, player, tuning), reserve };
    }),
    gunSlot: player.gunSlot,
    blade: { id: player.blade, name: blade.name, rarity: blade.rarity, reach: blade.reach },
    potions: [...player.potions],
    potionSlot: player.potionSlot,
    effects: tuning.pools.potions
      .map((potion) => ({ potion, ticks: player.effects[potion] ?? 0 }))
      .filter(({ ticks }) => ticks > 0),
    perks: keysOf(player.perks)
      .sort()
      .map((id) => Object.assign(perkView(id, tuning), { count: player.perks[id] ?? 0 })),
    ghost: ghost
      ? {
          ready: 1 - ghost.ticks / haunting.ticks,
          wail: 1 - ghost.restTicks / haunting.wail.restTicks,
        }
      : null,
    tally: player.tally ? { ...player.tally } : null,
    prompt: thing ? promptOf(state, player, thing, tuning) : null,
    perksOffered: player.offer.map((id) => perkView(id, tuning)),
    offers: (ghost ? [] : offersIn(state, tuning, things)).map((offer) =>
      promptOf(state, player, offer, tuning),
    ),
  };
}

function stanceTicks({ stance, attack }: Monster, tuning: Tuning): number | undefined {
  if (stance === 'rising') return tuning.arrival.markTicks;
  if (stance === 'down') return DOWN_TICKS;
  if (!attack) return undefined;
  const { windUpTicks, recoverTicks, leap } = tuning.attacks[attack];
  if (stance === 'leaping') return leap?.ticks;
  return stance === 'winding' ? windUpTicks : recoverTicks;
}

function monsterView(state: State, monster: Monster, tuning: Tuning): MonsterView {
  const { id, kind, x, y, stance, attack } = monster;
  const breed = tuning.breeds[kind];
  const ticks = stanceTicks(monster, tuning);
  return {
    id,
    kind,
    x,
    y,
    stance,
    attack,
    radius: breed.radius,
    progress: ticks ? 1 - monster.timer / ticks : 0,
    facesWest: monster.reachX < 0,
    warded: breed.phases !== undefined && isWarded(state, monster),
    minion: monster.master !== null,
    threats: threatsOf(monster, tuning),
    ailments: keysOf(monster.ailments),
    champion: monster.isChampion,
    guard: isGuarding(monster, tuning) ? facingOf(monster) : null,
  };
}
