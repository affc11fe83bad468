// A puzzle's events, as the sights and sounds that Classic has for them.

import type { Reply } from '../../../../core/text/reply.ts';
import { DIRECTIONS } from '../../../../kit/directions.ts';
import { at } from '../../../../kit/lookup.ts';
import type { Sound } from '../../../../ui/sound/note.ts';
import { speaker } from '../../../../ui/sound/speaker.ts';
import { beside, cellAt, crossesEdge, type Grid } from '../../rules/maze.ts';
import { chartOf } from '../../rules/puzzle/chart.ts';
import type { Event } from '../../rules/puzzle/types.ts';
import type { Puzzle, View } from '../../rules/puzzle/view-types.ts';
import type { Event as Deed } from '../../rules/types.ts';
import { Show } from '../board/show.ts';
import { FLIES, LOST, REFUSED, SOUNDS, WIND, WON } from '../sounds.ts';

function deedsOf(event: Event, grid: Grid): Deed[] {
  if (event.kind === 'shot') return [event];
  if (event.kind === 'killed') return [{ kind: 'otyugh-killed' }];
  if (event.kind !== 'walked') return [];
  return event.route.slice(1).flatMap(([row, col], index): Deed[] => {
    const from = cellAt(grid, at(event.route, index));
    const direction = DIRECTIONS.find(
      (way) => beside(grid, from, way) === cellAt(grid, [row, col]),
    );
    if (!direction) return [];
    const wrapped = crossesEdge(grid, from, direction);
    return [{ kind: 'moved', direction, row, col, wrapped, news: false }];
  });
}

export function showOf(view: View, events: readonly Event[]): Show {
  const { plan, here } = chartOf(view);
  const from = events.find((event) => event.kind === 'walked')?.route[0];
  return new Show(
    { ...plan, here },
    from ? cellAt(view, from) : here,
    events.flatMap((event) => deedsOf(event, view)),
  );
}

function soundOf(event: Event): Sound {
  switch (event.kind) {
    case 'walked':
    case 'explored':
      return [
        ...(event.kind === 'walked' ? SOUNDS.moved : SOUNDS.revealed),
        ...(event.clues.some(({ kind }) => kind !== 'breeze') ? FLIES : []),
        ...(event.clues.some(({ kind }) => kind === 'breeze') ? WIND : []),
      ];
    case 'killed':
      return SOUNDS['otyugh-killed'];
    case 'lost':
      return [...SOUNDS[event.loss.kind], ...LOST];
    case 'solved':
      return WON;
    case 'marked':
      return [{ frequency: 1400, shape: 'noise', volume: 0.15, release: 0.05 }];
    case 'continued':
      return SOUNDS.revealed;
    default:
      return SOUNDS[event.kind];
  }
}

export function playSounds({ frame }: Reply<Puzzle>): void {
  speaker.play(frame.ok ? frame.events.flatMap(soundOf) : REFUSED);
}
