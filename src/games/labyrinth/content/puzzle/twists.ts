import type { Twist } from '../../../../core/sim/contract.ts';

/** The rules that a twist can switch on. A plain puzzle has none. */
export interface Laws {
  readonly wraps?: true;
  readonly noShotFromTunnel?: true;
  readonly deadStink?: true;
  readonly deadBlock?: true;
  readonly breezeHidesStench?: true;
  /** Nor does a clue leave out the caves that clean air rules out. */
  readonly noDoubtSigns?: true;
  readonly noCount?: true;
  readonly noPencil?: true;
  readonly noHints?: true;
}

interface Changes {
  readonly laws?: Laws;
  /** Passages beyond a spanning tree, in percent of the grade's own. */
  readonly morePassages?: number;
  readonly morePits?: number;
  readonly fewerOtyughs?: number;
  /** Up to so many, by chance. */
  readonly spareOtyughs?: number;
  readonly nearestShot?: number;
}

export interface PuzzleTwist extends Twist, Changes {}

function twist<const Own extends Changes>(
  id: string,
  name: string,
  changes: Own,
  text: string | ((changes: Own) => string),
): PuzzleTwist {
  return { id, name, text: typeof text === 'string' ? text : text(changes), ...changes };
}

export const TWISTS: readonly PuzzleTwist[] = [
  twist(
    'edgeless',
    'Edgeless',
    { laws: { wraps: true } },
    'Passages cross the edges of the map, and so do stench, breeze and arrows.',
  ),
  twist(
    'crosswind',
    'Crosswind',
    { laws: { breezeHidesStench: true } },
    'A breeze hides any stench, so a cell with one tells nothing of Otyughs.',
  ),
  twist(
    'skittish',
    'Skittish',
    { nearestShot: 3 },
    ({ nearestShot }) => `An Otyugh can be shot only from ${nearestShot} or more caves away.`,
  ),
  twist(
    'uncounted',
    'Uncounted',
    { laws: { noCount: true }, spareOtyughs: 2 },
    ({ spareOtyughs }) =>
      `There may be up to ${spareOtyughs} more Otyughs, and you are not told how many are left.`,
  ),
  twist(
    'carrion',
    'Carrion',
    { laws: { deadStink: true } },
    'A dead Otyugh stinks as it did in life, so a kill changes no clue.',
  ),
  twist(
    'honeycomb',
    'Honeycomb',
    { morePassages: 50 },
    'More passages turn tunnels into caves, so less is safe and each clue covers more.',
  ),
  twist('inkless', 'Inkless', { laws: { noPencil: true } }, 'You can make no pencil marks.'),
  twist(
    'bulky',
    'Dead Weight',
    { laws: { deadBlock: true } },
    'A dead Otyugh fills its cave. Arrows pass, but you must go round.',
  ),
  twist(
    'signless',
    'No Signposts',
    { laws: { noDoubtSigns: true } },
    'The map marks no cave as in doubt, and a clue lists even those that clean air rules out.',
  ),
  twist(
    'rotten',
    'Rotten Floor',
    { morePits: 4, fewerOtyughs: 1 },
    ({ morePits, fewerOtyughs }) =>
      `${morePits} pits take the place of ${fewerOtyughs} Otyugh, and stand between you and your shots.`,
  ),
  twist(
    'cramped',
    'Low Roofs',
    { laws: { noShotFromTunnel: true } },
    'There is no room to draw a bow in a tunnel, so every shot is from a cave.',
  ),
  twist('alone', 'On Your Own', { laws: { noHints: true } }, 'There are no hints.'),
];
