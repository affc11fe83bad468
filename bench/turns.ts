import { letBotPlay } from '../src/core/sim/bot.ts';
import { Dice } from '../src/core/sim/dice.ts';
import { tuningFor } from '../src/core/sim/editions.ts';
import { Run } from '../src/core/sim/run.ts';
import { bots } from '../src/games/wizert/bots/index.ts';
import { game } from '../src/games/wizert/index.ts';
import type { Event, Input, State } from '../src/games/wizert/rules/types.ts';
import { type Comparison, compare, loadPeer } from './measure.ts';

const OPTIONS = { mode: 'classic' } as const;
const GAMES = 20;

interface Script {
  readonly seed: string;
  readonly inputs: readonly Input[];
  readonly score: number;
}

interface Board {
  state: State;
  dice: readonly number[];
  events: Event[];
}

interface Client {
  start(): void;
  reset(): void;
  getState(): { G: Board };
  moves: { begin(seed: string): void; play(input: Input): void };
}

function scriptOf(seed: string): Script {
  const run = letBotPlay(Run.begin(game, seed, OPTIONS), bots, 'random');
  return { seed, inputs: (run.recording?.inputs ?? []) as Input[], score: run.result().score };
}

/** The same rules, as the moves of a boardgame.io game. */
function peerClient(): Client {
  const { rules } = game;
  const tuning = tuningFor(game, 1, OPTIONS);
  const moves = {
    begin(_: unknown, seed: string): Board {
      const dice = Dice.seeded(seed);
      const state = rules.start(OPTIONS, { dice, tuning, scratch: null });
      return { state, dice: dice.words(), events: [] };
    },
    play({ G }: { G: Board }, input: Input): void {
      if (rules.refuse(G.state, input, tuning)) return;
      const dice = new Dice([...G.dice]);
      G.events = rules.step(G.state, input, { dice, tuning, scratch: null });
      G.dice = dice.words();
    },
  };
  const { Client } = loadPeer<{ Client(options: object): Client }>('boardgame.io/client');
  const client = Client({ game: { moves, disableUndo: true }, numPlayers: 1, debug: false });
  client.start();
  return client;
}

/** Both play the same whole games, and must end each with the same score. */
export function turns(): Comparison {
  const scripts = Array.from({ length: GAMES }, (_, seed) => scriptOf(String(seed)));
  const playAll = (times: number, play: (script: Script) => number): number => {
    let played = 0;
    for (let time = 0; time < times; time++) {
      for (const script of scripts) {
        if (play(script) !== script.score) throw new Error(`Seed ${script.seed} ended otherwise.`);
        played += script.inputs.length;
      }
    }
    return played;
  };
  const ours = ({ seed, inputs }: Script): number => {
    const run = Run.begin(game, seed, OPTIONS);
    for (const input of inputs) run.play(input);
    return run.result().score;
  };
  const client = peerClient();
  const peer = ({ seed, inputs }: Script): number => {
    client.reset();
    client.moves.begin(seed);
    for (const input of inputs) client.moves.play(input);
    return client.getState().G.state.score;
  };
  return compare(
    'turns',
    'a second',
    () => () => playAll(100, ours),
    () => () => playAll(1, peer),
  );
}
