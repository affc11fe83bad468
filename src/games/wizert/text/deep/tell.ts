import { type Span, say } from '../../../../core/text/words.ts';
import { capitalised, counted, listed, withArticle } from '../../../../kit/prose.ts';
import { SCENES } from '../../content/deep/scenes.ts';
import type { Event, Hap, Source, Stat, Summary } from '../../rules/deep/events.ts';
import type { Refusal, Scene } from '../../rules/deep/types.ts';
import type { View } from '../../rules/deep/view-types.ts';
import { charmWords, effectsWords, STATS, spellWords } from './describe.ts';
import { depthWords, traitWords } from './foes.ts';
import { doorsLesson, LESSON_WORDS } from './lessons.ts';
import { kitLines } from './menu.ts';
import { reasonOf } from './refusals.ts';

type Of<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

const PREMISE =
  'The bells have stopped, and the birds open their beaks for nothing. A thing called the Hush has swallowed every sound in the world, and lies eight floors down, digesting. You go after it, by ear.';

const HAPS: Readonly<Record<Hap, (amount: number) => string>> = {
  broken: () => 'loses the thread of its chant',
  staggered: () => 'staggers, and its blow never comes',
  frozen: () => 'freezes where it stands',
  unfrozen: () => 'is too cold to freeze again yet',
  hurried: () => 'skips ahead in its rhythm',
  turned: () => 'forgets whose side it is on',
  exposed: () => 'is knocked wide open',
  beguiled: () => 'begins to look round for your voice',
  soothed: () => 'calms right down',
  baffled: () => 'cannot find you',
  dazed: () => 'nods off',
  walled: (turns) => `is walled up for ${counted(turns, 'turn')}`,
  stung: () => 'comes up in lumps',
  healed: (hp) => `regains ${hp} HP`,
  roused: (more) => `will now hit ${more} harder`,
  drained: (mp) => `drains ${mp} MP from you`,
  pilfered: () => 'steals your newest potion, and drinks it',
  summoned: () => 'answers the call',
  angered: (more) => `grows angry, and will hit ${more} harder`,
  burst: () => 'bursts',
  rose: (hp) => `gets up again, with ${hp} HP`,
  cornered: () => 'is badly hurt, and changes its rhythm',
};

const HURTS: Readonly<Record<Source, string>> = {
  staff: 'Your staff hits',
  fire: 'Fire burns',
  spell: 'It hits',
  sting: 'The sting hurts',
  charm: 'Your charm hits',
  rebound: 'The rebound hits',
  friend: 'A stray blow hits',
};

const CRAFTED: Readonly<Record<Of<'crafted'>['craft'], string>> = {
  unlock: 'The lock says "Come in".',
  seal: 'Wax runs round the door. Nothing can follow you through it, until you break it.',
  lull: 'Behind the door, something lies down.',
  lure: 'You throw your voice. They rush in after it, and you slip past them.',
  dig: 'You make a new door, and a mess.',
  keen: 'Your ears tingle. On this floor you hear two rooms off, and no imitation fools you.',
  lullAll: 'Every foe on the floor is asleep.',
  unlockAll: 'Locks click, near and far.',
  nameAll: 'You now know every potion by its noise.',
};

const MOMENTS = {
  braced: 'You brace.',
  fled: 'You get away. By the time you come back, it will be as good as new.',
  unlocked: 'Your key turns, and sticks for good.',
  woke: 'You tiptoe past. Behind you, something wakes.',
  tiptoed: 'You tiptoe past.',
  wasted: 'With nothing to fight, it is wasted. At least you know it now.',
  creaked: 'Your boots creak. Foes on this floor will hit 1 harder.',
  halted: 'You stop short: something has wandered into your way.',
} as const;

function changeWords(stat: Stat, by: number): string {
  if (stat === 'whet') return `Your staff will do ${by} more in this fight.`;
  if (stat === 'ward') return 'The air hardens round you.';
  if (stat === 'alarm') return `Foes on this floor and the next will hit ${by} harder.`;
  const what = stat === 'keys' ? counted(Math.abs(by), 'key') : `${Math.abs(by)} ${STATS[stat]}`;
  return `You ${by < 0 ? 'lose' : 'gain'} ${what}.`;
}

function tellRoom(scene: Scene, isNew: boolean): Span[] {
  const { name, description } = SCENES[scene];
  return isNew ? [say(name, 'title'), say(description)] : [say(name, 'title')];
}

function tellMeeting({ record, isBoss, count, isNew, disguise, cameBy }: Of<'met'>): Span[] {
  const { name, arrives } = record;
  const who = isBoss ? `The ${name}` : capitalised(withArticle(name));
  const words = [
    cameBy && `Something walks in from the ${cameBy}.`,
    disguise && `That ${disguise} was an imitation.`,
    `${who} ${arrives}!`,
    count > 1 && 'So does another.',
  ];
  const traits = isNew ? traitWords(record) : [];
  return [
    say(words.filter(Boolean).join(' '), 'bad'),
    ...(traits.length > 0 ? [say(traits.join(' '), 'notice')] : []),
  ];
}

function tellBlow({ name, blow, damage, stopped }: Of<'struck'>): Span {
  const what = `the ${name}'s ${blow}`;
  if (damage === 0) return say(`You stop all of ${what}.`, 'good');
  return say(
    `You take ${damage} damage from ${what}${stopped > 0 ? `, and stop ${stopped}` : ''}.`,
    'bad',
  );
}

function tellPotion({
  kind,
  noise,
  name,
  effects,
  isNew,
}: Extract<Event, { potion: unknown }>): Span {
  if (!isNew) return say(`You ${kind === 'threw' ? 'throw' : 'drink'} the ${name}.`, 'magic');
  const verb = { studied: 'study', drank: 'drink', threw: 'sniff, and quickly throw,' }[kind];
  const isThrown = effects.some((effect) => effect.kind === 'sting' || effect.kind === 'daze');
  return say(
    `You ${verb} the ${noise} potion. It is ${name}${isThrown ? ', for throwing' : ''}: ${effectsWords(effects)}.`,
    'magic',
  );
}

export const VERDICTS = {
  won: 'The Hush is broken. You win.',
  lost: 'You have been defeated. You lose.',
} as const;

export const SCORE = 'Score:';
export const BLAME = 'did it, with';

const WIN_TALE = [
  'Out it all comes: thunder and teaspoons, cockcrow, gossip, the sea. It picks you up and carries you eight floors, backwards, and sets you down beside the village well at dawn.',
  'Every bell is ringing. Every baby is making up for lost time. A window opens, and the first words spoken in the world are "Can you keep it down?"',
];

function tellEnding({
  isWon,
  floor,
  floorName,
  bane,
  mp,
  potions,
  felled,
  spells,
  score,
}: Summary): Span[] {
  const unspent = [mp > 2 && `${mp} MP`, potions > 0 && counted(potions, 'potion')].filter(
    (part) => typeof part === 'string',
  );
  const cause = bane
    ? `The ${bane.name}'s ${bane.blow} ${BLAME} ${bane.damage} damage, on floor ${floor}: ${floorName}.`
    : '';
  return [
    ...(isWon
      ? WIN_TALE.map((text) => say(text))
      : [say('Your hat rolls a little way on without you, and makes no sound.')]),
    isWon ? say(VERDICTS.won, 'good') : say(VERDICTS.lost, 'bad'),
    ...(isWon
      ? []
      : [say(`${cause}${unspent.length > 0 ? ` You still had ${listed(unspent)}.` : ''}`)]),
    say(`You beat ${counted(felled, 'foe')}, and carried ${listed(spells)}.`),
    say(`${SCORE} ${score}.`, 'title'),
  ];
}

export function welcome(view: View): Span[] {
  const potions = view.potions.flatMap(({ known }) => known?.name ?? []);
  return [
    say(view.tier > 0 ? `The Deep, tier ${view.tier}` : 'The Deep', 'title'),
    say(PREMISE),
    say('You know two spells.'),
    ...kitLines(view),
    ...(potions.length > 0 ? [say(`You carry potions of ${listed(potions)}.`, 'good')] : []),
    ...(view.tier > 0 ? [] : [say(doorsLesson(!view.isAirStill), 'notice')]),
    say(
      'Give a number or a word. "help" has the rules, and "what goblin" explains any name.',
      'aside',
    ),
  ];
}

export function recap(view: View): Span[] {
  if (view.summary) return tellEnding(view.summary);
  const { floor, floors, floorName, scene } = view;
  return [say(`Floor ${floor} of ${floors}: ${floorName}.`, 'key'), ...tellRoom(scene, true)];
}

export function tell(event: Event): Span[] {
  switch (event.kind) {
    case 'descended': {
      const { floor, name, hp, alarm, girth, boss, isMpKept } = event;
      const rest = `You rest on the way down. Your MP is ${isMpKept ? 'as it was' : 'full'}${hp > 0 ? `, and you regain ${hp} HP` : ''}.`;
      const warning = boss
        ? [say(`The ${boss} guards this floor's stairs. Save what you can for it.`, 'notice')]
        : [];
      return [
        say(rest, 'good'),
        say(`Floor ${floor}: ${name}.${depthWords(alarm, girth)}`, 'key'),
        ...warning,
      ];
    }
    case 'entered':
      return tellRoom(event.scene, event.isNew);
    case 'met':
      return tellMeeting(event);
    case 'cast':
      return [
        say(`You cast ${event.name}${event.cost > 0 ? ` for ${event.cost} MP` : ''}.`, 'magic'),
      ];
    case 'crafted':
      return [say(CRAFTED[event.craft], 'magic')];
    case 'hurt':
      return [say(`${HURTS[event.by]} the ${event.name} for ${event.damage}.`)];
    case 'befell':
      return [say(`The ${event.name} ${HAPS[event.hap](event.amount)}.`, 'notice')];
    case 'chanted':
      return [say(`The ${event.name} finishes its chant: ${event.chant}.`, 'bad')];
    case 'felled':
      return [say(`The ${event.name} is defeated. ${event.falls}`, 'good')];
    case 'struck':
      return [tellBlow(event)];
    case 'changed':
      return [
        say(
          changeWords(event.stat, event.by),
          event.by < 0 || event.stat === 'alarm' ? 'bad' : 'good',
        ),
      ];
    case 'found': {
      const potion = event.name ? `a potion of ${event.name}` : `a ${event.noise} potion`;
      return [
        say(
          event.isTaken ? `You pack ${potion}.` : `There is ${potion} here, but your pack is full.`,
          'good',
        ),
      ];
    }
    case 'drank':
    case 'threw':
    case 'studied':
      return [tellPotion(event)];
    case 'bargained':
      return event.tale ? [say(event.tale)] : [];
    case 'learned':
      return [say(`You learn ${event.spell.name}.`, 'magic')];
    case 'honed':
      return [say(`You hone ${event.spell.name}. It is now ${spellWords(event.spell)}.`, 'magic')];
    case 'forgot':
      return [say(`You forget ${event.spell.name}.`, 'magic')];
    case 'charmed':
      return [say(`You have the ${event.charm.name}: ${charmWords(event.charm)}.`, 'good')];
    case 'lesson':
      return [say(`Tip: ${LESSON_WORDS[event.lesson]}`, 'notice')];
    case 'ended':
      return tellEnding(event);
    default:
      return [say(MOMENTS[event.kind])];
  }
}

export function explain(refusal: Refusal): Span[] {
  return [say(`${reasonOf(refusal)}.`, 'notice')];
}
