import type { Census, Step } from './census.ts';
import type { AskedOptions } from './contract.ts';
import { Dice } from './dice.ts';
import type { Run } from './run.ts';
import type { Types } from './types.ts';

export const STRATEGIES = ['random', 'naive', 'skilled'] as const;
type Strategy = (typeof STRATEGIES)[number];

/** It is given what a player would see, and nothing else. */
export interface Bot<T extends Types> {
  next(view: T['view'], events: readonly T['event'][]): T['input'];
}

/** The bots of one game. `orders` are settings that are for the bot, and not for the game. */
export interface Bots<T extends Types = Types> {
  /** A game that has not ended by then is stopped. */
  readonly mostTurns: number;
  /** Gives undefined for `random` in a turn game, whose choices are played as they are offered. */
  create(
    strategy: Strategy,
    dice: Dice,
    orders: AskedOptions,
    tuning: T['tuning'],
  ): Bot<T> | undefined;
  readonly census: Census<T>;
  /** For a game that is always playing: whether the bot has done what it came for. */
  isDone?(view: T['view'], orders: AskedOptions): boolean;
}

function anyChoice<T extends Types>({ game, start, tuning }: Run<T>, dice: Dice): Bot<T> {
  const { words } = game;
  const memory = words.memory(start.options, tuning, 'program');
  return {
    next(view): T['input'] {
      const { command } = dice.pick(words.choices(view));
      const reading = words.read(command, view, memory, false);
      if (reading.kind !== 'play') throw new Error(`The choice "${command}" plays nothing.`);
      return reading.inputs[0];
    },
  };
}

/** Plays a run to its first ending. A bot has dice of its own, so that the game's are left alone. */
export function letBotPlay<T extends Types>(
  run: Run<T>,
  bots: Omit<Bots<T>, 'census'>,
  strategy: Strategy,
  orders: AskedOptions = {},
  watch?: (step: Step<T>) => void,
): Run<T> {
  const dice = Dice.seeded(`bot ${run.start.seed}`);
  const bot = bots.create(strategy, dice, orders, run.tuning) ?? anyChoice(run, dice);
  let events: readonly T['event'][] = [];
  while (run.turn < bots.mostTurns && run.result().status === 'playing') {
    const view = run.view();
    if (bots.isDone?.(view, orders)) break;
    const input = bot.next(view, events);
    const outcome = run.play(input);
    if (!outcome.ok)
      throw new Error(`The ${strategy} bot was refused "${run.game.format.writeInput(input)}".`);
    events = outcome.events;
    watch?.({ view, input, events });
  }
  return run;
}
