import type { Direction } from '../../../../kit/directions.ts';

export function set(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

export function table<Value extends string>(
  entries: Record<Value, string>,
): ReadonlyMap<string, Value> {
  return new Map(
    Object.entries<string>(entries).flatMap(([value, words]) =>
      words.split(', ').map((word) => [word, value as Value] as const),
    ),
  );
}

export const BEARINGS = table<Direction | 'slant' | 'back' | 'out' | 'outside' | 'onward'>({
  north: 'north, n, up, u, forward, forwards, ahead, straight, upwards, upstairs, higher',
  south: 'south, s, down, d, downwards, downstairs',
  east: 'east, e, right',
  west: 'west, w, left',
  slant: 'northeast, northwest, southeast, southwest, ne, nw, se, sw',
  back: 'back, backward, backwards, return',
  out: 'out, leave, exit, away, escape, flee',
  outside: 'outside, outdoors',
  onward: 'continue, onward, onwards, further',
});

/** In a world with stairs, these come before the compass. */
export const CLIMBING = table({
  up: 'up, u, upwards, upstairs, higher',
  down: 'down, d, downwards, downstairs',
});

export const GOING = set(
  'go going went walk run ran head travel step hurry visit march come wander sprint dash',
);
/** Verbs that mean "go" when a direction comes with them. */
export const ALSO_GOING = set(
  'move climb jump hop swim fly turn drive ride crawl sneak skip slide follow explore',
);

/** What is asked of the game itself. Each is a whole line, once the filler is gone. */
export const TOPICS = table({
  help: 'help, h, instructions, commands, controls, menu, how play, rules, words',
  hint: 'hint, idk, lost, cheat',
  recap: 'what, huh, pardon, recap',
  map: 'map, m, distance',
  backpack: 'i, inv, inventory, backpack, bag, rucksack, pocket, pockets, items, stuff, things',
  survey: 'where, around, look around, look round, look room, room, look place, start, begin',
  self: 'who, look me, look myself, look self, x me, examine me, x myself, x self, examine myself',
  exits: 'exits, ways, directions, direction',
  health: 'health, hearts, heart, life, lives, score, points, status',
  goal: 'goal, what goal, quest, mission, why',
  undo: 'undo, oops, whoops, take back, rewind',
  again: 'again, g, repeat, try again, do again, do it again',
  afresh: 'play again, start again, begin again',
  restart: 'restart, restart game, start over, new game, reset',
  quit: 'quit, q, bye, bye bye, goodbye, stop game, stop playing, end game, exit game, quit game',
  save: 'save, save game, load, restore, pause',
  about: 'about, credits, learn, who made this, story',
  hello: 'hi, hello, hey, hiya, yo, howdy, good morning, say hi, say hello',
  thanks: 'thanks, thank you, thank, ty, thx, cool, good, nice, yay, wow, lol, great',
  sorry: 'sorry',
  please: 'please',
  counting: 'one, two, three, four, five, six, seven, eight, nine, ten',
  yes: 'yes, y, yeah, yep, yup, yea, ok, okay, sure, alright',
  no: 'no, nope, nah, never mind, nevermind, nothing, cancel',
});

export type Topic = typeof TOPICS extends ReadonlyMap<string, infer Value> ? Value : never;

/** Words that add nothing to a command. */
export const FILLER = set(`
  please pls plz i im id ill we lets let us want wanna would like will shall can could may should
  must need try gonna now just really very so fast quick quickly slowly carefully gently hard high
  maybe um well ok okay oh the a an my your some any this that these those there here me you am is
  are was be do does did have has got again too more bit little way one first next also of
  actually even still another other his their our loud loudly softly nicely instead anyway nearly`);

/** Noises and cheers. They make a remark by themselves, and add nothing to a command. */
export const CRIES = set(`
  oh ooh ah aha aw uh um er erm hm hmm mm eek ew ugh yuck yum yummy phew whee wee woo hoo woohoo
  wahoo yahoo yippee hooray hurray yay wow whoa woah omg gosh ha haha hahaha hehe hee lol brb grr
  argh shh boing tada meow woof quack squeak ribbit ta da moo baa oink awesome amazing delicious finally cool nice great easy fine
  yes yeah ok okay no nope oops well so sorry thanks please hey hi hello`);

export const LINKS = set(`
  to at on onto in into inside with using from for about under over behind through toward towards
  near by off up down out around round across beside past`);

export const PRONOUNS = set('it them him her his that this guy man lady girl boy friend someone');
export const IMPERSONAL = set('it them that this');
export const EVERYTHING = set('all everything both');
export const JOINERS = set('and then');
export const ASKING = set('where find who what how why which when');
export const UPSET = set(
  'ow ouch sad scared scary afraid bored tired cross angry unfair difficult',
);
export const RUDE = set(`
  stupid dumb idiot hate shutup boring sucks poo poop fart butt bum pee damn hell crap shit fuck
  fucking bitch ass loser`);

/** Parts of any scene, and of the player, with what there is to say of them. */
export const EVERYWHERE = table({
  'You look up. There is nothing there that you need.': 'sky, ceiling, roof, air',
  'You look down. Your feet are still there.': 'ground, floor, feet, foot',
  'You look at your hands. Ten fingers! Good.': 'hands, fingers',
});

/** Knowing everyday words keeps the parser from taking them for slips of other words. */
export const EVERYDAY_THINGS = set(`
  animal apple arm arrow baby ball bat bear bed bee bell bike bird boat body book bottle box boy
  bread bridge brother bus cake candy cap car card cat cave chair chicken city coat cow cup dad
  day diamond dinosaur doll dog door dragon duck dungeon ear egg end eye face farm feather fish
  flag food forest fox friend frog game garden ghost girl grass gun hair hammer hat head hill hole
  home horse house ice island item juice key king knife lake leg life lion lunch man milk mom
  money monkey monster moon mountain mouse mum name net night nose paper park pen people pie pig
  pizza plant pond pot queen rabbit rain river road rock rope sand school sea shadow sheep shell
  shield ship shoe sister snake snow song star stick stone street sun sword table tail tea thief
  thing top torch town toy train treasure tree tunnel turtle two wall water wind window wing witch
  wolf wood word world banana blanket breeze chocolate coin cookie glass mirror phone pillow
  puddle rainbow rocket sandwich shower storm tears thunder umbrella wand waterfall weather`);

export const EVERYDAY_WORDS = set(`
  after bad best big black blue brown but came cold dark fall far five four fun gold green happy
  he hot if last long lot love mine new old or orange pink purple red sad she small tall ten than
  they three time wet when which white work yellow shiny silly funny tiny huge giant lovely pretty
  boss level power space anything nobody everyone something soft mean warm sleepy hungry`);
