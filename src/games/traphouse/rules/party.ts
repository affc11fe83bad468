import { at } from '../../../kit/lookup.ts';
import type { Odds } from '../content/party.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Point } from './geometry.ts';
import { distance } from './geometry.ts';
import { factor } from './player.ts';
import type { Player, State } from './state.ts';

/** Those who are still up. Once all have fallen it is all of them, so monsters have somewhere to go. */
export function hunted({ players }: State): readonly Player[] {
  if (players.length === 1) return players;
  const living = players.filter(({ hp }) => hp > 0);
  return living.length > 0 ? living : players;
}

export function nearestOf<Body extends Point>(
  bodies: readonly Body[],
  place: Point,
): Body | undefined {
  let nearest = bodies[0];
  for (let index = 1; nearest && index < bodies.length; index++) {
    const other = at(bodies, index);
    if (distance(other, place) < distance(nearest, place)) nearest = other;
  }
  return nearest;
}

export function nearestHunter(state: State, place: Point): Player {
  return nearestOf(hunted(state), place) as Player;
}

export function hunterAt({ players }: State, seat: number): Player {
  return at(players, seat);
}

/** One hunter's potion slows the monsters for all. */
export function monsterPace({ players }: State, tuning: Tuning): number {
  return players.reduce((pace, player) => Math.min(pace, factor(player, 'monsterPace', tuning)), 1);
}

export function oddsOf({ players }: State, { party }: Tuning): Odds {
  return at(party.odds, players.length - 1);
}

export function isChoosingPerks({ players }: State): boolean {
  return players.some(({ offer }) => offer.length > 0);
}
