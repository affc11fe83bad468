import { manifestOf } from './catalog.ts';
import { Misuse } from './core/base/problems.ts';
import { writeReplay } from './core/replay/replay.ts';
import { setupFor } from './core/sim/editions.ts';
import { Run } from './core/sim/run.ts';
import { checkedSeed } from './core/sim/seed.ts';
import { Dialogue } from './core/text/dialogue.ts';
import type { Frame } from './core/text/frame.ts';
import { FIELDS } from './core/text/protocol.ts';
import { freshSeed } from './host.ts';

export type { Choice, Frame, Status } from './core/text/frame.ts';

export interface StartOptions {
  /** Any text. Without one, the run is random. */
  readonly seed?: string | number;
  /** An edition of the mode. Without one, the newest is played. */
  readonly edition?: number | string;
  /** The game's own settings, named as on the command line. */
  readonly [setting: string]: unknown;
}

/** A game in play. Nothing is stored. */
export interface Play {
  /** The latest frame: the opening one until a line is sent. */
  readonly frame: Frame;
  /** Plays one line, exactly as a player would type it. */
  send(line: string): Frame;
  /** The recording so far, as the text of a file for `catacade replay`. */
  replay(): string;
  /** A hash of the whole state and the dice, to compare with another copy of this version. */
  hash(): string;
  /** A copy that plays on by itself, for search. It is practice, and its replay says so. */
  clone(): Play;
}

/** Starts a game. It rejects with an error that names any wrong game, seed or setting. */
export async function start(gameId: string, options: StartOptions = {}): Promise<Play> {
  const { seed = freshSeed(), ...asked } = options;
  const setup = await setupFor(await manifestOf(gameId).load(), asked);
  const run = Run.begin(setup.game, checkedSeed(seed), setup.options, setup.edition);
  const dialogue = new Dialogue(run, { fields: FIELDS });
  return playOf(dialogue, dialogue.open(false).frame as Frame);
}

function playOf(dialogue: Dialogue, frame: Frame): Play {
  const play = {
    frame,
    send(line: string): Frame {
      if (typeof line !== 'string') throw new Misuse('A line must be text.');
      play.frame = dialogue.send(line).frame as Frame;
      return play.frame;
    },
    replay: (): string => writeReplay(dialogue.run) ?? '',
    hash: (): string => dialogue.run.hash(),
    clone: (): Play => playOf(dialogue.clone(), { ...structuredClone(play.frame), practice: true }),
  };
  return play;
}
