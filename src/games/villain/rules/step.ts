import type { Context } from '../../../core/sim/contract.ts';
import type { Situation } from './battle/field.ts';
import { inLair } from './lair.ts';
import { takeBoon, type Venture } from './loot.ts';
import { playsOf } from './menus/battle.ts';
import { optionFor, situationOf } from './menus/options.ts';
import { noteOuting } from './outing.ts';
import { answer, beginRaid, endRaid, fightRound, flee, travel } from './raid.ts';
import type { Event, Input, Options, Screen, State } from './types.ts';
import type { Revenge } from './view-types.ts';
import { newVillain } from './villain.ts';

export function start(options: Options, { dice, tuning }: Context<Revenge>): State {
  const isCopy = options.mode === 'copy';
  if (isCopy) dice.adopt(options.origin.dice);
  return {
    mode: options.mode,
    villain: isCopy ? structuredClone(options.origin.villain) : newVillain(options, tuning),
    raid: null,
    outing: null,
    summary: null,
    screen: 'start',
    pending: null,
  };
}

const ABOVE: Partial<Record<Screen, Screen>> = {
  sell: 'shop',
  choose: 'equipment',
  attack: 'battle',
  items: 'battle',
  summon: 'attack',
  cast: 'attack',
  sacrifice: 'attack',
};

function screenAbove({ screen, pending }: State): Screen {
  if (screen !== 'target') return ABOVE[screen] ?? 'menu';
  return pending?.verb === 'cast' ? 'cast' : pending?.verb === 'use' ? 'items' : 'attack';
}

/** A card is played at once if there is no choice of target. */
function playCard(situation: Situation, venture: Venture, input: Input): Event[] {
  const card = input.target === undefined ? optionFor(situation, venture.state, input) : undefined;
  const plays = card ? playsOf(situation, card) : [];
  if (plays.length < 2) return fightRound(venture, plays[0] ?? input);
  venture.state.screen = 'target';
  venture.state.pending = { ...input };
  return [];
}

function onRaid(situation: Situation, venture: Venture, input: Input): Event[] {
  const { state, raid } = venture;
  const { verb, id = '' } = input;
  if (verb === 'yes') return flee(venture);
  if (verb === 'retreat') return endRaid(venture, 'retreated');
  if (verb === 'go') return travel(venture, Number(id));
  if (verb === 'answer') return answer(venture, Number(id));
  if (verb === 'take') {
    raid.offers = [];
    state.screen = 'road';
    return [takeBoon(venture, id)];
  }
  if (verb !== 'no') return playCard(situation, venture, input);
  state.screen = 'battle';
  return [];
}

export function step(state: State, input: Input, { dice, tuning }: Context<Revenge>): Event[] {
  const { raid, pending, screen } = state;
  noteOuting(state, input, dice);
  if (input.verb === 'open' || input.verb === 'back') {
    state.screen = input.verb === 'back' ? screenAbove(state) : (input.id as Screen);
    state.pending = null;
    return screen === 'start' ? [{ kind: 'entered' }] : [];
  }
  state.pending = null;
  if (input.verb === 'raid') return beginRaid(state, dice, tuning);
  const situation = situationOf(state, tuning);
  return raid
    ? onRaid(situation, { state, raid, dice, tuning }, input)
    : inLair(situation, state, input, pending);
}
