// Finds the move that some typed words name.

import { DIRECTIONS, isDirection } from '../../../../kit/directions.ts';
import type { SpellId } from '../../content/deep/spells.ts';
import type { Input } from '../../rules/deep/types.ts';
import type { View } from '../../rules/deep/view-types.ts';
import { commandOf } from './commands.ts';
import { PRIZES } from './doors.ts';
import { foeName } from './foes.ts';
import { itemsOf } from './items.ts';

const SMALL_WORDS = new Set([
  'the',
  'to',
  'at',
  'on',
  'of',
  'it',
  'go',
  'cast',
  'potion',
  'away',
  'with',
  'tiptoe',
  'sneak',
  'walk',
  'wear',
  'my',
]);

const NICKNAMES: Readonly<Partial<Record<SpellId, string>>> = {
  mend: 'heal',
  icicle: 'ice',
  burrow: 'dig',
};

export function wordsOf(text: string): string[] {
  const words =
    text
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[\p{L}\d]+|^\?$/gu) ?? [];
  return words.filter((word) => !SMALL_WORDS.has(word));
}

/** A way to ask for some inputs. `names` are the words that may be typed for it. */
export interface Meaning {
  readonly inputs: readonly Input[];
  readonly command: string;
  readonly names: readonly string[];
}

function otherNames(input: Input, view: View): string {
  const offer = view.offers.find(
    (_, index) =>
      (input.verb === 'take' && input.index === index) ||
      (input.verb === 'open' && input.page === `take-${index}`),
  );
  if (offer) {
    const { label, spell, charm, gives } = offer;
    return `${label} ${spell ? `learn ${spell.name}` : (charm?.name ?? gives[0]?.kind.replace('max', 'max '))}`;
  }
  if (input.verb === 'drink' || input.verb === 'study')
    return view.potions.find(({ noise }) => noise === input.noise)?.known?.name ?? '';
  if (input.verb === 'cast') return NICKNAMES[input.spell] ?? '';
  if (input.verb === 'aim') return view.fight?.foes[input.index]?.name ?? '';
  const holds =
    input.verb === 'return' && view.places.find(({ scene }) => scene === input.scene)?.holds;
  return holds ? PRIZES[holds] : '';
}

function meaningOf(inputs: readonly Input[], view: View, more: string): Meaning {
  const command = inputs.map((input) => commandOf(input, view)).join('. ');
  return { inputs, command, names: wordsOf(`${command} ${more}`) };
}

function onShow(view: View): Meaning[] {
  return itemsOf(view).map(({ input, label }) =>
    meaningOf([input], view, `${label} ${otherNames(input, view)}`),
  );
}

function elsewhere(view: View): Meaning[] {
  const { fight, spells, moves } = view;
  // These are refused with a reason, where a stray word would only be puzzled at.
  const untimely: Input[] = fight
    ? DIRECTIONS.map((door) => ({ verb: 'walk', door }))
    : [
        { verb: 'staff' },
        { verb: 'brace' },
        { verb: 'flee' },
        ...spells
          .filter(({ craft }) => !craft)
          .map(({ id }): Input => ({ verb: 'cast', spell: id })),
      ];
  return [
    ...onShow({ ...view, page: null }),
    ...onShow({ ...view, page: 'pack' }),
    ...[...moves.map(({ input }) => input), ...untimely].map((input) =>
      meaningOf([input], view, otherNames(input, view)),
    ),
  ];
}

/** "fireball orc" aims and then casts. */
function aimed(view: View): Meaning[] {
  const { foes = [], aim } = view.fight ?? {};
  const attacks = view.moves.filter(
    ({ input, shut }) =>
      (input.verb === 'staff' || input.verb === 'cast') && (!shut || shut.kind === 'walled-up'),
  );
  return foes.flatMap((foe, index) =>
    attacks.map(({ input }) =>
      meaningOf(
        index === aim ? [input] : [{ verb: 'aim', index }, input],
        view,
        `${foeName(foe, foes)} ${index + 1}`,
      ),
    ),
  );
}

const sorted = (word: string): string => [...word].sort().join('');

/** A word may be cut short, or have its letters out of order. */
function fits(word: string, name: string): boolean {
  return (
    name === word ||
    (isDirection(name) && word === name.charAt(0)) ||
    (word.length > 2 && name.startsWith(word)) ||
    (word.length > 4 && sorted(word) === sorted(name))
  );
}

/** A page stands for the moves that it lists. */
function among(words: readonly string[], meanings: readonly Meaning[]): Meaning[] {
  const exact = meanings.find(({ command }) => wordsOf(command).join() === words.join());
  if (exact) return [exact];
  const found: Meaning[] = [];
  for (const meaning of meanings) {
    const isListed = found.some(({ command }) => `${meaning.command} `.startsWith(`${command} `));
    if (!isListed && words.every((word) => meaning.names.some((name) => fits(word, name))))
      found.push(meaning);
  }
  return found;
}

/** What is on show comes first, so that a spell's name answers "Which spell?". */
export function matching(words: readonly string[], view: View): Meaning[] {
  for (const meanings of [onShow, elsewhere, ...(words.length > 1 ? [aimed] : [])]) {
    const found = among(words, meanings(view));
    if (found.length > 0) return found;
  }
  return [];
}
