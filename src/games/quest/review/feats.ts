// A six-year-old must be able to read each text. None punishes a hint or an undo.

import type { Feat } from '../../../core/sim/review.ts';
import { isWin } from '../../../kit/moments.ts';
import type { Quest } from '../rules/types.ts';
import {
  does,
  got,
  happened,
  holds,
  peopleMetBy,
  scoredBy,
  switchesOff,
  tries,
  winsEveryPoint,
} from './moments.ts';
import { STORIES, type Story } from './stories.ts';

export interface StoryFeat extends Omit<Feat<Quest>, 'text' | 'tryIn' | 'when'> {
  readonly story: Story;
  /** It follows "In the moon story,". */
  readonly task: string;
  /** Without it, the count is enough. */
  readonly when?: Feat<Quest>['when'];
}

const { mammoth, moon, kingdom, pearl } = STORIES;

const HUGS = 8;
const CHATS = 12;
const MOON_PLACES = 28;
const COINS = 10;
const KINGDOM_COINS = ['gold coin', 'red coin', 'blue coin', 'green coin', 'old coin'];

export const FEATS: readonly StoryFeat[] = [
  {
    id: 'squelch',
    name: 'Muddy Hugs',
    rank: 'bronze',
    story: mammoth,
    task: 'hug Gran and hug Mump',
    needs: 2,
    counts: (now) => peopleMetBy(now, 'hug'),
  },
  {
    id: 'bath-time',
    name: 'Bath Time',
    rank: 'bronze',
    story: mammoth,
    task: 'get Mump all clean',
    when: isWin,
  },
  {
    id: 'post-for-you',
    name: 'Post for You',
    rank: 'bronze',
    story: kingdom,
    task: 'find a letter and take it to a friend',
    when: does('bring the letter'),
  },
  {
    id: 'sweet-dreams',
    name: 'Sweet Dreams',
    rank: 'bronze',
    story: moon,
    task: 'help the moon get to sleep',
    when: isWin,
  },
  {
    id: 'soap-first',
    name: 'Soap First',
    rank: 'silver',
    story: mammoth,
    task: 'get the soap before you pick up a duck',
    spoiledBy: (now) => holds(now, 'duck'),
    when: does('catch the soap'),
  },
  {
    id: 'good-night-jam',
    name: 'Good Night, Jam',
    rank: 'silver',
    story: mammoth,
    task: 'turn the light back off, and then get Mump clean',
    needs: 1,
    anew: does('light on'),
    counts: (now) => Number(switchesOff(now, 'light on')),
    when: isWin,
  },
  {
    id: 'big-softie',
    name: 'Big Softie',
    rank: 'silver',
    story: kingdom,
    task: `give ${HUGS} friends or baddies a hug each`,
    needs: HUGS,
    counts: (now) => peopleMetBy(now, 'hug'),
  },
  {
    id: 'snack-for-a-drum',
    name: 'A Snack for a Drum',
    rank: 'silver',
    story: moon,
    task: 'get the drum with no song and no dance',
    when: does('feed the walrus'),
  },
  {
    id: 'queen-of-the-sand',
    name: 'Queen of the Sand',
    rank: 'silver',
    story: moon,
    task: 'dig up a crown and wear it',
    when: (now) => tries(now, 'wear', 'crown'),
  },
  {
    id: 'kind-heart',
    name: 'Kind Heart',
    rank: 'silver',
    story: moon,
    task: 'give the sock his twin, count the sheep and hug Grump',
    needs: 3,
    counts: (now) => happened(now, 'pair the socks', 'count the sheep', 'hug Grump'),
  },
  {
    id: 'chatterbox',
    name: 'Chatterbox',
    rank: 'silver',
    story: moon,
    task: `talk to all ${CHATS} friends`,
    needs: CHATS,
    counts: (now) => peopleMetBy(now, 'talk'),
  },
  {
    id: 'night-owl',
    name: 'Night Owl',
    rank: 'silver',
    look: 'moonlit',
    story: moon,
    task: `go to all ${MOON_PLACES} places`,
    needs: MOON_PLACES,
    counts: ({ before, view }) => [`${before.square}`, `${view.square}`],
  },
  {
    id: 'jingle-jangle',
    name: 'Jingle Jangle',
    rank: 'silver',
    story: kingdom,
    task: `find all ${KINGDOM_COINS.length} coins`,
    needs: KINGDOM_COINS.length,
    counts: (now) => got(now, ...KINGDOM_COINS),
  },
  {
    id: 'i-knew-it',
    name: 'I Knew It!',
    rank: 'silver',
    story: pearl,
    task: 'tell Tock what the pearl is before he finds out',
    when: does('guess the truth'),
  },
  {
    id: 'piggy-bank',
    name: 'Piggy Bank',
    rank: 'silver',
    story: pearl,
    task: `find ${COINS} coins`,
    needs: COINS,
    counts: (now) => scoredBy(now, 'coin'),
  },
  {
    id: 'over-the-moon',
    name: 'Over the Moon',
    rank: 'gold',
    story: moon,
    task: 'win with all the points',
    when: winsEveryPoint,
  },
  {
    id: 'all-sing-along',
    name: 'All Sing Along',
    rank: 'gold',
    look: 'gilded',
    story: pearl,
    task: 'get Hobb and Lady Marl to both come and sing at the end',
    when: does('all together'),
  },
];
