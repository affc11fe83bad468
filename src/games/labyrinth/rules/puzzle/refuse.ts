import type { Tuning } from '../../content/puzzle/table.ts';
import { beside, cellAt, exitsOf, isCave, type Position, positionOf } from '../maze.ts';
import { chartIn, isBlocked, isKnown, plainlySafe, routeTo, shotsAt } from './chart.ts';
import type { Input, Refusal, State } from './types.ts';

function refuseAt(
  state: State,
  kind: Input['kind'],
  place: Position,
  tuning: Tuning,
): Refusal | null {
  const { rows, cols } = state;
  const isWithin = (line: number, count: number): boolean =>
    Number.isInteger(line) && line >= 0 && line < count;
  if (!isWithin(place[0], rows) || !isWithin(place[1], cols))
    return { kind: 'off-map', rows, cols };
  const chart = chartIn(state, tuning);
  const cell = cellAt(state, place);
  if (kind === 'go' || kind === 'explore') {
    if (cell === state.place) return { kind: 'here', place };
    if (isBlocked(chart, cell)) return { kind: 'blocked', place };
    return routeTo(chart, cell) ? null : { kind: 'no-way', place };
  }
  if (isKnown(chart, cell)) return { kind: 'known', place };
  return kind === 'kill' && shotsAt(chart, cell).length === 0 ? { kind: 'no-shot', place } : null;
}

export function refuse(state: State, input: Input, tuning: Tuning): Refusal | null {
  if (state.revealed) return { kind: 'over' };
  if (input.kind === 'continue' || input.kind === 'reveal')
    return state.slip ? null : { kind: 'not-lost' };
  if (state.slip) return { kind: 'stopped' };
  if (input.kind === 'hint' && tuning.laws.noHints) return { kind: 'no-hints' };
  if (input.kind === 'mark' && tuning.laws.noPencil) return { kind: 'no-pencil' };
  if ('direction' in input && !exitsOf(state, state.place).includes(input.direction))
    return { kind: 'wall', direction: input.direction };
  if (input.kind === 'move') {
    const cell = beside(state, state.place, input.direction);
    return isBlocked(chartIn(state, tuning), cell)
      ? { kind: 'blocked', place: positionOf(state, cell) }
      : null;
  }
  if (input.kind === 'shoot') {
    if (tuning.laws.noShotFromTunnel && !isCave(state, state.place)) return { kind: 'in-tunnel' };
    const { distance } = input;
    const [least, most] = tuning.shot;
    if (Number.isInteger(distance) && distance >= least && distance <= most) return null;
    return distance === 1 && least === 2
      ? { kind: 'too-close' }
      : { kind: 'bad-distance', least, most };
  }
  if (!('place' in input)) return null;
  if (input.place) return refuseAt(state, input.kind, input.place, tuning);
  return plainlySafe(chartIn(state, tuning)).length > 0 ? null : { kind: 'nothing-plain' };
}
