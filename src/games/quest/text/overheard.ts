// "Say that again" needs the last reply, and the words that tell an event are given no memory.
// A reply is made in one go, from `read` to `menu`, so all that is told in between belongs to it.

import type { Span } from '../../../core/text/words.ts';
import type { Memory } from './memory.ts';

let reply: { readonly memory: Memory; readonly lines: Span[] } | undefined;

export function beginReply(memory: Memory): void {
  if (reply?.memory !== memory) reply = { memory, lines: [] };
}

export function overheard<Lines extends readonly Span[]>(lines: Lines): Lines {
  reply?.lines.push(...lines);
  return lines;
}

export function spokenAloud(text: string | null): void {
  if (reply) reply.memory.speech = text ?? undefined;
}

export function endReply(): void {
  if (reply && reply.lines.length > 0) reply.memory.told = reply.lines;
  reply = undefined;
}
