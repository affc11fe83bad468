import type { AskedOptions } from '../../../core/sim/contract.ts';
import type { Feat, Moment } from '../../../core/sim/review.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { has } from '../../../kit/moments.ts';
import { PRESETS } from '../content/presets.ts';
import { options } from '../rules/options.ts';
import type { Labyrinth } from '../rules/types.ts';

type Now = Moment<Labyrinth>;

const LONG_SHOT = 2;
const RICH = 400;
const DEEP_KILLS = 7;

const CLASSIC = { mode: 'classic' };
const FAIR = { mode: 'fair' };
const DEEP = { ...CLASSIC, ...PRESETS.find(({ name }) => name === 'Deep caves')?.options };

/** Hints would play the game for you, and other settings could leave out the danger. */
function escapes({ result, view, options: given }: Now, ...settings: AskedOptions[]): boolean {
  return (
    result.status === 'won' &&
    view.hints === 0 &&
    settings
      .map(options)
      .some((usual) => keysOf(usual).every((name) => usual[name] === given[name]))
  );
}

export const FEATS: readonly Feat<Labyrinth>[] = [
  {
    id: 'fresh-air',
    name: 'Fresh Air',
    text: 'Escape a Classic or Fair dungeon of the usual settings with no hint.',
    rank: 'bronze',
    tryIn: CLASSIC,
    when: (moment) => escapes(moment, CLASSIC, FAIR),
  },
  {
    id: 'shadow-boxer',
    name: 'Shadow Boxer',
    text: 'Beat a Shadow with the best answer to its every move, with no hint or auto in the fight.',
    rank: 'bronze',
    tryIn: CLASSIC,
    anew: ({ before }) => before.fight === null,
    spoiledBy: ({ input, events }) =>
      input.kind === 'hint' ||
      input.kind === 'auto' ||
      events.some((event) => event.kind === 'exchanged' && event.grade !== 'best'),
    when: (moment) => has(moment, 'shadow-beaten'),
  },
  {
    id: 'deep-pockets',
    name: 'Deep Pockets',
    text: `Escape a Classic dungeon of the usual settings with no hint, carrying gems worth ${RICH} or more.`,
    rank: 'silver',
    tryIn: CLASSIC,
    when: (moment) => escapes(moment, CLASSIC) && moment.view.points.gems >= RICH,
  },
  {
    id: 'bottoms-up',
    name: 'Bottoms Up',
    text: 'Fall into a pit before your first kill, and still escape a Classic or Fair dungeon of the usual settings, with a kill and no hint.',
    rank: 'silver',
    tryIn: CLASSIC,
    needs: 1,
    counts: (moment) => Number(has(moment, 'fell') && moment.view.kills === 0),
    when: (moment) => escapes(moment, CLASSIC, FAIR) && moment.view.kills > 0,
  },
  {
    id: 'a-nose-ahead',
    name: 'A Nose Ahead',
    text: 'Escape a Fair dungeon of the usual settings in fewer moves than par, with a kill, no miss and no hint.',
    rank: 'silver',
    tryIn: FAIR,
    spoiledBy: (moment) => has(moment, 'missed'),
    when: (moment) =>
      escapes(moment, FAIR) && moment.view.kills > 0 && moment.view.moves < (moment.view.par ?? 0),
  },
  {
    id: 'spring-clean',
    name: 'Spring Clean',
    text: 'Kill every Otyugh in a Classic or Fair dungeon of the usual settings, and escape, with no miss and no hint.',
    rank: 'silver',
    look: 'moonlit',
    tryIn: FAIR,
    spoiledBy: (moment) => has(moment, 'missed'),
    when: (moment) =>
      escapes(moment, CLASSIC, FAIR) && moment.view.kills === moment.options.otyughs,
  },
  {
    id: 'air-mail',
    name: 'Air Mail',
    text: `Escape a Classic or Fair dungeon of the usual settings with a kill and no hint, shooting only at a distance of ${LONG_SHOT} or more.`,
    rank: 'silver',
    tryIn: FAIR,
    spoiledBy: ({ input }) => input.kind === 'shoot' && input.distance < LONG_SHOT,
    when: (moment) => escapes(moment, CLASSIC, FAIR) && moment.view.kills > 0,
  },
  {
    id: 'pest-control',
    name: 'Pest Control',
    text: `Escape Deep caves in Classic with ${DEEP_KILLS} or more Otyughs dead, no fall and no hint.`,
    rank: 'gold',
    tryIn: DEEP,
    spoiledBy: (moment) => has(moment, 'fell'),
    when: (moment) => escapes(moment, DEEP) && moment.view.kills >= DEEP_KILLS,
  },
];
