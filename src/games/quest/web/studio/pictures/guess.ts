// A picture for something that has been named, and given none.

import { wordsOf } from '../../../rules/world/names.ts';
import { FIGURES, type Use } from './gallery.ts';

/** For each picture, words that it will do for. */
const ALSO_FOR: Readonly<Record<string, string>> = {
  woman: 'mrs ms miss madam lady mum mummy mom mother aunt auntie aunty queen',
  man: 'mr sir lord dad daddy father uncle king grandad grandpa grandfather postman',
  gran: 'granny grandma grandmother nan nana nanny',
  girl: 'sister princess daughter',
  child: 'boy brother prince son kid pupil',
  mouse: 'hamster gerbil rat mice guinea chinchilla',
  dog: 'puppy pup doggy hound',
  cat: 'kitten kitty',
  rabbit: 'bunny hare',
  horse: 'pony donkey zebra',
  sheep: 'lamb goat',
  bird: 'budgie robin pigeon crow gull seagull eagle',
  chicken: 'hen chick',
  duck: 'duckling goose swan',
  frog: 'toad',
  turtle: 'tortoise',
  fish: 'shark',
  whale: 'dolphin',
  bear: 'teddy panda',
  monkey: 'gorilla ape',
  bee: 'wasp',
  monster: 'zombie beast',
  troll: 'ogre giant goblin',
  coin: 'money penny gold',
  gem: 'diamond ruby jewel emerald',
  chest: 'treasure trunk',
  letter: 'note card ticket message',
  book: 'diary homework',
  lamp: 'lantern light',
  shovel: 'spade',
  cookie: 'biscuit',
  bread: 'sandwich toast',
  sweet: 'chocolate candy toffee',
  cake: 'bun muffin',
  boot: 'shoe welly',
  bag: 'backpack rucksack',
  parcel: 'present gift',
  cupboard: 'wardrobe locker closet',
  boat: 'ship raft',
  rock: 'stone',
  pencil: 'pen crayon',
  cup: 'mug tea',
  'wall switch': 'switch button',
  classroom: 'school class',
  woods: 'wood forest',
  park: 'playground',
  town: 'village city street market',
  home: 'house cottage',
  'great hall': 'castle palace',
  hallway: 'corridor hall landing',
  staircase: 'stairs',
  'tool shed': 'shed garage workshop',
  laboratory: 'lab',
  'ship cabin': 'ship cabin boat',
  spaceship: 'space rocket',
  barn: 'farm stable',
  beach: 'sea seaside island',
  pond: 'lake river',
  peak: 'mountain',
  cellar: 'basement dungeon',
  bathroom: 'toilet',
  room: 'office lounge study',
  garden: 'yard',
  shop: 'store supermarket bakery cafe',
  path: 'road lane',
};

/** A wrong picture tells a wrong story, so these say nothing. A place has the book's own stand-in. */
const NEUTRAL: Readonly<Record<Use, string>> = {
  places: '',
  items: 'question',
  people: 'smiley',
  things: '',
};

/** "Goldfish" is a fish, but "string" is no ring. */
const SHORTEST_PART = 4;

export function guessedPicture(name: string, use: Use, gallery: readonly string[]): string {
  const has = (picture: string): boolean => gallery.includes(picture);
  const whole = wordsOf(name).join(' ');
  // What a thing is comes last in "hamster cage", and first in "key to the shed".
  const [head = ''] = whole.split(/ (?:of|to|for|in|from|with) /);
  const words = head
    .split(' ')
    .reverse()
    .flatMap((word) => [word, word.replace(/s$/, ''), word.replace(/es$/, '')]);
  const named = words.flatMap((word) => [
    word,
    ...Object.keys(ALSO_FOR).filter((picture) => ALSO_FOR[picture]?.split(' ').includes(word)),
  ]);
  const endings = words.flatMap((word) =>
    gallery
      .filter(({ length }) => length >= SHORTEST_PART && word.length - length >= SHORTEST_PART)
      .filter((picture) => word.endsWith(picture)),
  );
  // "Mrs Bell" is no bell, though "Mr Fox" may well be a fox.
  const isTitled = use === 'people' && /^(mrs?|ms|miss) /.test(whole);
  const guesses = isTitled
    ? named.filter((each) => FIGURES.includes(each))
    : [whole, ...named, ...endings];
  return guesses.find(has) ?? NEUTRAL[use];
}
