import type { Played, Trial } from './trial.ts';

/** Each count is of games. */
interface ContentRow {
  readonly kind: string;
  readonly id: string;
  readonly name: string;
  readonly offered: number;
  readonly taken: number;
  /** Of the games in which it was taken, as is the depth. */
  readonly wins: number;
  readonly medianDepth: number | null;
}

export interface Report {
  readonly games: number;
  readonly wins: number;
  readonly medianScore: number;
  readonly medianDepth: number;
  readonly leastDepth: number;
  readonly mostDepth: number;
  readonly content: ContentRow[];
  readonly killers: { readonly name: string; readonly deaths: number }[];
}

function median(numbers: readonly number[]): number {
  const sorted = numbers.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}

function winsIn(games: readonly Played[]): number {
  return games.filter(({ status }) => status === 'won').length;
}

function contentIn(games: readonly Played[], { listings, kinds }: Trial): ContentRow[] {
  return listings.flatMap(({ kind, id, name }, place) => {
    if (!kinds.includes(kind)) return [];
    const takers = games.filter(({ taken }) => taken.has(place));
    return {
      kind,
      id,
      name,
      offered: games.filter(({ offered }) => offered.has(place)).length,
      taken: takers.length,
      wins: winsIn(takers),
      medianDepth: takers.length > 0 ? median(takers.map(({ depth }) => depth)) : null,
    };
  });
}

function killersIn(games: readonly Played[]): Report['killers'] {
  const counts = new Map<string, number>();
  for (const name of games.flatMap(({ killers }) => killers))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts]
    .map(([name, deaths]) => ({ name, deaths }))
    .sort((a, b) => b.deaths - a.deaths);
}

export function reportOn(games: readonly Played[], trial: Trial): Report {
  const depths = games.map(({ depth }) => depth).sort((a, b) => a - b);
  return {
    games: games.length,
    wins: winsIn(games),
    medianScore: median(games.map(({ score }) => score)),
    medianDepth: median(depths),
    leastDepth: depths[0] ?? 0,
    mostDepth: depths.at(-1) ?? 0,
    content: contentIn(games, trial),
    killers: killersIn(games),
  };
}

export function contentLines({ content, killers }: Report): string[] {
  const width = Math.max(...content.map(({ name }) => name.length));
  const row = (kind: string, name: string, ...cells: (string | number)[]): string =>
    kind.padEnd(8) + name.padEnd(width) + cells.map((cell) => `${cell}`.padStart(9)).join('');
  const deaths = killers.map(({ name, deaths }) => `${name} ${deaths}`).join(', ');
  return [
    '',
    row('Kind', 'Name', 'Offered', 'Taken', 'In wins', 'Depth'),
    ...content.map(({ kind, name, offered, taken, wins, medianDepth }) =>
      row(kind, name, offered, taken, wins, medianDepth ?? '-'),
    ),
    '',
    `Killed by: ${deaths || 'nothing'}.`,
  ];
}
