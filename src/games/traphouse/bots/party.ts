// Bots in company: one leads, unless a person does, and the rest keep up and look after the fallen.

import type { Bot } from '../../../core/sim/bot.ts';
import { at } from '../../../kit/lookup.ts';
import type { Point } from '../rules/geometry.ts';
import { distance, tileCentre, wrapAngle } from '../rules/geometry.ts';
import type { Input, Intent } from '../rules/input.ts';
import { BUTTONS, FULL_TILT, IDLE, tickOf } from '../rules/input.ts';
import { nearestOf } from '../rules/party.ts';
import type { Traphouse } from '../rules/types.ts';
import { isChoosingPerksIn, isGentleIn, viewFrom } from '../rules/view.ts';
import type { PlayerView, View } from '../rules/view-types.ts';
import { Charts } from './map.ts';

/** What a party asks of one of its bots just now. A bot alone has none. */
export interface Duty {
  /** It opens no door, chest or stair, and takes only its own share. */
  readonly follows: boolean;
  /** It may buy with the party's coins. */
  readonly spends: boolean;
  /** Where it should be getting to. */
  readonly rally: Point | undefined;
  /** A fallen person is waiting there, which is worth a blow or two. */
  readonly isUrgent: boolean;
}

/** Plays one hunter, who is the `player` of the view that it is given. */
export interface HunterBot {
  play(view: View, duty?: Duty): Intent;
  /** It has something to pick up here, so a leading bot should wait. */
  readonly isBusy?: boolean;
}

/** How far it lets the one whom it follows get, at peace and in a fight. Each seat hangs back more. */
const HEEL = { peace: 50, eachSeat: 26, fight: 330 };
/** In a fight it revives another bot only with this much health of its own. */
const HEALTH_TO_SPARE = 50;
/** The room that it leaves a friend in a fight. */
const BERTH = 70;
const WAIL_REACH = 90;
const NEAR_ENOUGH = 26;

/** A seat that a bot plays. `isPerson` tells which of the others are people. */
export class Partner {
  private readonly bot: HunterBot;
  private readonly isPerson: (seat: number) => boolean;
  private readonly charts = new Charts();

  constructor(bot: HunterBot, isPerson: (seat: number) => boolean = () => false) {
    this.bot = bot;
    this.isPerson = isPerson;
  }

  get isBusy(): boolean {
    return this.bot.isBusy === true;
  }

  /** `waits` keeps a leader from going on without a friend. */
  next(view: View, waits = false): Intent {
    const { player, players, prompt, gates } = view;
    if (isChoosingPerksIn(view)) return view.perks.length > 0 ? this.bot.play(view) : IDLE;
    if (player.ghost) return this.haunt(view);
    const isFight = gates.length > 0;
    const people = players.filter(({ seat }) => this.isPerson(seat));
    const leader = nearestOf(people, player) ?? players.find(({ ghost }) => !ghost) ?? player;
    const fallen = nearestOf(
      players.filter((other) => this.wouldRevive(view, player, other)),
      player,
    );
    const heel = isFight ? HEEL.fight : HEEL.peace + HEEL.eachSeat * player.seat;
    // It leaves a gauntlet to whoever leads, and waits by the door.
    const keepsUp = isFight ? people.length > 0 : view.traps.length === 0;
    const lags = keepsUp && distance(player, leader) > heel;
    const intent = this.bot.play(view, {
      follows: leader !== player || waits || fallen !== undefined,
      spends: people.length === 0,
      rally: fallen ?? (lags ? leader : undefined),
      isUrgent: fallen !== undefined && this.isPerson(fallen.seat),
    });
    if (prompt?.kind !== 'friend') return intent;
    const revives = fallen !== undefined && !prompt.denial;
    return { ...intent, buttons: (intent.buttons & ~BUTTONS.use) | (revives ? BUTTONS.use : 0) };
  }

  /** A person is not left to watch, if that can be helped. */
  private wouldRevive(view: View, giver: PlayerView, fallen: PlayerView): boolean {
    const isFree = isGentleIn(view);
    const isForPerson = this.isPerson(giver.seat) || this.isPerson(fallen.seat);
    const least = isForPerson ? HEALTH_TO_SPARE / 2 : HEALTH_TO_SPARE;
    return fallen.ghost?.ready === 1 && (isFree || view.gates.length === 0 || giver.hp >= least);
  }

  /** It goes to a friend who can get it up, and until then to the monsters, by a trap if any is. */
  private haunt(view: View): Intent {
    const { player, players, monsters, traps } = view;
    const living = players.filter(({ ghost }) => !ghost);
    const able = living.filter((friend) => this.wouldRevive(view, friend, player));
    const trapped = monsters.filter((monster) =>
      traps.some(({ col, row }) => distance(tileCentre(col, row), monster) < WAIL_REACH / 2),
    );
    const goal =
      nearestOf(able, player) ??
      nearestOf(trapped, player) ??
      nearestOf(monsters, nearestOf(living, player) ?? player);
    const isFar = goal && distance(goal, player) > NEAR_ENOUGH;
    const way = isFar ? this.charts.of(view).flow.direction(player, [goal]) : { x: 0, y: 0 };
    const wails = monsters.some((monster) => distance(monster, player) < WAIL_REACH);
    return { ...walking(way, player), buttons: wails ? BUTTONS.fire : 0 };
  }
}

/** From 0 to 1: how far a place is on top of a friend, whose blows would then be his too. */
export function crowding(place: Point, { player, players, gates }: View): number {
  let most = 0;
  for (const other of gates.length > 0 ? players : [])
    if (other.seat !== player.seat && !other.ghost)
      most = Math.max(most, 1 - distance(place, other) / BERTH);
  return most;
}

export function walking({ x, y }: Point, { aim }: PlayerView): Intent {
  return {
    ...IDLE,
    moveX: Math.round(x * FULL_TILT) | 0,
    moveY: Math.round(y * FULL_TILT) | 0,
    aim: wrapAngle(aim * 10),
  };
}

/** A bot in every seat. */
export function partyOf(hire: (seat: number) => HunterBot): Bot<Traphouse> {
  const first = hire(0);
  let partners: Partner[] | undefined;
  return {
    next(view): Input {
      if (view.players.length === 1) return first.play(view);
      partners ??= view.players.map(({ seat }) => new Partner(seat === 0 ? first : hire(seat)));
      const seated = partners;
      const leader = view.players.findIndex(({ ghost }) => !ghost);
      const isAnyBusy = view.players.some(
        ({ seat, ghost }) => !ghost && seat !== leader && at(seated, seat).isBusy,
      );
      return tickOf(seated.map((partner, seat) => partner.next(viewFrom(view, seat), isAnyBusy)));
    },
  };
}
