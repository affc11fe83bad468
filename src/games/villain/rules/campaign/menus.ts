import { at } from '../../../../kit/lookup.ts';
import type { Answer } from '../../content/campaign/events/event.ts';
import type { Edit, Rarity } from '../../content/campaign/ploys.ts';
import type { Table } from '../../content/campaign/table.ts';
import { villainOf } from '../battle/field.ts';
import { row } from '../scale.ts';
import { cardOf } from './board.ts';
import { waysOn } from './chart.ts';
import { unmet, wareCost } from './finds.ts';
import { editable } from './grimoire.ts';
import { playsOf } from './plays.ts';
import { settingOf } from './setting.ts';
import type { Board, Input, Option, Scene, Shut, State } from './types.ts';

function plain(verb: Input['verb']): Option {
  return { input: { verb }, name: verb };
}

function shutBy(option: Option, shut: Shut | undefined): Option {
  return shut ? { ...option, shut } : option;
}

function priced({ field }: Board, option: Option, price: number): Option {
  const missing = price - field.gold;
  return shutBy(
    { ...option, price },
    option.shut ?? (missing > 0 ? { kind: 'gold', missing } : undefined),
  );
}

function opening(board: Board, edit: Edit, table: Table): Option {
  const isBare = editable(board, edit, table).length === 0;
  return shutBy(
    { input: { verb: 'open', id: edit }, name: edit },
    isBare ? { kind: 'nothing' } : undefined,
  );
}

/** An answer's price is whatever it takes for certain. */
function answering(state: State, { label, effects, needs }: Answer, index: number): Option {
  const { field } = state.board;
  let shut = unmet(state, needs);
  for (const effect of effects) {
    const missing =
      effect.do === 'gold'
        ? -effect.amount - field.gold
        : effect.do === 'bleed'
          ? effect.amount + 1 - villainOf(field).hp
          : 0;
    if (missing > 0) shut ??= { kind: effect.do === 'gold' ? 'gold' : 'health', missing };
  }
  return shutBy({ input: { verb: 'answer', id: String(index) }, name: label }, shut);
}

function optionsIn(scene: Scene, state: State, table: Table): Option[] {
  const { board } = state;
  const card = (verb: Input['verb'], id: string): Option => ({
    input: { verb, id },
    name: cardOf(table, id).name,
  });
  const relic = (verb: Input['verb'], id: string): Option => ({
    input: { verb, id },
    name: row(table.relics, id).name,
  });
  switch (scene.is) {
    case 'battle':
      return board.battle ? playsOf(board, board.battle, table, settingOf(board, table)) : [];
    case 'verdict':
      return [plain('spare'), plain('finish')];
    case 'cards': {
      const takes = scene.offers.map((id) => card('take', id));
      const isForced = settingOf(board, table).laws.mustTake > 0 && takes.length > 0;
      return isForced ? takes : [...takes, plain('leave')];
    }
    case 'relics':
      return [...scene.offers.map((id) => relic('take', id)), plain('leave')];
    case 'event':
      return row(table.events, scene.id).answers.map((each, index) =>
        answering(state, each, index),
      );
    case 'merchant':
      return [
        ...scene.cards.map((id) =>
          priced(
            board,
            card('buy', id),
            wareCost(board, table, cardOf(table, id).rarity as Rarity),
          ),
        ),
        ...scene.relics.map((id) =>
          priced(board, relic('buy', id), wareCost(board, table, 'relic')),
        ),
        ...(scene.erases
          ? [priced(board, opening(board, 'erase', table), wareCost(board, table, 'erase'))]
          : []),
        plain('leave'),
      ];
    case 'camp': {
      const deeds = [
        plain('rest'),
        opening(board, 'improve', table),
        opening(board, 'erase', table),
      ];
      const isDone = ({ input }: Option): boolean =>
        scene.done.some((each) => each === (input.id ?? input.verb));
      return [...deeds.filter((each) => !isDone(each)), plain('leave')];
    }
    case 'grimoire':
      return [
        ...editable(board, scene.edit, table).map((id) => card('choose', id)),
        plain('leave'),
      ];
  }
}

export function optionsOf(state: State, table: Table): Option[] {
  const { ending, scenes, chart } = state;
  if (ending) return ending.status === 'won' ? [plain('onward')] : [];
  if (scenes[0]) return optionsIn(scenes[0], state, table);
  const stops = at(chart.rows, chart.trail.length);
  return waysOn(chart).map((lane) => ({
    input: { verb: 'go', id: String(lane) },
    name: at(stops, lane).kind,
  }));
}

export function isSame(one: Input, other: Input): boolean {
  return one.verb === other.verb && one.id === other.id && one.target === other.target;
}
