import type { Types } from '../sim/types.ts';
import type { Choice, Frame } from './frame.ts';

/** What a piece of text is for. Each screen picks its own colours, and none relies on them. */
export type Tone =
  | 'plain'
  | 'title'
  | 'quiet'
  | 'good'
  | 'bad'
  | 'magic'
  | 'notice'
  | 'key'
  /** Advice on what to type, which a page with buttons leaves out. */
  | 'aside'
  /** A row of a picture made of characters. It is never wrapped. */
  | 'chart'
  /** A picture in words, which is left out wherever the picture is drawn. */
  | 'caption';

export interface Span {
  readonly text: string;
  readonly tone: Tone;
  /** For the few lines that a page sets apart from the rest. */
  readonly topic?: 'resumed' | 'earned' | 'declined';
}

export type Reading<T extends Types> =
  | {
      readonly kind: 'play';
      readonly understood: string;
      readonly inputs: readonly T['input'][];
      /** Said first, such as what a misspelling was taken to mean. */
      readonly lines?: readonly Span[];
      /** The remainder of a chain of commands, to be read once these inputs are played. */
      readonly rest?: string;
    }
  | {
      readonly kind: 'answer';
      readonly understood: string;
      readonly lines: readonly Span[];
      readonly suggestions?: string[];
      readonly rest?: string;
    }
  | {
      readonly kind: 'unclear';
      /** For a command that made sense, and named something that is not there. */
      readonly understood?: string;
      readonly lines: readonly Span[];
      readonly suggestions?: string[];
    }
  /** `again` and `restart` begin on the next seed. `reset` keeps the seed, and is practice. */
  | {
      readonly kind: 'again' | 'restart' | 'reset' | 'undo' | 'quit';
      readonly options?: T['options'];
    };

/** Who is typing. Only a person is asked questions, and only the colour terminal draws a panel. */
export type Audience = 'program' | 'terminal' | 'plain terminal' | 'page';

/** Put to a person before something that cannot be undone. `yes` and `no` label its buttons. */
export interface Question {
  readonly text: string;
  readonly yes: string;
  readonly no: string;
}

/** What only a few commands need, and so is worked out when they ask. */
export interface Recall<T extends Types> {
  readonly lastInput: T['input'] | undefined;
  view(): T['view'];
}

/** What lets a game be typed at. It sees views and events, and never the state. */
export interface Words<T extends Types> {
  memory(options: T['options'], tuning: T['tuning'], audience: Audience): T['memory'];
  /** For a game that fetches the code of `read` only when it is wanted. */
  load?(): Promise<void>;
  /** `chained` is true once an input of this line has been played. With `recall`, `view` is an outline. */
  read(
    line: string,
    view: T['view'],
    memory: T['memory'],
    chained: boolean,
    recall?: Recall<T>,
  ): Reading<T>;
  /** For an input that would be accepted, and would throw something away. */
  question?(input: T['input'], view: T['view']): Question | undefined;
  /** It reads `undo`, so a loss need not be the end. */
  readonly undoes?: boolean;
  /** How a new run begins. */
  welcome(view: T['view']): Span[];
  /** Where things stand, for a player who has just arrived or come back. */
  recap(view: T['view']): Span[];
  tell(event: T['event'], options: T['options']): Span[];
  /** The commands that an event, such as a hint, puts forward. */
  suggest?(event: T['event']): string[] | undefined;
  /** Whether the player would want a walk or a chain of commands to stop here. */
  interrupts?(event: T['event']): boolean;
  /** Takes note of a whole reply, for a game that can be asked about it. */
  heard?(memory: T['memory'], lines: readonly Span[], events: readonly T['event'][]): void;
  explain(refusal: T['refusal']): Span[];
  choices(view: T['view']): Choice[];
  /** The lines that close every reply in plain text. */
  menu(view: T['view']): string[];
}

/** How a turn game looks in a colour terminal. Each row is a list of spans. */
export interface Drawing<T extends Types = Types> {
  readonly banner: readonly (readonly Span[])[];
  /** Takes the place of the plain menu under each reply, which has left it this many rows. */
  panel(view: T['view'], columns: number, rows: number): Span[][];
  /** A picture that belongs to this reply alone, such as a map that was asked for. */
  picture?(frame: Frame<T['view'], T['event']>, columns: number): Span[][];
}

export function say(text: string, tone: Tone = 'plain'): Span {
  return { text, tone };
}
