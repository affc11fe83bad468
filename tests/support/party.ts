// Traphouse for a party.

import { game as campaign } from '../../src/games/traphouse/campaign.ts';
import { game as endless } from '../../src/games/traphouse/index.ts';
import { centreOf } from '../../src/games/traphouse/rules/geometry.ts';
import { arranged, begin } from './runs.ts';

export const gameOf = (mode) => (mode === 'campaign' ? campaign : endless);

export const party = (players, { mode = 'campaign', seed = 1, ...settings } = {}) =>
  begin(gameOf(mode), seed, { mode, players, ...settings });

export const fallen = (ticks = 0) => ({ hp: 0, ghost: { ticks, restTicks: 0 } });

/** A party in a row across the middle of the first room of a kind, which is the live room. */
export function partyIn(kind, players, change = () => {}, settings = {}) {
  return arranged(party(players, settings), (state) => {
    const room = state.floor.rooms.find((each) => each.kind === kind);
    const { x, y } = centreOf(room);
    Object.assign(room, { visited: true, phase: 'clear', waves: [] });
    state.room = state.floor.rooms.indexOf(room);
    for (const player of state.players) Object.assign(player, { x: x + 4 * player.seat, y });
    change(state, room);
  });
}
