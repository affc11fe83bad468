import type { Frame } from './frame.ts';
import { isLongerThan, LINE_CHARACTERS } from './limits.ts';
import { Run } from './run.ts';
import { nextSeed } from './seed.ts';
import type { Types } from './types.ts';
import { type Reading, type Span, say } from './words.ts';

export interface Reply<T extends Types = Types> {
  readonly frame: Frame<T['view'], T['event']>;
  /** The frame's text with its tones and without the menu, for screens that draw their own. */
  readonly lines: readonly Span[];
  /** The player asked to leave. */
  readonly leaving: boolean;
}

/** A reply while it is being put together. */
interface Draft<T extends Types> {
  ok: boolean;
  leaving: boolean;
  understood: string | null;
  suggestions: string[];
  readonly lines: Span[];
  readonly events: T['event'][];
}

/** Turns typed lines into inputs and frames, for the terminal, the library and the page alike. */
export class Dialogue<T extends Types = Types> {
  /** The run in play. `again` replaces it. */
  run: Run<T>;
  private memory: T['memory'];

  constructor(run: Run<T>) {
    this.run = run;
    this.memory = run.game.words.memory();
  }

  /** The first reply: a welcome for a new run, and only where things stand for a resumed one. */
  open(resumed: boolean): Reply<T> {
    const draft = this.draft();
    draft.ok = true;
    this.introduce(resumed, draft);
    return this.finish(draft);
  }

  send(line: string): Reply<T> {
    const draft = this.draft();
    if (isLongerThan(line, LINE_CHARACTERS)) {
      draft.lines.push(say('That line is too long. The limit is 1,000 characters.', 'notice'));
      return this.finish(draft);
    }
    let rest: string | undefined = line;
    while (rest !== undefined) {
      rest = this.follow(this.run.game.words.read(rest, this.run.view(), this.memory), draft);
    }
    return this.finish(draft);
  }

  /** Acts on one command, and gives the rest of the chain if it is to go on. */
  private follow(reading: Reading<T>, draft: Draft<T>): string | undefined {
    if (reading.kind === 'unclear') {
      draft.lines.push(...reading.lines);
      draft.suggestions = reading.suggestions ?? [];
      return undefined;
    }
    const understood = 'understood' in reading ? reading.understood : reading.kind;
    draft.understood =
      draft.understood === null ? understood : `${draft.understood}. ${understood}`;
    if (reading.kind === 'play') return this.play(reading.inputs, draft) ? reading.rest : undefined;
    draft.ok = true;
    if (reading.kind === 'answer') draft.lines.push(...reading.lines);
    if (reading.kind === 'again') this.again(draft);
    if (reading.kind === 'quit') {
      draft.leaving = true;
      draft.lines.push(say('Farewell.'));
    }
    return undefined;
  }

  /** False when a refusal or the end of the game cut the inputs short. */
  private play(inputs: readonly T['input'][], draft: Draft<T>): boolean {
    const { words } = this.run.game;
    for (const input of inputs) {
      const outcome = this.run.play(input);
      if (!outcome.ok) {
        draft.lines.push(...words.explain(outcome.refusal));
        return false;
      }
      draft.ok = true;
      for (const event of outcome.events) {
        draft.events.push(event);
        for (const line of words.tell(event)) draft.lines.push(line);
      }
      if (this.run.result().status !== 'playing') return false;
    }
    return true;
  }

  private again(draft: Draft<T>): void {
    const { game, start } = this.run;
    this.run = Run.begin(game, nextSeed(start.seed), start.options);
    this.memory = game.words.memory();
    this.introduce(false, draft);
  }

  private introduce(resumed: boolean, draft: Draft<T>): void {
    const { words } = this.run.game;
    const view = this.run.view();
    if (resumed) draft.lines.push(say('Resuming your saved game.', 'notice'));
    else draft.lines.push(...words.welcome(view));
    draft.lines.push(...words.recap(view));
  }

  private draft(): Draft<T> {
    return { ok: false, leaving: false, understood: null, suggestions: [], lines: [], events: [] };
  }

  private finish({ ok, leaving, understood, suggestions, lines, events }: Draft<T>): Reply<T> {
    const { run } = this;
    const { words } = run.game;
    const view = run.view();
    const { status, score } = run.result();
    const text = lines.map((line) => line.text);
    if (!leaving) for (const line of words.menu(view)) text.push(line);
    const frame = {
      game: run.game.id,
      seed: run.start.seed,
      turn: run.turn,
      status,
      score,
      ok,
      understood,
      suggestions,
      text,
      choices: words.choices(view),
      events,
      view,
    };
    return { frame, lines, leaving };
  }
}

/** The same reply with something that the player must be told first. */
export function withNotices<T extends Types>(
  reply: Reply<T>,
  notices: readonly string[],
): Reply<T> {
  if (notices.length === 0) return reply;
  return {
    ...reply,
    frame: { ...reply.frame, text: [...notices, ...reply.frame.text] },
    lines: [...notices.map((notice) => say(notice, 'notice')), ...reply.lines],
  };
}
