import { type Span, say } from '../../../../core/text/words.ts';
import { capitalised, tidied } from '../../../../kit/prose.ts';
import { tiersIn } from '../../../../kit/tiers.ts';
import type { Stance } from '../../content/deep/foe.ts';
import type { Table } from '../../content/deep/table.ts';
import { beatsOf } from '../../rules/deep/beats.ts';
import { POINTS } from '../../rules/deep/view.ts';
import type { View } from '../../rules/deep/view-types.ts';
import { listings } from './content.ts';
import { CRAFTS } from './describe.ts';
import { beatWords, depthWords, stanceWords } from './foes.ts';
import { doorsLesson, LESSON_WORDS } from './lessons.ts';
import { tierWords } from './tiers.ts';

const STANCES: readonly Stance[] = ['open', 'shelled', 'mirrored', 'bristling'];

/** The game's own words, each with its meaning. */
export function terms(table: Table): [name: string, text: string][] {
  const { basics, stairsHp, mpToMend, spellsCarried, potionsCarried } = table;
  const spare = mpToMend > 0 ? `, and 1 more for every ${mpToMend} MP left over` : '';
  const thorns = table.thorns > 0 ? ` A foe that hits it takes ${table.thorns}.` : '';
  return [
    ['Doors and the draught', doorsLesson(table.hasDraughts)],
    ['Rhythm and beats', `${LESSON_WORDS.fight} Each choice says exactly what would come of it.`],
    ['Staff', `Does ${basics.staff} damage, and breaks a chant.`],
    ['Brace', `Takes ${basics.brace} off every hit this turn.${thorns}`],
    [
      'Anger',
      `Each time a rhythm comes round, its foe grows angry and hits ${basics.temper} harder. Deeper floors add to that.`,
    ],
    ['Flee', 'The foes take their turn, and you go back a room. They heal while you are gone.'],
    ['Chant', `A beat that does something other than hit. ${LESSON_WORDS.chant}`],
    [
      'Stance',
      `How a foe takes your attack: ${STANCES.map((stance) => stanceWords(stance, basics)).join('; ')}.`,
    ],
    [
      'Stairs',
      `They ${table.stairsRefill ? 'refill your' : 'give no'} MP, heal up to ${stairsHp} HP${spare}, and offer one gift of three. They are always guarded.`,
    ],
    [
      'Spells',
      `You can carry ${spellsCarried}. Learning one that you have will hone it. Some have a second use between fights, from your Pack.`,
    ],
    ['Hone', 'Makes a spell stronger or cheaper, once. A honed spell has a + after its name.'],
    ['Potions and the pack', `You can carry ${potionsCarried}. ${LESSON_WORDS.potion}`],
    ['Bargain', `A room that murmurs has two offers, each with a price. ${LESSON_WORDS.bargain}`],
    ['Scroll and spring', 'A scroll teaches a spell. A spring gives HP or MP, once.'],
    ['Asleep and ambush', LESSON_WORDS.sleeper],
    ['Echo', 'A sound with an echo is an imitation. Something else is making it.'],
    ['Keys and locks', LESSON_WORDS.lock],
    [
      'Score',
      `${POINTS.floor} for each floor gone down and ${POINTS.foe} for each foe. A win adds ${POINTS.win}, and ${POINTS.hp} for each HP left.`,
    ],
    ['Tiers', 'Each win opens a harder tier, which adds one rule.'],
    ['Keen ears', `${capitalised(CRAFTS.keen)}.`],
  ];
}

export function tierLines(table: Table, tier: number): Span[] {
  return tiersIn({ tier }, table.tiers).map((each) =>
    say(`${each.name}: ${tierWords(each)}`, 'notice'),
  );
}

export function help(table: Table, tier: number): Span[] {
  return [
    say(`Go down ${table.floors.length} floors, and break the Hush.`),
    ...terms(table).map(([name, text]) => say(`${name}: ${text}`)),
    ...tierLines(table, tier),
    say(
      'Give a number, or words such as "north", "fireball", "drink fizzing" or "return to the forge". "what orc" explains a name or a sound. "look" repeats the room, "restart" begins again and "quit" leaves.',
      'aside',
    ),
  ];
}

/** What a name, a sound, a beat or a word of the game means. */
export function meaningsOf(asked: string, table: Table, { alarm, girth }: View): Span[] {
  const beats = Object.values(table.foes).flatMap((foe) =>
    beatsOf(foe).map(
      (beat) => [beat.name, `The ${foe.name}'s beat: ${beatWords(beat, table.basics)}.`] as const,
    ),
  );
  const entries = [
    ...listings(table).map(({ name, text }) => [name, text] as const),
    ...terms(table),
    ...beats,
  ];
  const wanted = asked.replace(/^(an?|the) /, '').replace(/\+$/, '');
  const has = (words: string): boolean => ` ${tidied(words)}`.includes(` ${wanted}`);
  const tests = [
    ([name]: readonly [string, string]): boolean => tidied(name) === wanted,
    ([name, text]: readonly [string, string]): boolean =>
      has(name) || text.includes(`Heard as ${wanted}.`),
    ([name, text]: readonly [string, string]): boolean =>
      ['Stance', 'Anger'].includes(name) && has(text),
  ];
  const found = tests.map((test) => entries.filter(test)).find((some) => some.length > 0) ?? [];
  return found
    .slice(0, 3)
    .map(([name, text]) =>
      say(`${name}: ${text}${text.includes('Heard as') ? depthWords(alarm, girth) : ''}`),
    );
}
