// A chat program takes the last marks of a link for punctuation, and the writer's own for the link.

import { sealOf } from './challenge.ts';

/** A field that means nothing, and is there to be last. */
const END = 'end';
const MARKS = /[^\p{L}\p{N}]+$/u;
const MOST_STRAY_MARKS = 8;
/** The marks that a link of the first release could end in. */
const LOST_MARKS = ['_', '-', '.', '*', ' '];

interface Sent {
  readonly gameId: string;
  readonly fields: Readonly<Record<string, string>>;
  readonly seal: 'none' | 'whole' | 'broken';
}

/** Routes live after the `#`, so that the site works from any host and any sub-path. */
export function addressOf(gameId: string, query: Readonly<Record<string, string>> = {}): string {
  const text = new URLSearchParams(query).toString();
  return `#/${gameId}${text && `?${text}`}`;
}

export function withFirmEnd(link: string): string {
  return /[a-z\d]$/i.test(link) ? link : `${link}&${END}=1`;
}

/** What the last value of a link may have been, the likeliest first. */
function endingsOf(value: string): string[] {
  const stray = MARKS.exec(value.slice(-MOST_STRAY_MARKS))?.[0].length ?? 0;
  return [
    ...Array.from({ length: stray + 1 }, (_, cut) => value.slice(0, value.length - cut)),
    ...LOST_MARKS.map((mark) => value + mark),
  ];
}

/** An address as its sender made it. A seed may truly end in a mark, so only a seal can mend one. */
export function asSent(hash: string): Sent {
  const [, page = '', query = ''] = /^#\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const gameId = page.replace(/[.,;:!)\]'"]{1,8}$/, '');
  const { challenge, [END]: _end, ...fields } = Object.fromEntries(new URLSearchParams(query));
  if (fields.run) fields.run = fields.run.replace(/[^\w-]{1,8}$/, '');
  if (challenge === undefined) return { gameId, fields, seal: 'none' };
  const last = Object.keys(fields).at(-1) ?? '';
  const whole = [
    fields,
    ...endingsOf(fields[last] ?? '').map((value) => ({ ...fields, [last]: value })),
  ].find((each) => sealOf(gameId, each) === challenge);
  return { gameId, fields: whole ?? fields, seal: whole ? 'whole' : 'broken' };
}
