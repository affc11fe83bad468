import { manifestOf } from '../src/catalog.ts';
import { Dice } from '../src/core/sim/dice.ts';
import { setupFor } from '../src/core/sim/editions.ts';
import { Run } from '../src/core/sim/run.ts';
import type { Types } from '../src/core/sim/types.ts';
import { Dialogue } from '../src/core/text/dialogue.ts';
import { type Comparison, compare, loadPeer } from './measure.ts';

const GAMES = 20;
/** Villain never ends, and Quest seldom does by chance. */
const MOST_TURNS = 200;

interface Script {
  readonly seed: string;
  readonly inputs: readonly Types['input'][];
  readonly facts: string;
}

interface Board {
  state: Types['state'];
  dice: readonly number[];
  events: Types['event'][];
}

interface Client {
  start(): void;
  reset(): void;
  getState(): { G: Board };
  moves: { begin(seed: string): void; play(input: Types['input']): void };
}

/** A game of random choices. */
function scriptOf(run: Run): Script {
  const { seed } = run.start;
  const { format } = run.game;
  const dialogue = new Dialogue(run);
  const dice = Dice.seeded(`bot ${seed}`);
  let { frame } = dialogue.open(false);
  while (frame.status === 'playing' && frame.turn < MOST_TURNS)
    frame = dialogue.send(dice.pick(frame.choices).command).frame;
  const inputs = (run.recording?.inputs ?? []).map((text) => format.readInput(text));
  return { seed, inputs, facts: String(format.facts(run.snapshot().state)) };
}

/** The same rules, as the moves of a boardgame.io game. */
function peerClient({ game: { rules }, tuning, start: { options } }: Run): Client {
  const moves = {
    begin(_: unknown, seed: string): Board {
      const dice = Dice.seeded(seed);
      const state = rules.start(options, { dice, tuning, scratch: null });
      return { state, dice: dice.words(), events: [] };
    },
    play({ G }: { G: Board }, input: Types['input']): void {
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

/** Both play the same games from their first moment, and must end each alike. */
export async function turns(
  name: string,
  id: string,
  ourTimes: number,
  mode?: string,
): Promise<Comparison> {
  const { game, options } = await setupFor(await manifestOf(id).load(), mode ? { mode } : {});
  const begin = (seed: string): Run => Run.begin(game, seed, options);
  const scripts = Array.from({ length: GAMES }, (_, seed) => scriptOf(begin(String(seed))));
  const playAll = (times: number, play: (script: Script) => Types['state']): number => {
    let played = 0;
    for (let time = 0; time < times; time++) {
      for (const script of scripts) {
        const state = play(script);
        if (time === 0 && String(game.format.facts(state)) !== script.facts)
          throw new Error(`Seed ${script.seed} ended otherwise.`);
        played += script.inputs.length;
      }
    }
    return played;
  };
  const ours = ({ seed, inputs }: Script): Types['state'] => {
    const run = begin(seed);
    for (const input of inputs) run.play(input);
    return run.snapshot().state;
  };
  const client = peerClient(begin('0'));
  const peer = ({ seed, inputs }: Script): Types['state'] => {
    client.reset();
    client.moves.begin(seed);
    for (const input of inputs) client.moves.play(input);
    return client.getState().G.state;
  };
  return compare(
    name,
    'a second',
    () => () => playAll(ourTimes, ours),
    () => () => playAll(1, peer),
  );
}
