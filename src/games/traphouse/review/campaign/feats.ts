import type { Feat } from '../../../../core/sim/review.ts';
import { eventsOf } from '../../../../kit/moments.ts';
import { twistsIn } from '../../../../kit/twists.ts';
import type { FloorLock } from '../../campaign-locks.ts';
import { HUNTER_LOCKS } from '../../campaign-locks.ts';
import type { CharacterId } from '../../content/campaign/hunters.ts';
import { TIERS } from '../../content/campaign/tiers.ts';
import { TWISTS } from '../../content/campaign/twists.ts';
import { seconds } from '../../content/units.ts';
import type { Traphouse } from '../../rules/types.ts';
import type { Now } from '../moments.ts';
import { ALWAYS, bossKills, kills, on, reaches } from '../moments.ts';

const tryIn = { mode: 'campaign' };
const tryAs = (character: CharacterId): Feat['tryIn'] => ({ ...tryIn, character });

const PIT_KILLS = 3;
const WAYS_TO_KILL = 6;
const COMBO = 25;
const BATTED = 4;
const SHATTERED = 4;
const ALIGHT = 6;
const IDLE_KILLS = 20;
/** The floor below the first boss. */
const PAST_A_BOSS = 3;
const HASTE = { floor: 2, seconds: 70 };
const MANY_TWISTS = 3;
/** Kills by trap for each other kill. */
const TRAP_ODDS = 3;
const TOP_TIER = TIERS.length - 1;

const wins = on('won');

function opening(lock: FloorLock): Pick<Feat<Traphouse>, 'id' | 'text' | 'tryIn' | 'when'> {
  return {
    id: lock.feat,
    text: `reach floor ${lock.floor}.`,
    tryIn,
    when: ({ result, options }) => lock.isOpenedBy({ ...result, options: { ...options } }),
  };
}

const mayClearShots = on('skill-used', 'hurt');

/** A skill, a perk that answers a blow, and one gun's bullets all stop shots as a swing does. */
function batted(now: Now): number {
  const { view, tuning } = now;
  if (eventsOf(now, 'swung').length === 0 || mayClearShots(now)) return 0;
  const isHelped = view.bullets.some(({ weapon }) =>
    tuning.guns[weapon].quirk?.pulse?.effects.some((effect) => effect.do === 'clear-shots'),
  );
  return isHelped ? 0 : eventsOf(now, 'deflected').length;
}

export const FEATS: readonly Feat<Traphouse>[] = [
  { ...opening(HUNTER_LOCKS.bodkin), name: 'Below Stairs', rank: 'bronze' },
  {
    id: 'loose-floorboard',
    name: 'Loose Floorboard',
    text: `shove ${PIT_KILLS} monsters into pits in one fight, not counting any that another has called.`,
    rank: 'bronze',
    tryIn,
    needs: PIT_KILLS,
    anew: on('locked'),
    counts: (now) => kills(now).filter(({ by }) => by === 'pit').length,
    when: ALWAYS,
  },
  {
    id: 'all-mod-cons',
    name: 'All Mod Cons',
    text: `make kills by trap in ${WAYS_TO_KILL} different ways in one fight, such as a snare, a pit and a slam.`,
    rank: 'bronze',
    tryIn,
    needs: WAYS_TO_KILL,
    anew: on('locked'),
    counts: (now) => eventsOf(now, 'killed').flatMap(({ by, isByTrap }) => (isByTrap ? by : [])),
    when: ALWAYS,
  },
  { ...opening(HUNTER_LOCKS.ladle), name: 'Wet Feet', rank: 'bronze' },
  {
    id: 'straight-bat',
    name: 'Straight Bat',
    text: `bat away ${BATTED} shots with one swing.`,
    rank: 'silver',
    tryIn,
    when: (now) => batted(now) >= BATTED,
  },
  {
    id: 'breaking-the-ice',
    name: 'Breaking the Ice',
    text: `shatter ${SHATTERED} frozen monsters at once.`,
    rank: 'silver',
    tryIn: tryAs('wisp'),
    when: (now) => eventsOf(now, 'shattered').length >= SHATTERED,
  },
  {
    id: 'dinner-for-six',
    name: 'Dinner for Six',
    text: `have ${ALIGHT} monsters on fire at once.`,
    rank: 'silver',
    tryIn: tryAs('ladle'),
    when: ({ view }) =>
      view.monsters.filter(({ ailments }) => ailments.includes('burning')).length >= ALIGHT,
  },
  {
    id: 'chain-letter',
    name: 'Chain Letter',
    text: `build a trap combo of ${COMBO}.`,
    rank: 'silver',
    tryIn: tryAs('bodkin'),
    when: (now) => eventsOf(now, 'combo').some(({ count }) => count >= COMBO),
  },
  {
    id: 'mind-the-step',
    name: 'Mind the Step',
    text: 'finish off a boss with a trap of the house.',
    rank: 'silver',
    tryIn,
    when: (now) => bossKills(now).some(({ by }) => by in now.tuning.traps),
  },
  {
    id: 'hands-in-pockets',
    name: 'Hands in Pockets',
    text: `win a fight of ${IDLE_KILLS} or more kills without firing a gun or swinging.`,
    rank: 'silver',
    tryIn: tryAs('bodkin'),
    needs: IDLE_KILLS,
    anew: on('locked'),
    spoiledBy: on('shot', 'swung'),
    counts: (now) => eventsOf(now, 'killed').length,
    when: on('cleared'),
  },
  {
    id: 'quiet-hours',
    name: 'Quiet Hours',
    text: 'get through a whole floor without firing a gun.',
    rank: 'silver',
    tryIn,
    anew: on('arrived'),
    spoiledBy: on('shot'),
    when: on('perks-offered', 'won'),
  },
  {
    id: 'good-posture',
    name: 'Good Posture',
    text: `reach floor ${PAST_A_BOSS} without dodging.`,
    rank: 'silver',
    tryIn,
    spoiledBy: on('dodged'),
    when: reaches(PAST_A_BOSS),
  },
  {
    id: 'flying-visit',
    name: 'Flying Visit',
    text: `reach floor ${HASTE.floor} within ${HASTE.seconds} seconds, with no twists.`,
    rank: 'silver',
    tryIn,
    spoiledBy: ({ view, options }) => 'twists' in options || view.tick > seconds(HASTE.seconds),
    when: reaches(HASTE.floor),
  },
  {
    id: 'not-a-hair',
    name: 'Above It All',
    text: 'beat a boss without being hurt in that fight.',
    rank: 'silver',
    tryIn,
    look: 'moonlit',
    when: on('unhurt'),
  },
  { ...opening(HUNTER_LOCKS.wisp), name: 'Behind the Scenes', rank: 'silver' },
  {
    id: 'vacant-possession',
    name: 'Vacant Possession',
    text: 'win.',
    rank: 'silver',
    tryIn,
    when: wins,
  },
  {
    id: 'house-trained',
    name: 'House-Trained',
    text: `win with traps making at least ${TRAP_ODDS} kills in every ${TRAP_ODDS + 1}, not counting monsters that another has called.`,
    rank: 'gold',
    tryIn: tryAs('bodkin'),
    counts: (now) => kills(now).reduce((sum, { isByTrap }) => sum + (isByTrap ? 1 : -TRAP_ODDS), 0),
    when: wins,
  },
  {
    id: 'out-of-true',
    name: 'Out of True',
    text: `win under ${MANY_TWISTS} or more twists.`,
    rank: 'gold',
    tryIn: { ...tryIn, twists: 'damp,ashes,skittles' },
    when: (now) =>
      wins(now) && 'tier' in now.options && twistsIn(now.options, TWISTS).length >= MANY_TWISTS,
  },
  {
    id: 'freehold',
    name: 'Freehold',
    text: `win at tier ${TOP_TIER}.`,
    rank: 'gold',
    tryIn: { ...tryIn, tier: TOP_TIER },
    look: 'gilded',
    when: (now) => wins(now) && now.view.campaign?.tier === TOP_TIER,
  },
];
