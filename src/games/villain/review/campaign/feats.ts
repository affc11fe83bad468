import type { Feat, Rank } from '../../../../core/sim/review.ts';
import { eventsOf, has, isWin } from '../../../../kit/moments.ts';
import { twistsIn } from '../../../../kit/twists.ts';
import { MILESTONES, type Milestone } from '../../campaign-locks.ts';
import { living } from '../../rules/battle/field.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { harmIn } from '../blows.ts';
import { beats, cardsThisTurn, changesIn, fellsBossByGift, sparedAtHand } from './moments.ts';

const tryIn = { mode: 'campaign' };

function reaching({ id, text, isReached }: Milestone, name: string, rank: Rank): Feat<Campaign> {
  return { id, name, text, rank, tryIn, when: ({ result }) => isReached(result) };
}

export const FEATS: readonly Feat<Campaign>[] = [
  reaching(MILESTONES.secondAct, 'Out of the Parish', 'bronze'),
  {
    id: 'do-go-on',
    name: 'No, Do Go On',
    text: 'Break 3 moves in one battle of the campaign.',
    rank: 'bronze',
    tryIn,
    needs: 3,
    anew: (now) => has(now, 'battle'),
    counts: (now) => eventsOf(now, 'broken').length,
    when: () => true,
  },
  reaching(MILESTONES.thirdAct, 'Works Outing', 'bronze'),
  reaching(MILESTONES.win, 'Lighting-Down Time', 'silver'),
  {
    id: 'remembered-in-the-will',
    name: 'Remembered in the Will',
    text: "Fell a boss of the campaign with a summon's last gift.",
    rank: 'silver',
    tryIn,
    when: fellsBossByGift,
  },
  {
    id: 'under-new-management',
    name: 'Under New Management',
    text: 'Beat a boss of the campaign, with 3 spared heroes still beside you afterwards.',
    rank: 'silver',
    look: 'moonlit',
    tryIn,
    when: (now) => beats('boss', now) && sparedAtHand(now) >= 3,
  },
  {
    id: 'group-booking',
    name: 'Group Booking',
    text: 'Win a battle of the campaign by felling 3 heroes with one card.',
    rank: 'silver',
    tryIn,
    when: (now) =>
      now.input.verb === 'play' && eventsOf(now, 'fell').length >= 3 && has(now, 'victory'),
  },
  {
    id: 'hot-glass-cold-tap',
    name: 'Hot Glass, Cold Tap',
    text: "In the campaign, shatter one hero's burn for 80 damage or more.",
    rank: 'silver',
    tryIn: { ...tryIn, character: 'chandler' },
    when: (now) =>
      changesIn(now).some(
        (change) =>
          change.kind === 'hit' &&
          change.cause === 'shatter' &&
          change.to.side === 'hero' &&
          change.amount >= 80,
      ),
  },
  {
    id: 'repeat-prescription',
    name: 'Repeat Prescription',
    text: 'In the campaign, give one hero 60 poison.',
    rank: 'silver',
    tryIn: { ...tryIn, character: 'leech' },
    when: ({ view }) =>
      living(view.plan.field, 'hero').some(({ statuses }) => (statuses.poison ?? 0) >= 60),
  },
  {
    id: 'and-another-thing',
    name: 'And Another Thing',
    text: 'Play 12 cards in one turn of a campaign with no twists.',
    rank: 'silver',
    tryIn: { ...tryIn, character: 'mummer' },
    when: (now) => !now.options.twists && cardsThisTurn(now) >= 12,
  },
  {
    id: 'soft-touch',
    name: 'Soft Touch',
    text: 'Win the campaign with 10 mercy or more, and no dread.',
    rank: 'silver',
    tryIn,
    when: (now) => isWin(now) && now.view.mercy >= 10 && now.view.dread === 0,
  },
  {
    id: 'a-fair-likeness',
    name: 'A Fair Likeness',
    text: 'Win the campaign with 12 dread or more, and no mercy.',
    rank: 'silver',
    tryIn,
    when: (now) => isWin(now) && now.view.dread >= 12 && now.view.mercy === 0,
  },
  {
    id: 'up-all-night',
    name: 'Up All Night',
    text: 'Win the campaign without choosing to rest at a camp.',
    rank: 'silver',
    tryIn,
    spoiledBy: ({ input }) => input.verb === 'rest',
    when: isWin,
  },
  {
    id: 'table-for-one',
    name: 'Table for One',
    text: 'Win the campaign without ever ending a turn with a summon beside you.',
    rank: 'silver',
    tryIn: { ...tryIn, character: 'leech' },
    spoiledBy: ({ input, before }) =>
      input.verb === 'end' && living(before.plan.field, 'summon').length > 0,
    when: isWin,
  },
  {
    id: 'slim-volume',
    name: 'A Slim Volume',
    text: 'Win the campaign with 8 cards or fewer in your grimoire.',
    rank: 'silver',
    tryIn,
    when: (now) => isWin(now) && now.view.plan.grimoire.length <= 8,
  },
  {
    id: 'the-plot-curdles',
    name: 'The Plot Curdles',
    text: 'Win the campaign under 4 twists or more.',
    rank: 'silver',
    tryIn: { ...tryIn, twists: 'advance,brambles,ink,pet' },
    when: (now) => isWin(now) && twistsIn(now.options, now.tuning.twists).length >= 4,
  },
  {
    id: 'not-a-hair',
    name: 'Not a Hair Out of Place',
    text: 'Win the campaign with no twists, and take no damage between your turns in the last battle.',
    rank: 'gold',
    tryIn,
    anew: (now) => has(now, 'battle'),
    spoiledBy: ({ input, events }) =>
      input.verb === 'end' && events.some((event) => harmIn(event) > 0),
    when: (now) => !now.options.twists && isWin(now),
  },
  {
    id: 'nothing-to-declare',
    name: 'Nothing to Declare',
    text: 'Win the campaign without a relic.',
    rank: 'gold',
    tryIn,
    when: (now) => isWin(now) && now.view.plan.relics.length === 0,
  },
  {
    id: 'the-realm-regrets',
    name: 'The Realm Regrets',
    text: 'Win the campaign at tier 10.',
    rank: 'gold',
    look: 'gilded',
    tryIn: { ...tryIn, tier: 10 },
    when: (now) => isWin(now) && now.options.tier >= 10,
  },
];
