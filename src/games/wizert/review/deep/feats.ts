import type { Feat } from '../../../../core/sim/review.ts';
import { eventsOf, has, isWin } from '../../../../kit/moments.ts';
import { twistsIn } from '../../../../kit/twists.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { beginsFight, isBoss, losesHp, winsBossFight } from './moments.ts';

const DEEP = { mode: 'deep' };

export const FEATS: readonly Feat<Deep>[] = [
  {
    id: 'heckler',
    name: 'Heckler',
    text: 'Break the chants of three kinds of foe in one run.',
    rank: 'bronze',
    tryIn: DEEP,
    needs: 3,
    counts: (now) =>
      eventsOf(now, 'befell').flatMap(({ hap, foe }) => (hap === 'broken' ? foe : [])),
    when: () => true,
  },
  {
    id: 'dropped-a-clanger',
    name: 'Dropped a Clanger',
    text: 'Win the fight with the Bellwether, on floor 3.',
    rank: 'bronze',
    tryIn: DEEP,
    when: winsBossFight,
  },
  {
    id: 'mixing-your-drinks',
    name: 'Mixing Your Drinks',
    text: 'Use three different potions in one fight with a boss, and win it.',
    rank: 'bronze',
    tryIn: DEEP,
    needs: 3,
    anew: beginsFight,
    counts: (now) => eventsOf(now, 'drank', 'threw').map(({ potion }) => potion),
    when: winsBossFight,
  },
  {
    id: 'only-passing',
    name: 'Only Passing',
    text: 'Reach floor 4 having beaten at most five foes, without the twist Forty Winks.',
    rank: 'silver',
    tryIn: DEEP,
    // Each fall counts against him, which makes a limit of `needs`.
    needs: -5,
    spoiledBy: ({ tuning }) => tuning.isDrowsy,
    counts: (now) => -eventsOf(now, 'felled').length,
    when: ({ view }) => view.floor === 4,
  },
  {
    id: 'stand-well-back',
    name: 'Stand Well Back',
    text: "Fell another foe with a Puffball's burst, and lose no HP in that turn.",
    rank: 'silver',
    tryIn: DEEP,
    when: (now) =>
      eventsOf(now, 'befell').some(({ hap }) => hap === 'burst') &&
      eventsOf(now, 'hurt').some(({ by, hp }) => by === 'friend' && hp === 0) &&
      eventsOf(now, 'felled').length > 1 &&
      !losesHp(now),
  },
  {
    id: 'odd-jobs',
    name: 'Odd Jobs Done',
    text: 'Cast three different spells between fights in one run.',
    rank: 'silver',
    tryIn: DEEP,
    needs: 3,
    counts: ({ before, input }) => (!before.fight && input.verb === 'cast' ? [input.spell] : []),
    when: () => true,
  },
  {
    id: 'percussion-section',
    name: 'Percussion Section',
    text: 'Win a fight with a boss without casting a spell in it.',
    rank: 'silver',
    tryIn: DEEP,
    anew: beginsFight,
    spoiledBy: ({ before, input }) => before.fight !== null && input.verb === 'cast',
    when: winsBossFight,
  },
  {
    id: 'all-as-planned',
    name: 'All as Planned',
    text: 'Win a fight with a boss with exactly 1 HP left.',
    rank: 'silver',
    tryIn: DEEP,
    when: (now) => winsBossFight(now) && now.view.hp === 1,
  },
  {
    id: 'fortissimo',
    name: 'Fortissimo',
    text: 'Deal a boss 30 damage or more with one hit, without the twist Chinks.',
    rank: 'silver',
    tryIn: DEEP,
    spoiledBy: ({ tuning }) => tuning.moreOpenTimes > 0,
    when: (now) =>
      eventsOf(now, 'hurt').some(({ foe, damage }) => isBoss(now, foe) && damage >= 30),
  },
  {
    id: 'dawn-chorus',
    name: 'Dawn Chorus',
    text: 'Break the Hush, and win.',
    rank: 'silver',
    tryIn: DEEP,
    look: 'moonlit',
    when: isWin,
  },
  {
    id: 'corked',
    name: 'Still Corked',
    text: 'Win the Deep without drinking or throwing a potion.',
    rank: 'silver',
    tryIn: DEEP,
    spoiledBy: (now) => has(now, 'drank', 'threw'),
    when: isWin,
  },
  {
    id: 'smokeless-fuel',
    name: 'Smokeless Fuel',
    text: 'Win the Deep as the Scholar without casting Fireball.',
    rank: 'silver',
    tryIn: DEEP,
    spoiledBy: ({ options, input }) =>
      options.kit !== undefined || (input.verb === 'cast' && input.spell === 'fireball'),
    when: isWin,
  },
  {
    id: 'in-knots',
    name: 'Tied in Knots',
    text: 'Win the Deep with four twists or more.',
    rank: 'silver',
    tryIn: { ...DEEP, twists: 'winks,tongue,chinks,duets' },
    when: (now) => isWin(now) && twistsIn(now.options, now.tuning.twists).length >= 4,
  },
  {
    id: 'not-a-crease',
    name: 'Not a Crease',
    text: 'Win the fight with the Hush without losing any HP in it.',
    rank: 'gold',
    tryIn: DEEP,
    anew: beginsFight,
    spoiledBy: (now) => now.before.fight !== null && losesHp(now),
    when: isWin,
  },
  {
    id: 'just-browsing',
    name: 'Just Browsing',
    text: 'Win the Deep without taking an offer in any murmuring room.',
    rank: 'gold',
    tryIn: DEEP,
    spoiledBy: ({ before, input }) => input.verb === 'take' && before.holds === 'feature',
    when: isWin,
  },
  {
    id: 'the-last-word',
    name: 'The Very Last Word',
    text: 'Win the Deep at tier 5.',
    rank: 'gold',
    tryIn: { ...DEEP, tier: 5 },
    look: 'gilded',
    when: (now) => isWin(now) && now.options.tier >= 5,
  },
];
