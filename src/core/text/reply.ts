import type { Types } from '../sim/types.ts';
import type { Frame } from './frame.ts';
import { type Question, type Span, say } from './words.ts';

export interface Reply<T extends Types = Types> {
  readonly frame: Frame<T['view'], T['event']>;
  /** The frame's text with its tones and without the menu, for screens that draw their own. */
  readonly lines: readonly Span[];
  /** The player asked to leave. */
  readonly leaving: boolean;
  /** The line began another run. */
  readonly began: boolean;
  /** The line waits for a yes or a no. */
  readonly question?: Question;
}

/** A reply while it is being put together. */
export interface Draft<T extends Types> {
  ok: boolean;
  leaving: boolean;
  began: boolean;
  question?: Question;
  /** An input of this line has been played. */
  played: boolean;
  understood: string | null;
  suggestions: string[];
  readonly lines: Span[];
  readonly events: T['event'][];
}

export function newDraft<T extends Types>(): Draft<T> {
  return {
    ok: false,
    leaving: false,
    began: false,
    played: false,
    understood: null,
    suggestions: [],
    lines: [],
    events: [],
  };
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

/** The same reply with one more line, before its menu. */
export function withClosing<T extends Types>(reply: Reply<T>, line: Span): Reply<T> {
  const text = reply.frame.text.toSpliced(reply.lines.length, 0, line.text);
  return { ...reply, frame: { ...reply.frame, text }, lines: [...reply.lines, line] };
}
