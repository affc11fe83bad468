import type { RoomId } from '../rooms.ts';
import { type Bargain, bargain, charm, fight, plain, some, type Term } from './bargain.ts';

/** Each room strikes one of its bargains, once. */
export const FEATURES: Readonly<Record<RoomId, readonly Bargain[]>> = {
  library: [
    bargain(
      'Wade after a book',
      plain('learn'),
      some('hp', 3),
      'It finishes its sentence at last.',
    ),
    bargain('Look up potions', plain('name'), some('mp', 3), 'The index is only slightly damp.'),
  ],
  belfry: [
    bargain('Unhook the clapper', charm('clapper'), some('alarm', 1), 'The bats tell everyone.'),
    bargain(
      'Put your ear to the bell',
      plain('keen'),
      some('hp', 2),
      'A bat sneezes. You hear everything.',
    ),
  ],
  kitchen: [
    bargain('Eat the stew', some('hp', 14), some('maxMp', 1), 'It watches you all the way down.'),
    bargain('Take the lid', charm('lid'), fight('toad'), 'So that is what kept it bubbling.'),
  ],
  gallery: [
    bargain(
      'Sit for your portrait',
      plain('hone'),
      some('maxHp', 3),
      'It is a good likeness. You feel thinner.',
    ),
    bargain('Ask the sorcerers', plain('learn'), some('mp', 4), 'They all answer at once.'),
  ],
  garden: [
    bargain('Nibble a blue one', some('mp', 10), some('hp', 3), 'Your beard glows.'),
    bargain(
      'Spread a dull rumour',
      plain('lull'),
      some('mp', 7),
      'It goes round the whole floor, yawning.',
    ),
  ],
  armoury: [
    bargain(
      'Settle the back pay',
      charm('gauntlet'),
      some('mp', 9),
      'It shakes your hand, and lets you keep its own.',
    ),
    bargain(
      'Borrow the breastplate',
      some('maxHp', 5),
      fight('clatterjack'),
      'Somebody was still in it.',
    ),
  ],
  well: [
    bargain(
      'Drop in a potion',
      some('maxMp', 3),
      some('potions', 1),
      'Something throws back an idea.',
    ),
    bargain(
      'Slide down the rope',
      plain('descend'),
      some('hp', 3),
      'The rope is nearly long enough.',
    ),
  ],
  crypt: [
    bargain(
      'Try on the slippers',
      charm('slippers'),
      fight('banshee'),
      'The queen would like a word.',
    ),
    bargain('Lie down in the tomb', some('hp', 12), some('mp', 6), 'You sleep like the dead.'),
  ],
  clockwork: [
    bargain(
      'Pull out a cog',
      charm('cog'),
      some('hp', 6),
      'The pendulum comes back sooner than you thought.',
    ),
    bargain(
      'Set it to bedtime',
      plain('lull'),
      some('maxHp', 2),
      'It strikes thirteen. You are a little older.',
    ),
  ],
  mirrors: [
    bargain(
      'Reach for the tea',
      charm('teacup'),
      some('hp', 6),
      'Your reflection puts up a fight.',
    ),
    bargain(
      'Swap notes with yourself',
      some('maxMp', 4),
      plain('forget'),
      'You both think you did well.',
    ),
  ],
  forge: [
    bargain(
      'Hammer out a spell',
      plain('hone'),
      some('hp', 7),
      'The furnace snores sparks all over you.',
    ),
    bargain('Finish the key', some('keys', 2), some('mp', 2), 'It is so big that you make two.'),
  ],
  cellar: [
    bargain('Join the rat', some('hp', 10), some('mp', 5), 'You forget several things, happily.'),
    bargain(
      'Pull a cork',
      charm('cork'),
      some('potions', 1),
      'You have to stop the hole with something.',
    ),
  ],
  throne: [
    bargain('Put on the crown', charm('crown'), some('alarm', 1), 'Treason! The word goes round.'),
    bargain('Issue a decree', plain('unlock'), some('mp', 1), 'Every lock on the floor obeys.'),
  ],
  webs: [
    bargain(
      'Take the sock',
      charm('sock'),
      some('maxMp', 2),
      'It unravels a little of you in return.',
    ),
    bargain('Darn a heel', charm('thimble'), some('hp', 7), 'You are no good with a needle.'),
  ],
  observatory: [
    bargain(
      'Listen at the eyepiece',
      charm('trumpet'),
      some('mp', 5),
      'It was never a telescope at all.',
    ),
    bargain(
      'Paint another star',
      some('maxMp', 2),
      some('hp', 5),
      'You fall off the ladder, inspired.',
    ),
  ],
  cells: [
    bargain(
      'Pull the door',
      some('maxHp', 4),
      fight('clatterjack'),
      'He is furious that it was so easy.',
    ),
    bargain(
      'Read the tally marks',
      plain('learn'),
      some('keys', 1),
      'They are in code. You leave him a key.',
    ),
  ],
  bridge: [
    bargain(
      'Fetch the lost luggage',
      some('potions', 2),
      some('hp', 5),
      'The third plank was not so brave.',
    ),
    bargain(
      'Temper a spell',
      plain('hone'),
      some('mp', 10),
      'You dangle it in the river until it glows.',
    ),
  ],
  laboratory: [
    bargain(
      'Read his notes',
      plain('name'),
      some('hp', 2),
      'The last page says "Now add the". You do.',
    ),
    bargain('Run the apparatus', some('potions', 2), some('mp', 6), 'You keep both your boots.'),
  ],
  chapel: [
    bargain('Take a candle', charm('candle'), fight('moth'), 'One of the congregation objects.'),
    bargain(
      'Confess a spell',
      some('maxHp', 8),
      plain('forget'),
      'You feel much the better for it.',
    ),
  ],
  ice: [
    bargain('Thaw out the fish', charm('fish'), some('mp', 9), 'It is even more surprised.'),
    bargain('Suck an icicle', some('mp', 8), some('hp', 2), 'Your thoughts go very clear.'),
  ],
  banquet: [
    bargain(
      'Carve the roast',
      some('maxHp', 6),
      fight('hound'),
      'Now you know what they ran from.',
    ),
    bargain('Pocket the leftovers', some('hp', 16), some('alarm', 1), 'You knock over the gong.'),
  ],
  roots: [
    bargain('Borrow the spade', plain('descend'), some('mp', 5), 'You dig. The floor gives way.'),
    bargain('Water the oak', some('maxHp', 5), some('potions', 1), 'You feel rooted.'),
  ],
  treasury: [
    bargain(
      'Open the chest',
      some('potions', 3),
      some('hp', 8),
      'It bites. You help yourself while it chews.',
    ),
    bargain(
      'Lock the chest',
      plain('hone'),
      some('keys', 1),
      'It teaches you a trick, to be let out.',
    ),
  ],
  statues: [
    bargain(
      'Wake a stone wizard',
      plain('learn'),
      some('maxHp', 2),
      'He tells you one thing, and your toe turns grey.',
    ),
    bargain(
      'Search their pockets',
      some('potions', 2),
      fight('whelk'),
      'One of them was only slow.',
    ),
  ],
  dragon: [
    bargain('Pull a tooth', charm('tooth'), some('hp', 8), 'It breathes fire, out of habit.'),
    bargain('Inhale the smoke', some('maxMp', 3), some('maxHp', 3), 'You cough up a small idea.'),
  ],
};

export const SPRING: readonly Bargain[] = [
  { label: 'Bathe your wounds', gives: [some('hp', 6)], takes: [], tale: 'The spring runs dry.' },
  { label: 'Drink deep', gives: [some('mp', 6)], takes: [], tale: 'The spring runs dry.' },
  {
    label: 'Toss in a key',
    gives: [some('hp', 6), some('mp', 6)],
    takes: [some('keys', 1)],
    tale: 'The spring unlocks.',
  },
];

export const SCROLL: readonly Bargain[] = [
  {
    label: 'Read the scroll',
    gives: [plain('learn')],
    takes: [],
    tale: 'The ink crawls up your sleeve.',
  },
  { label: 'Eat the scroll', gives: [some('mp', 3)], takes: [], tale: 'It needs salt.' },
];

/** The stairs offer a spell, a charm, and one of these. */
export const STAIR_GIFTS: readonly Term[] = [some('maxHp', 6), some('maxMp', 2), plain('hone')];
