import { mixText } from '../base/hash.ts';
import type { Run } from '../sim/run.ts';
import type { Types } from '../sim/types.ts';

type Fields = Readonly<Record<string, string>>;

/** It comes first in a link, so that one cut short anywhere is not taken for another challenge. */
export function sealOf(gameId: string, fields: Fields): string {
  const texts = Object.keys(fields)
    .sort()
    .flatMap((name) => [name, fields[name] ?? '']);
  return ([gameId, ...texts].reduce(mixText, 0) >>> 2).toString(36);
}

export function queryOf(edition: number, asked: object, seed: string): Fields {
  const given = Object.entries(asked).filter(([, value]) => value !== null);
  return {
    edition: String(edition),
    ...Object.fromEntries(given.map(([name, value]) => [name, String(value)])),
    seed,
  };
}

/** The query of a link that starts the same game as this run. */
export async function challengeOf<T extends Types>({
  game,
  start,
  edition,
}: Run<T>): Promise<Fields> {
  const fields = queryOf(
    edition,
    (await game.challenge?.(start.options)) ?? start.options,
    start.seed,
  );
  return { challenge: sealOf(game.id, fields), ...fields };
}
