import type { Context } from '../../../core/sim/contract.ts';
import type { Direction } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import type { Tuning } from '../content/tuning.ts';
import { advise } from './advice.ts';
import { landingCave } from './arrow.ts';
import { fightOn } from './duel.ts';
import { beside, crossesEdge, positionOf } from './maze.ts';
import { addTo, purseOf } from './purse.ts';
import { visit } from './senses.ts';
import type { Event, Input, Labyrinth, Loot, Shot, State } from './types.ts';
import { scoreOf, summary, view } from './view.ts';
import { wander } from './wanderers.ts';
import { isHopeless } from './winnable.ts';

export function step(state: State, input: Input, context: Context<Labyrinth>): Event[] {
  const { tuning } = context;
  if (input.kind === 'reveal') return [reveal(state, tuning)];
  const leavesPit = at(state.cells, state.place).pit;
  const events = act(state, input, context);
  state.score = scoreOf(state, tuning);
  if (state.ending) {
    events.push({ kind: 'ended', ...summary(state, state.ending, tuning) });
    if (state.ending === 'escaped') events.push(reveal(state, tuning));
    return events;
  }
  // Only a lost arrow, or a pit left behind, can close the last way to win.
  const mayDoom = leavesPit || events.some(({ kind }) => kind === 'shot' || kind === 'fell');
  if (mayDoom && !state.hopeless && isHopeless(state, tuning)) {
    state.hopeless = true;
    events.push({ kind: 'hopeless' });
  }
  return events;
}

function act(
  state: State,
  input: Exclude<Input, { kind: 'reveal' }>,
  context: Context<Labyrinth>,
): Event[] {
  switch (input.kind) {
    case 'move':
      return move(state, input.direction, context);
    case 'pick':
      return [pick(state, input.loot, context.tuning)];
    case 'shoot':
      return shoot(state, input.direction, input.distance);
    case 'hint':
      state.hints++;
      return [{ kind: 'hinted', ...advise(view(state, context.tuning)) }];
    default:
      return state.fight ? fightOn(state, state.fight, input.kind, context) : [];
  }
}

function move(state: State, direction: Direction, context: Context<Labyrinth>): Event[] {
  const { dice, tuning } = context;
  const cameFrom = state.place;
  state.place = beside(state, cameFrom, direction);
  state.route.push(state.place);
  const cell = at(state.cells, state.place);
  const remembered = cell.smelt?.stench;
  visit(state);
  const [row, col] = positionOf(state, state.place);
  const wrapped = crossesEdge(state, cameFrom, direction);
  const news = remembered !== cell.smelt?.stench;
  const events: Event[] = [{ kind: 'moved', direction, row, col, wrapped, news }];

  if (cell.otyugh) {
    const wounded = cell.otyugh < tuning.otyughHits;
    if (!wounded || dice.chance(tuning.woundedKillChance)) {
      state.ending = 'eaten';
      return [...events, { kind: 'eaten', wounded }];
    }
    events.push({ kind: 'spared' });
  }
  if (state.place === state.exit) {
    state.ending = 'escaped';
    return events;
  }
  if (cell.pit) {
    events.push({ kind: 'fell', arrows: state.arrows, gems: state.gems });
    state.arrows = 0;
    state.gems = purseOf([], tuning.pools.gems);
  }
  return [...events, ...wander(state, cameFrom, context)];
}

function pick(state: State, loot: Loot, { pools }: Tuning): Event {
  const cell = at(state.cells, state.place);
  const gems = loot === 'arrows' ? [] : cell.gems.splice(0);
  const arrows = loot === 'gems' ? 0 : cell.arrows;
  cell.arrows -= arrows;
  state.arrows += arrows;
  addTo(state.gems, gems);
  return { kind: 'picked', arrows, gems: purseOf(gems, pools.gems) };
}

function shoot(state: State, direction: Direction, distance: number): Event[] {
  state.arrows--;
  const landing = landingCave(state, state.place, direction, distance);
  const cave = landing === null ? undefined : at(state.cells, landing);
  let result: Shot['result'] = 'missed';
  if (cave?.otyugh) {
    cave.otyugh--;
    result = cave.otyugh === 0 ? 'killed' : 'wounded';
  }
  state.shots.push({ from: state.place, direction, distance, result });
  visit(state);
  const hitsLeft = cave?.otyugh ?? 0;
  return [
    { kind: 'shot', direction, distance },
    { kind: result === 'missed' ? result : `otyugh-${result}`, ...(hitsLeft > 1 && { hitsLeft }) },
  ];
}

function reveal(state: State, tuning: Tuning): Event {
  state.revealed = true;
  const { cells, revealed } = view(state, tuning);
  return { kind: 'revealed', cells, route: revealed?.route ?? [], gemPool: [...tuning.pools.gems] };
}
