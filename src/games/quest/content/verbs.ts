export interface Answers {
  /** The answer when no noun is given. Without one, the player is asked for the noun. */
  readonly alone?: string;
  /** The answers when the world has none. A % stands for the name. */
  readonly thing?: string;
  readonly person?: string;
}

interface Verb extends Answers {
  /** Other ways to say it. A second word may come after the noun, as in "pick the key up". */
  readonly also: readonly string[];
  /** The word between two nouns. */
  readonly link?: string;
}

/** New verbs with their answers. Under a verb of `VERBS`, only more words for it. */
export type AddedVerbs = Readonly<Record<string, Omit<Verb, 'link'>>>;

function verb(also: string, answers: Omit<Verb, 'also'> = {}): Verb {
  return { also: also === '' ? [] : also.split(', '), ...answers };
}

/**
 * The verbs of the world format. Every stored world is read with them, so they never change: even
 * one more word could alter a world that has it. New ones go in an edition's `addedVerbs`.
 */
export const VERBS: Readonly<Record<string, Verb>> = {
  look: verb(
    'look at, l, x, examine, see, read, search, check, inspect, scan, watch, view, study, peek, look in, look inside, look under, look behind, check out, describe, explore',
  ),
  take: verb(
    'get, grab, pick, pick up, collect, catch, hold, carry, keep, fetch, gather, steal, lift, remove, take out, get out, reach',
    { link: 'from' },
  ),
  drop: verb('put down, set down, let go, discard, throw away, take off'),
  talk: verb('talk to, speak, speak to, chat, ask, tell, greet, answer, meet, question', {
    link: 'about',
  }),
  use: verb('apply, activate, use up', {
    link: 'on',
    thing: 'Nothing happens with % here.',
    person: '% would like it more if you talked.',
  }),
  give: verb('offer, show, feed, hand, share, hand over, pay, trade', {
    link: 'to',
    thing: 'No one here needs % now.',
    person: '% says, "No, thank you."',
  }),
  eat: verb('bite, chew, munch, taste, lick, swallow, gobble, eat up', {
    thing: 'Yuck! You do not want to eat %.',
    person: '% is not for lunch!',
  }),
  enter: verb(
    'go in, go into, go inside, get in, get into, go through, jump in, jump into, in, inside, crawl',
    {
      alone: 'There is no way in here.',
      thing: 'You cannot get into %.',
      person: '% says, "Oof!"',
    },
  ),
  put: verb('place, insert, set, lay', {
    link: 'on',
    thing: 'That is not the right spot for %.',
    person: '% wants to stay put.',
  }),
  throw: verb('toss, chuck, fling', {
    link: 'at',
    thing: 'Throwing % will not help here.',
    person: '% does not want to fly.',
  }),
  shoot: verb('fire, blast, zap', {
    link: 'with',
    alone: 'Pew, pew! It is just pretend.',
    thing: 'Pew! That does not help with %.',
    person: '% ducks. That was not kind.',
  }),
  open: verb('unlock, pry, open up, unwrap', {
    thing: 'You cannot open %.',
    person: '% giggles.',
  }),
  close: verb('shut, lock', { thing: 'You leave % as it is.', person: '% giggles.' }),
  hit: verb(
    'attack, fight, punch, kick, kill, bash, bump, whack, beat, bonk, strike, hurt, defeat, stab',
    {
      thing: 'Bonk! That does nothing to %.',
      person: 'Hitting % will not help.',
    },
  ),
  break: verb('smash, crack, cut, chop, rip, destroy', {
    thing: 'There is no need to break %.',
    person: 'Be gentle with %.',
  }),
  jump: verb('hop, leap, bounce, skip, jump on', {
    alone: 'Boing! You jump up high.',
    thing: 'Boing! You hop over %.',
    person: 'Boing! % is amazed.',
  }),
  push: verb('press, shove, move, nudge, poke', {
    thing: 'You push %. Nothing happens.',
    person: '% says, "Hey! No pushing."',
  }),
  pull: verb('tug, drag, yank', {
    thing: 'You tug at %. Nothing happens.',
    person: '% says, "Hey! No pulling."',
  }),
  turn: verb('spin, twist, switch, turn on, turn off, switch on, switch off', {
    alone: 'You spin round and round. Whee!',
    thing: 'You try to turn %. Nothing happens.',
    person: '% does a little twirl.',
  }),
  light: verb('burn, melt, heat, shine', {
    thing: 'You cannot light % up.',
    person: '% is warm enough.',
  }),
  climb: verb('climb up, climb on, climb down', {
    alone: 'You look for a good spot to climb. Not here.',
    thing: 'You try to climb %, and slide back down.',
    person: '% is not a ladder!',
  }),
  ride: verb('drive, get on, mount, race', {
    thing: 'You cannot ride % just now.',
    person: '% says, "Not today!"',
  }),
  dig: verb('dig up', {
    alone: 'You dig a bit. You find one worm. Hello, worm!',
    thing: 'You dig next to %. There is just dirt.',
    person: '% says, "Mind my feet!"',
  }),
  swim: verb('dive, paddle, splash', {
    alone: 'This is no place for a swim.',
    thing: 'You cannot swim in %.',
  }),
  fly: verb('flap', {
    alone: 'You flap your arms. You stay on the ground.',
    thing: 'You cannot fly with %.',
  }),
  listen: verb('hear, listen to', {
    alone: 'You listen. Your tummy rumbles.',
    thing: 'You listen to %. It is very quiet.',
    person: '% hums a tune.',
  }),
  smell: verb('sniff', {
    alone: 'You sniff. It smells like a good day.',
    thing: 'Sniff, sniff. You smell %. Not bad!',
    person: '% had a bath today.',
  }),
  touch: verb('feel, rub, tap', {
    thing: 'You touch %. It feels fine.',
    person: '% says, "That tickles!"',
  }),
  hug: verb('kiss, cuddle, pet, pat, stroke, love, tickle', {
    alone: 'You give yourself a big hug.',
    thing: 'You give % some love. Aww.',
    person: '% goes a bit pink.',
  }),
  wear: verb('put on, dress', {
    thing: 'You would look silly wearing %.',
    person: '% is not a hat!',
  }),
  drink: verb('sip, slurp', {
    alone: 'You are not thirsty.',
    thing: 'You are not thirsty just now.',
  }),
  pour: verb('fill, empty, spill', { link: 'on', thing: 'Leave % dry. It would make a mess.' }),
  tie: verb('attach, join, fasten, untie', { link: 'to', thing: 'There is no need to tie %.' }),
  fix: verb('mend, repair, build, make', {
    thing: 'There is no need to fix %.',
    person: '% feels fine.',
  }),
  clean: verb('wash, wipe, tidy, sweep', {
    alone: 'You dust off your knees.',
    thing: 'You make % nice and clean.',
    person: '% says, "No bath for me!"',
  }),
  shake: verb('rattle, wiggle', {
    alone: 'You wiggle like jelly.',
    thing: 'You shake %. Nothing falls out.',
    person: '% shakes your hand.',
  }),
  ring: verb('', {
    alone: 'Ding dong! That was just you.',
    thing: 'You try to ring %. No one comes.',
    person: '% says, "I am not a bell!"',
  }),
  knock: verb('knock on', {
    alone: 'Knock, knock! Who is there? Just you.',
    thing: 'You knock on %. No one comes.',
    person: '% says, "Who is there?"',
  }),
  blow: verb('blow on, blow out, puff', {
    alone: 'You huff and you puff.',
    thing: 'You blow on %. Whoosh!',
  }),
  buy: verb('sell, shop', { alone: 'There is no shop here.', thing: 'No one is selling %.' }),
  free: verb('rescue, save, release, let out, set free', {
    thing: 'There is no need to free %.',
    person: '% says, "Thanks, but I am fine."',
  }),
  follow: verb('chase', {
    thing: 'You wait, but % is not going anywhere.',
    person: '% is staying here.',
  }),
  wait: verb('z, stay, stop', { alone: 'You wait a bit. Tum-te-tum.' }),
  sit: verb('sit down, sit on, rest, lie down', {
    alone: 'You sit for a bit. Then up you get!',
    thing: 'You sit by % for a bit. Then up you get!',
  }),
  stand: verb('stand up, get up, stand on', { alone: 'You stand up tall, like a hero.' }),
  sleep: verb('nap, snooze, dream', { alone: 'You shut your eyes. No, it is too soon for bed!' }),
  wake: verb('wake up', {
    alone: 'You are wide awake.',
    thing: 'You cannot wake %.',
    person: '% is awake now.',
  }),
  sing: verb('hum, whistle', { alone: 'La, la, la! What a good song.', person: '% sings along.' }),
  dance: verb('', { alone: 'You do a happy dance.', person: '% dances with you.' }),
  play: verb('play with', {
    alone: 'You play hop and skip. What fun!',
    thing: 'You play with % for a bit. What fun!',
    person: '% plays tag with you. You are it!',
  }),
  wave: verb('wave at, smile, clap, laugh', {
    alone: 'You wave and smile.',
    thing: 'You wave at %.',
    person: '% waves back.',
  }),
  point: verb('point at', {
    alone: 'You point at the sky.',
    thing: 'You point at %. Yes, there it is!',
    person: '% points back at you.',
  }),
  call: verb('shout, yell, scream, roar', {
    alone: 'You call out. An echo calls back.',
    thing: 'You call to %. It says nothing.',
    person: '% says, "I am right here!"',
  }),
  say: verb('whisper', { alone: 'You say it out loud. It sounds good.' }),
  hide: verb('duck, sneak', {
    alone: 'You hide. Ready or not! No one comes to look.',
    thing: 'You hide by %. Your feet stick out.',
  }),
  think: verb('remember, wonder, guess', {
    alone: 'You think hard. If you are stuck, type "hint".',
  }),
  pray: verb('wish, hope', { alone: 'You make a quiet wish. You feel brave.' }),
  cry: verb('sob', { alone: 'There, there. You are doing well. A hint may help.' }),
  xyzzy: verb('abracadabra, plugh, magic', { alone: 'Poof! Your socks swap feet.' }),
};

/** Verbs that the game keeps for itself, so that no event can be started by them. */
export const KEPT_VERBS: readonly string[] = ['go', 'back', 'travel', 'hint', 'drop'];

/** Undefined for a world's own verb, and for one that an edition adds. */
export function builtIn(word: string): Verb | undefined {
  return Object.hasOwn(VERBS, word) ? VERBS[word] : undefined;
}
