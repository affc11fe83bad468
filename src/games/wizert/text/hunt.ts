import { type Span, say } from '../../../core/text/words.ts';
import { capitalised, counted, listed, withArticle } from '../../../kit/prose.ts';
import type { Beat, Boon, Edge } from '../content/hunt.ts';
import type { Cue, Senses, Summary, View } from '../rules/types.ts';

type HuntView = NonNullable<View['hunt']>;
type HuntSummary = NonNullable<Summary['hunt']>;

export const CUES: Readonly<Record<Cue, string>> = {
  goblin: 'giggling',
  orc: 'snoring',
  banshee: 'wailing',
  queen: 'a royal howl',
  rabid: 'the rabid one',
  potion: 'a glimmer',
  exit: 'stairs',
  quiet: 'silence',
};

const EDGES: Readonly<Record<Edge, (amount: number) => string>> = {
  maxHp: (amount) => `+${amount} max HP`,
  maxMp: (amount) => `+${amount} max MP`,
  damage: (amount) => `Fireball +${amount} damage`,
  restores: (amount) => `Heal +${amount} HP`,
  wardDiscount: (amount) => `Ward costs ${amount} less`,
  mpAKill: (amount) => `+${amount} MP for each enemy`,
  armour: (amount) => `blows do ${amount} less`,
  potionExtra: (amount) => `potions give +${amount}`,
};

export function boonWords({ edge, amount }: Boon): string {
  return EDGES[edge](amount);
}

export function sensesLines({ doors, draught }: Senses): Span[] {
  const heard = Object.entries(doors).map(
    ([direction, cue]) => `${capitalised(direction)}: ${CUES[cue]}.`,
  );
  return [
    say(`A draught blows from the ${draught.join('-')}.`, 'magic'),
    say(heard.join(' '), 'caption'),
  ];
}

export function stairsLines({ hunt }: View): Span[] {
  return hunt?.offers.length
    ? [say('Stairs! Three gifts lie on them. Take one down.', 'notice')]
    : [];
}

export function signalLine(name: string, beat: Beat, damage: number): Span[] {
  if (beat === 'hit') return [];
  const text =
    beat === 'big'
      ? `The ${name} winds up a blow of ${damage} damage! Ward it, finish it, or flee while you can.`
      : `The ${name} is winded, and will not strike next turn.`;
  return [say(text, 'notice')];
}

const SMALL_NUMBERS = [
  'no',
  'one',
  'two',
  'three',
  'four',
  'five',
  'six',
  'seven',
  'eight',
  'nine',
];

export function wardWords({ cost, returns }: HuntView['ward']): string {
  return `costs ${cost} MP and stops the next blow. From a big one it throws ${returns} damage back.`;
}

export function huntRules({ floors, boss, enemies, ward }: HuntView): Span[] {
  const depth = `${SMALL_NUMBERS[floors] ?? floors} ${floors === 1 ? 'floor' : 'floors'}`;
  const cues = [...enemies, { id: 'potion', name: 'potion' } as const].map(
    ({ id, name }, index) => `${CUES[id]}${index === 0 ? ' is' : ''} ${withArticle(name)}`,
  );
  return [
    say(
      `Go down ${depth} and beat the ${boss}. The draught blows from the way on. Par is the turns that a good route takes.`,
    ),
    say(`${capitalised(listed(cues))}. A rabid enemy sounds the same, but is far tougher.`),
    say(`Ward ${wardWords(ward)} You can always flee from an enemy that is winding up.`),
  ];
}

export function lettersInWords({ enemies, potions }: HuntSummary['key']): string {
  const foes = enemies.map(({ letter, name }) => `${letter} ${name}`).join(', ');
  return `S start, X stairs, ${foes} (capitals are rabid), ${listed(potions)} potions.`;
}

/** The floors side by side, and then in words. */
export function huntEnding({ turns, par, maps, key }: HuntSummary): Span[] {
  const side = maps[0]?.rows.length ?? 0;
  const rows = Array.from({ length: side }, (_, row) =>
    maps
      .map(({ rows: letters, seen }) =>
        [...(letters[row] ?? '')]
          .map((letter, col) => (seen.includes(row * side + col) ? `[${letter}]` : ` ${letter} `))
          .join(''),
      )
      .join('   '),
  );
  return [
    say(`You took ${counted(turns, 'turn')}. Par is ${par}.`),
    ...rows.map((row) => say(row, 'chart')),
    say(`${lettersInWords(key)} Brackets show where you went.`, 'caption'),
  ];
}
