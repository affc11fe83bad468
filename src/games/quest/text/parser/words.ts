import type { Direction } from '../../../../kit/directions.ts';

function set(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

function table<Value extends string>(entries: Record<Value, string>): ReadonlyMap<string, Value> {
  return new Map(
    Object.entries<string>(entries).flatMap(([value, words]) =>
      words.split(', ').map((word) => [word, value as Value] as const),
    ),
  );
}

export const BEARINGS = table<Direction | 'slant' | 'back' | 'out'>({
  north: 'north, n, up, u, forward, forwards, ahead, straight, upwards',
  south: 'south, s, down, d, downwards',
  east: 'east, e, right',
  west: 'west, w, left',
  slant: 'northeast, northwest, southeast, southwest, ne, nw, se, sw',
  back: 'back, backward, backwards, return',
  out: 'out, outside, leave, exit, away, escape',
});

export const GOING = set('go going went walk run ran head travel step hurry visit march come');
/** Verbs that mean "go" when a direction comes with them. */
export const ALSO_GOING = set('move climb jump hop swim fly turn drive ride crawl sneak skip');

/** What is asked of the game itself. Each is a whole line, once the filler is gone. */
export const TOPICS = table({
  help: 'help, h, instructions, commands, how play, rules, words, how this work, what words, what type, what say',
  hint: 'hint, hints, clue, tip, stuck, what do, what next, what now, now what, where go, where next, where go next, what do next, how win, lost, dont know, dont know what do, idk, give up, give hint',
  map: 'map, m, look map, show map, open map, see map',
  backpack:
    'i, inv, inventory, backpack, bag, items, stuff, what have, what got, what carrying, what holding, look backpack, open backpack, check backpack, look bag, open bag, what backpack, show backpack',
  survey:
    'where, look around, look round, look room, room, what here, who here, what see, what place, where this, look place',
  self: 'who, look me, look myself, look self, x me, examine me, x myself, x self, examine myself, what name',
  exits: 'exits, ways, directions, direction, which way',
  health: 'health, hearts, heart, life, lives, score, points, status, how many hearts, how doing',
  goal: 'goal, quest, mission, what goal, why',
  undo: 'undo, oops, take back, rewind',
  again: 'again, g, repeat, play again, try again, do again, start again',
  restart: 'restart, start over, new game, reset, start, begin',
  quit: 'quit, q, bye, goodbye, stop game, stop playing, exit game, quit game',
  save: 'save, save game, load, restore',
  about: 'about, credits, learn, who made this, what this, story',
  hello: 'hi, hello, hey, hiya, good morning, how you, say hi, say hello',
  thanks: 'thanks, thank you, thank, ty, cool, good, nice, yay, wow, lol, great',
  sorry: 'sorry',
  yes: 'yes, y, yeah, yep, ok, okay, sure',
  no: 'no, nope, nah, never mind, nothing, cancel',
});

export type Topic = typeof TOPICS extends ReadonlyMap<string, infer Value> ? Value : never;

/** Words that add nothing to a command. */
export const FILLER = set(`
  please pls plz i im id ill we lets let us want wanna would like will shall can could may should
  must need try gonna now just really very so fast quick quickly slowly carefully gently hard high
  maybe um well ok okay oh the a an my your some any this that these those there here me you am is
  are was be do does did have has got again too more bit little way one first next also of`);

/** Filler that a question cannot do without. */
export const TELLING = set('do have got here this me you again next now way ok okay');

export const LINKS = set(`
  to at on onto in into inside with using from for about under over behind through toward towards
  near by off up down out around round across`);

export const PRONOUNS = set('it its them him her that this');
export const EVERYTHING = set('all everything both');
export const JOINERS = set('and then');
export const ASKING = set('where wheres find who whos what whats how');
export const DENYING = set('dont not never');
export const UPSET = set('ow ouch sad scared bored tired cross angry');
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
  wolf wood word world`);

export const EVERYDAY_WORDS = set(`
  after bad best big black blue brown but came cold dark fall far five four fun gold green happy
  he hot if last long lot love mine new old or orange pink purple red sad she small tall ten than
  they three time wet when which white work yellow`);
