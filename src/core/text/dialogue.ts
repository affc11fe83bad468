import { isLongerThan, LINE_CHARACTERS } from '../base/limits.ts';
import { Problem } from '../base/problems.ts';
import { modeOf } from '../sim/editions.ts';
import { Run } from '../sim/run.ts';
import { dayOf, nextSeed } from '../sim/seed.ts';
import { twistsOf } from '../sim/twists.ts';
import type { Types } from '../sim/types.ts';
import { FIELDS, type Field, newSeedIn } from './protocol.ts';
import { answerIn, questionFor } from './questions.ts';
import { type Draft, newDraft, type Reply } from './reply.ts';
import { type Audience, type Reading, say } from './words.ts';

export interface Manner {
  readonly audience?: Audience;
  /** Gives the seed that `again` begins on. */
  readonly seedAfter?: (seed: string) => string;
  /** For the protocol, which takes {"new":"SEED"} too. Other fields of a frame may be left empty. */
  readonly fields?: readonly Field[];
}

function practiceWords(seed: string): string {
  return dayOf(seed)
    ? "This try is practice: only the first at the day's own challenge counts."
    : 'This try is practice, and sets no score.';
}

/** Turns typed lines into inputs and frames, for the terminal, the library and the page alike. */
export class Dialogue<T extends Types = Types> {
  /** The run in play. `again`, `restart` and `reset` replace it. */
  run: Run<T>;
  private memory: T['memory'];
  private readonly manner: Manner;
  private readonly audience: Audience;
  private readonly builds: Readonly<Record<'text' | 'choices' | 'view', boolean>>;
  /** What a yes would do. */
  private awaiting: Reading<T> | undefined;

  constructor(run: Run<T>, manner: Manner = {}) {
    const { audience = 'program', fields = FIELDS } = manner;
    this.run = run;
    this.manner = manner;
    this.audience = audience;
    this.builds = {
      text: fields.includes('text'),
      choices: fields.includes('choices'),
      view: fields.includes('view'),
    };
    this.memory = run.game.words.memory(run.start.options, run.tuning, audience);
  }

  /** It goes on by itself from here, as practice, and with any question still open. */
  clone(): Dialogue<T> {
    const run = this.run.copy();
    run.start = { ...run.start, practice: true };
    const clone = new Dialogue(run, this.manner);
    clone.memory = this.memory && { ...this.memory };
    return clone;
  }

  /** The first reply: a welcome for a new run, and only where things stand for a resumed one. */
  open(resumed: boolean): Reply<T> {
    const draft = newDraft<T>();
    draft.ok = true;
    if (this.run.start.practice)
      draft.lines.push(say(practiceWords(this.run.start.seed), 'notice'));
    for (const { name, text } of twistsOf(this.run.game, this.run.start.options))
      draft.lines.push(say(`Twist, ${name}: ${text}`, 'notice'));
    this.introduce(resumed, draft);
    return this.finish(draft);
  }

  /** The reply to a step that was played elsewhere, as by a replay. */
  retell(events: readonly T['event'][]): Reply<T> {
    const draft = newDraft<T>();
    draft.ok = true;
    this.tell(events, draft);
    return this.finish(draft);
  }

  send(line: string): Reply<T> {
    const draft = newDraft<T>();
    if (isLongerThan(line, LINE_CHARACTERS)) {
      draft.lines.push(say('That line is too long. The limit is 1,000 characters.', 'notice'));
      return this.finish(draft);
    }
    if (this.manner.fields && this.beginsAnew(line, draft)) return this.finish(draft);
    let rest = this.settle(line, draft);
    while (rest !== undefined) {
      const { run, memory } = this;
      const reading = run.game.words.read(rest, run.outline(), memory, draft.played, run);
      rest = this.asksAbout(reading, draft) ? undefined : this.follow(reading, draft);
    }
    return this.finish(draft);
  }

  private beginsAnew(line: string, draft: Draft<T>): boolean {
    try {
      const seed = newSeedIn(line);
      if (seed !== undefined) this.begin(seed, this.run.start.options, draft);
      return seed !== undefined;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      draft.lines.push(say(error.message, 'notice'));
      return true;
    }
  }

  /** Takes a line as the answer to the open question, and gives what is still to be read. */
  private settle(line: string, draft: Draft<T>): string | undefined {
    const { awaiting } = this;
    if (!awaiting) return line;
    this.awaiting = undefined;
    const agrees = answerIn(line);
    if (agrees === undefined) return line;
    if (agrees) return this.follow(awaiting, draft);
    draft.lines.push({ ...say('Nothing has changed.', 'notice'), topic: 'declined' });
    return undefined;
  }

  private asksAbout(reading: Reading<T>, draft: Draft<T>): boolean {
    draft.question = this.audience === 'program' ? undefined : questionFor(this.run, reading);
    if (!draft.question) return false;
    this.awaiting = reading;
    draft.lines.push(say(draft.question.text, 'notice'), say('Type yes or no.', 'aside'));
    return true;
  }

  /** Acts on one command, and gives the rest of the chain if it is to go on. */
  private follow(reading: Reading<T>, draft: Draft<T>): string | undefined {
    const understood =
      'lines' in reading || 'inputs' in reading ? reading.understood : reading.kind;
    if (understood !== undefined) {
      draft.understood =
        draft.understood === null ? understood : `${draft.understood}. ${understood}`;
    }
    if (reading.kind === 'unclear') {
      draft.lines.push(...reading.lines);
      draft.suggestions = reading.suggestions ?? [];
      return undefined;
    }
    if (reading.kind === 'play') {
      draft.lines.push(...(reading.lines ?? []));
      return this.play(reading.inputs, draft) ? reading.rest : undefined;
    }
    if (reading.kind === 'answer') {
      draft.ok = true;
      draft.lines.push(...reading.lines);
      draft.suggestions = reading.suggestions ?? [];
      return reading.rest;
    }
    if (reading.kind === 'undo') this.undo(draft);
    else if (reading.kind === 'quit') this.quit(draft);
    else {
      const { seedAfter = nextSeed } = this.manner;
      const { seed, options } = this.run.start;
      this.begin(
        reading.kind === 'reset' ? null : seedAfter(seed),
        reading.options ?? options,
        draft,
      );
    }
    return undefined;
  }

  /** False when a refusal, a surprise or the end of the game cut the inputs short. */
  private play(inputs: readonly T['input'][], draft: Draft<T>): boolean {
    const { words } = this.run.game;
    for (const input of inputs) {
      const outcome = this.run.play(input);
      if (!outcome.ok) {
        draft.lines.push(...words.explain(outcome.refusal));
        return false;
      }
      draft.ok = true;
      draft.played = true;
      this.tell(outcome.events, draft);
      if (this.run.result().status !== 'playing') return false;
      if (words.interrupts && outcome.events.some(words.interrupts)) return false;
    }
    return true;
  }

  private tell(events: readonly T['event'][], draft: Draft<T>): void {
    const { words } = this.run.game;
    for (const event of events) {
      draft.events.push(event);
      if (this.builds.text)
        for (const line of words.tell(event, this.run.start.options)) draft.lines.push(line);
      draft.suggestions = words.suggest?.(event) ?? draft.suggestions;
    }
  }

  private undo(draft: Draft<T>): void {
    if (!this.run.undo()) {
      const why = this.run.recording
        ? 'There is nothing to undo.'
        : 'The record of this game was lost, so it cannot undo.';
      draft.lines.push(say(why, 'notice'));
      return;
    }
    draft.ok = true;
    draft.lines.push(say('You go back one turn.', 'notice'));
    draft.lines.push(...this.run.game.words.recap(this.run.view()));
  }

  private quit(draft: Draft<T>): void {
    draft.ok = true;
    draft.leaving = true;
    draft.lines.push(say('Farewell.'));
  }

  /** With no seed, it is the same game afresh. */
  private begin(seed: string | null, options: T['options'], draft: Draft<T>): void {
    const { game, start, pinned } = this.run;
    const sameSeed = seed === null;
    // Another mode numbers its editions for itself.
    const edition = modeOf(game, options) === modeOf(game, start.options) ? pinned : undefined;
    try {
      this.run = sameSeed
        ? Run.from(game, { ...start, practice: true })
        : Run.begin(game, seed, options, edition);
      this.run.pinned = edition;
    } catch (error) {
      // Settings that gave a game on one seed may give none on the next.
      if (!(error instanceof Problem)) throw error;
      draft.lines.push(say(error.message, 'notice'));
      return;
    }
    this.memory = game.words.memory(options, this.run.tuning, this.audience);
    draft.ok = true;
    draft.began = true;
    if (sameSeed) draft.lines.push(say('The same game afresh. This try is practice.', 'notice'));
    this.introduce(false, draft);
  }

  private introduce(resumed: boolean, draft: Draft<T>): void {
    const { words } = this.run.game;
    const view = this.run.view();
    if (resumed)
      draft.lines.push({ ...say('Resuming your saved game.', 'notice'), topic: 'resumed' });
    else draft.lines.push(...words.welcome(view));
    draft.lines.push(...words.recap(view));
  }

  private finish(draft: Draft<T>): Reply<T> {
    const { ok, leaving, began, question, understood, suggestions, lines, events } = draft;
    const { run } = this;
    const { words } = run.game;
    const { builds } = this;
    const isSeen = builds.view || builds.text;
    const view = isSeen ? run.view() : builds.choices ? run.outline() : ({} as T['view']);
    const { status, score } = run.result();
    const text = lines.map((line) => line.text);
    if (!question) words.heard?.(this.memory, lines, events);
    if (builds.text && !leaving && !question) for (const line of words.menu(view)) text.push(line);
    const frame = {
      game: run.game.id,
      seed: run.start.seed,
      turn: run.turn,
      status,
      score,
      practice: run.start.practice,
      ok,
      understood,
      suggestions,
      text,
      choices: builds.choices ? words.choices(view) : [],
      events,
      view,
    };
    return { frame, lines, leaving, began, question };
  }
}
