import { shortened } from './limits.ts';

/** Something that the player can put right. The message gives the cause and the remedy. */
export class Problem extends Error {
  override name = 'Problem';
  /** A second line, for a remedy that only the terminal can follow. */
  remedy: string | undefined;
}

/** A wrong command, option or setting. */
export class Misuse extends Problem {
  override name = 'Misuse';
}

/** A stored document that cannot be used. The message goes on from its name: "is empty". */
export class Unreadable extends Problem {
  override name = 'Unreadable';
  /** False for a sound document of another kind, game or release, which no backup would mend. */
  readonly damaged: boolean;

  constructor(message: string, verdict: 'damaged' | 'foreign' = 'damaged') {
    super(message);
    this.damaged = verdict === 'damaged';
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Why a document could not be used, to stand in brackets: "the save is empty". */
export function causeOf(error: unknown, document: string): string {
  return error instanceof Unreadable ? `${document} ${error.message}` : messageOf(error);
}

/** The sentences for a stored document that could not be opened. */
export function leftAlone(document: string, error: unknown): string {
  const fault =
    error instanceof Unreadable ? error.message : `cannot be read (${messageOf(error)})`;
  return `${document} ${fault}. It has been left as it is.`;
}

/** Outside text, cut short and in quotes, for use in a message. */
export function quote(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? String(value));
  return `"${shortened(text, 40)}"`;
}

/** Said of a link. */
export const CUT_SHORT = 'It is damaged or cut short. Ask for it again.';

/** What went wrong while a link was being read, as the player is told it. */
export function ofLink(error: unknown): unknown {
  return error instanceof Problem
    ? new Problem(`That link cannot be played. ${error.message}`)
    : error;
}
