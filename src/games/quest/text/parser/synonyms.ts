// Words that the rules never see. Each gives way to a world that has a use of its own for it.

import { set, table } from './words.ts';

/** More words for a verb. Of two verbs, the first that the world has is meant. */
export const MORE_VERBS = table({
  look: 'stare, peer, peep, observe, investigate, admire, spy, rummage',
  wear: 'get dressed',
  take: 'want, took, borrow, snatch, pluck, pinch, nab, pickup, scoop, pack, bring, capture, order',
  drop: 'dump, ditch',
  talk: 'thank, befriend, comfort, cheer up, apologise, apologize, beg, reply, interview, invite',
  use: 'equip, wield',
  give: 'gave, swap, exchange, deliver, pass, lend, present, serve',
  eat: 'ate, nibble, devour, nom, snack',
  enter: 'through, board, hop in, climb in, climb into, step in, dive in',
  put: 'hang, stick, plant, dip, dunk',
  throw: 'threw, hurl, lob',
  'stomp hit': 'stomp, stamp, squash, squish, smush, crush, trample, flatten, splat',
  hit: 'die, smack, slap, bop, battle, tackle, wrestle, headbutt, thump, karate, bang',
  break: 'bust, snap, wreck, slice, shatter, pop',
  jump: 'boing, pounce, backflip',
  light: 'thaw, ignite',
  ride: 'sail, row, steer, surf, slide',
  swim: 'wade, float, bathe',
  touch: 'squeeze, honk, boop, scratch, prod, warm',
  hug: 'snuggle, smooch',
  clean: 'dust, scrub, polish, brush, mop',
  knock: 'rap',
  free: 'unchain',
  turn: 'twirl, rotate',
  sit: 'relax, lie, kneel',
  sing: 'lullaby, chant',
  dance: 'ballet, boogie, jig, disco, floss, dab, breakdance, moonwalk, perform',
  wave: 'giggle, grin, wink, salute',
  call: 'holler, growl, howl, bark',
  say: 'said',
});

/** Verbs that change nothing in any world, and only get a friendly answer. */
export const PRETENDING = new Set([
  ...set(`
    act bake balance bend blink block bow breathe burp bury camp cartwheel carve celebrate change
    cheer color colour cook copy cough count cover crouch cure curtsy decorate dodge draw dry exercise
    feast film fish flip fold freeze grow guard handstand hatch heal hunt invent joke juggle
    knit marry measure mix nod paint peel phone plant pose practice practise pretend protect roll scare
    scribble sew shiver shrink shrug skate ski sled sneeze snore somersault spit spook spray spring
    squirt stack stir stretch surprise swing tame teach tease teleport tiptoe train transform trap
    trick trip water wrap write yawn frighten distract calm rock tag`),
  'high five',
  'fist bump',
]);

/** Names that children use for one another's things. */
export const KINDRED_NAMES: readonly (readonly string[])[] = `
  gran granny grandma nana nanna nan nanny grandmother, lamp light lantern torch flashlight,
  shovel spade, boat ship raft, stairs steps staircase, note letter paper message,
  dog puppy doggy, cat kitten kitty, rabbit bunny, frog froggy toad, rock stone, chest box lid lock,
  chair seat armchair sofa, bun roll muffin bread food snack, mushroom shroom toadstool,
  bugs insects butterflies, rug carpet mat, stove oven fire, hat cap, pipe tube, dinosaur dino,
  mouse mousey rat, flowers daisy rose, pond lake, melons watermelon, sea ocean, hole burrow, webs cobwebs, cage jail prison lock,
  sign signpost, door gate, toys teddy doll`
  .split(',')
  .map((names) => [...set(names)]);

/** A phone offers a picture in place of a word. */
export const EMOJI = table({
  north: '⬆, ↑, 👆',
  south: '⬇, ↓, 👇',
  east: '➡, →, 👉',
  west: '⬅, ←, 👈',
  yes: '👍',
  hi: '👋',
  map: '🗺',
  backpack: '🎒',
  apple: '🍎, 🍏',
  boat: '⛵, 🚣, 🛶',
  bone: '🦴',
  cake: '🍰, 🎂, 🧁',
  dance: '💃, 🕺',
  dinosaur: '🦖, 🦕',
  dog: '🐶',
  door: '🚪',
  drum: '🥁',
  egg: '🥚',
  feather: '🪶',
  fire: '🔥',
  flower: '🌸, 🌼, 🌷, 🌻',
  frog: '🐸',
  ghost: '👻',
  hat: '🎩',
  key: '🔑, 🗝',
  lamp: '💡, 🔦, 🏮',
  milk: '🥛',
  moon: '🌙, 🌕, 🌝',
  mouse: '🐭',
  mushroom: '🍄',
  piano: '🎹',
  princess: '👸',
  rain: '🌧, ☔, 💧',
  star: '⭐, 🌟',
  tree: '🌳',
});
