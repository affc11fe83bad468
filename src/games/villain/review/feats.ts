// A career holds many raids, and each is stored alone too. So every feat starts afresh with a raid.

import type { Feat, Moment } from '../../../core/sim/review.ts';
import type { Revenge } from '../rules/view-types.ts';

type Test = (moment: Moment<Revenge>) => boolean;

const FIXED_KIT = { mode: 'daily' };
const CAREER = { mode: 'career' };
/** Rank and gold come of the same kills, so a limit on rank keeps a feat from being ground out. */
const JUNIOR = 5;

const setsOut: Test = ({ input }) => input.verb === 'raid';

function setsOutAbove(rank: number): Test {
  return (moment) => setsOut(moment) && moment.before.level > rank;
}

function beatsLevel(level: number): Test {
  return ({ events, view }) => view.depth >= level && events.some(({ kind }) => kind === 'victory');
}

/** A card that only opens the choice of a target has not been played yet. */
function plays(...verbs: string[]): Test {
  return ({ input, view }) => verbs.includes(input.verb) && view.screen !== 'target';
}

function either(...tests: Test[]): Test {
  return (moment) => tests.some((test) => test(moment));
}

function bossesStunned({ events, tuning }: Moment<Revenge>): number {
  const isBoss = (name: string): boolean =>
    Object.values(tuning.heroes).some((hero) => hero.phases && hero.name === name);
  return events.filter((event) => event.kind === 'stunned' && isBoss(event.who.name)).length;
}

export const FEATS: readonly Feat<Revenge>[] = [
  {
    id: 'home-for-tea',
    name: 'Home in Time for Tea',
    text: 'In a raid, beat the boss of level 5, and retreat before you fall.',
    rank: 'bronze',
    tryIn: FIXED_KIT,
    when: ({ input, before }) => input.verb === 'retreat' && before.depth >= 5,
  },
  {
    id: 'lost-for-words',
    name: 'Lost for Words',
    text: 'In a raid, make one boss miss two moves by stunning them.',
    rank: 'silver',
    tryIn: FIXED_KIT,
    needs: 2,
    anew: ({ events }) => events.some(({ kind }) => kind === 'battle'),
    counts: bossesStunned,
    when: () => true,
  },
  {
    id: 'the-personal-touch',
    name: 'The Personal Touch',
    text: `Set out on a raid at rank ${JUNIOR} or lower, and win level 10 without choosing Cast or Summon.`,
    rank: 'silver',
    tryIn: CAREER,
    anew: setsOut,
    spoiledBy: either(setsOutAbove(JUNIOR), plays('cast', 'summon')),
    when: beatsLevel(10),
  },
  {
    id: 'corks-in',
    name: 'Corks In',
    text: `Set out on a raid at rank ${JUNIOR} or lower, and win level 15 without using an item.`,
    rank: 'silver',
    tryIn: CAREER,
    anew: setsOut,
    spoiledBy: either(setsOutAbove(JUNIOR), plays('use')),
    when: beatsLevel(15),
  },
  {
    id: 'overnight-success',
    name: 'Overnight Success',
    text: 'Set out on a raid at rank 1, or with the fixed kit, and win level 20.',
    rank: 'gold',
    tryIn: FIXED_KIT,
    anew: setsOut,
    spoiledBy: setsOutAbove(1),
    when: beatsLevel(20),
  },
];
