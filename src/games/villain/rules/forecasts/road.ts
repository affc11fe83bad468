import { at } from '../../../../kit/lookup.ts';
import type { Tuning } from '../../content/tuning.ts';
import { findPage, findWare } from '../loot.ts';
import { endRaid, flee, reply, walk } from '../raid.ts';
import type { State } from '../types.ts';
import type { Leaving, Option, View } from '../view-types.ts';
import { changesIn, rehearsedRaid } from './rehearsal.ts';

/** A parting shot can tax the loot, and a hero who falls meanwhile adds to it. */
export function leavingOf(state: State, tuning: Tuning): Leaving | null {
  const { raid, screen } = state;
  if (!raid || (screen !== 'flee' && screen !== 'road')) return null;
  const venture = rehearsedRaid(state, raid, tuning);
  if (screen === 'flee') flee(venture);
  else endRaid(venture, 'retreated');
  const { summary } = venture.state;
  return summary && { ending: summary.ending, gold: summary.gold, kept: summary.kept };
}

export function withUpshot(state: State, tuning: Tuning, option: Option): Option {
  const { raid } = state;
  const { input, about, shut } = option;
  const effects = input.verb === 'answer' ? about?.effects : about?.road?.twist?.effects;
  if (!raid || shut || !effects || effects.some((effect) => effect.do === 'gamble')) return option;
  if (input.verb === 'go' && effects.length === 0) return option;
  const venture = rehearsedRaid(state, raid, tuning);
  const index = Number(input.id);
  const events = input.verb === 'go' ? walk(venture, at(raid.roads, index)) : reply(venture, index);
  return { ...option, upshot: changesIn(events) };
}

export function unfindableIn(state: State, tuning: Tuning): View['unfindable'] {
  const { raid, screen } = state;
  if (!raid || (screen !== 'road' && screen !== 'event')) return [];
  const venture = rehearsedRaid(state, raid, tuning);
  const [find] = findWare(venture, 'gear');
  return [
    ...(find?.kind === 'dropped' && find.ware.kind === 'gear' ? [] : (['gear'] as const)),
    ...(findPage(venture).length > 0 ? [] : (['page'] as const)),
  ];
}
