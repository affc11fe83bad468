import type { Feat, Moment } from '../../../core/sim/review.ts';
import { isWin } from '../../../kit/moments.ts';
import type { Options, Wizert } from '../rules/types.ts';

type Now = Moment<Wizert>;

const CLASSIC = { mode: 'classic' };
const RABID = { mode: 'rabid' };

function wins(now: Now, mode: Options['mode']): boolean {
  return now.options.mode === mode && isWin(now);
}

export const FEATS: readonly Feat<Wizert>[] = [
  {
    id: 'one-of-each',
    name: 'One of Each, Please',
    text: 'In Classic, defeat a Goblin, an Orc and a Banshee, and escape.',
    rank: 'bronze',
    tryIn: CLASSIC,
    needs: 3,
    counts: ({ events }) =>
      events.flatMap((event) => (event.kind === 'defeated' ? event.enemy : [])),
    when: (now) => wins(now, 'classic'),
  },
  {
    id: 'abdication',
    name: 'Abdication',
    text: 'Win a Rabid Hunt.',
    rank: 'bronze',
    tryIn: RABID,
    when: (now) => wins(now, 'rabid'),
  },
  {
    id: 'her-own-medicine',
    name: 'Her Own Medicine',
    text: 'In Rabid Hunt, finish the Queen with her own blow, thrown back by a Ward.',
    rank: 'silver',
    tryIn: RABID,
    when: (now) => wins(now, 'rabid') && now.input === 'ward',
  },
  {
    id: 'walk-it-off',
    name: 'Walk It Off',
    text: 'Win a Rabid Hunt without casting Heal.',
    rank: 'silver',
    tryIn: RABID,
    spoiledBy: ({ input }) => input === 'heal',
    when: (now) => wins(now, 'rabid'),
  },
  {
    id: 'vacant-possession',
    name: 'Nobody Home',
    text: 'In Classic, defeat every enemy in the dungeon, and escape.',
    rank: 'silver',
    tryIn: CLASSIC,
    when: (now) =>
      wins(now, 'classic') &&
      now.view.summary?.enemiesDefeated === now.tuning.cells.filter(({ enemy }) => enemy).length,
  },
  {
    id: 'home-for-tea',
    name: 'Home for Tea',
    text: 'Win a Rabid Hunt in fewer turns than par.',
    rank: 'gold',
    tryIn: RABID,
    when: (now) => {
      const { hunt } = now.view;
      return wins(now, 'rabid') && hunt !== null && hunt.turns < hunt.par;
    },
  },
];
