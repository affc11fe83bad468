import { mixText } from '../base/hash.ts';
import type { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';

/** Chat programs and mail cut longer links short. */
export const LONGEST_LINK = 8000;

export type Fields = Readonly<Record<string, string>>;

/** It comes first in a link, so that one cut short anywhere is not taken for another challenge. */
export function sealOf(gameId: string, fields: Fields): string {
  const texts = Object.keys(fields)
    .sort()
    .flatMap((name) => [name, fields[name] ?? '']);
  return ([gameId, ...texts].reduce(mixText, 0) >>> 2).toString(36);
}

/** Settings as the fields of an address. */
export function fieldsOf(asked: object): Fields {
  const given = Object.entries(asked).filter(([, value]) => value !== null && value !== undefined);
  return Object.fromEntries(given.map(([name, value]) => [name, String(value)]));
}

export function queryOf(edition: number, asked: object, seed: string): Fields {
  return { edition: String(edition), ...fieldsOf(asked), seed };
}

/** The query of a link that starts the same game as this run. */
export async function challengeOf<T extends Types>(
  { game, start, edition }: Run<T>,
  more: Fields = {},
): Promise<Fields> {
  const asked = (await game.challenge?.(start.options)) ?? start.options;
  const fields = { ...queryOf(edition, asked, start.seed), ...more };
  return { challenge: sealOf(game.id, fields), ...fields };
}
