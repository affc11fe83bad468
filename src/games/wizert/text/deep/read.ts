import { type Reading, type Span, say } from '../../../../core/text/words.ts';
import { DIRECTIONS } from '../../../../kit/directions.ts';
import { tidied } from '../../../../kit/prose.ts';
import type { Input } from '../../rules/deep/types.ts';
import type { Deep, View } from '../../rules/deep/view-types.ts';
import { commandOf } from './commands.ts';
import { foeName } from './foes.ts';
import { help, meaningsOf } from './help.ts';
import { itemsOf } from './items.ts';
import { explain } from './refusals.ts';
import { recap } from './tell.ts';

const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    n: 'north',
    s: 'south',
    e: 'east',
    w: 'west',
    a: 'staff',
    attack: 'staff',
    hit: 'staff',
    b: 'brace',
    block: 'brace',
    f: 'flee',
    run: 'flee',
    p: 'pack',
    i: 'pack',
    inventory: 'pack',
    potions: 'pack',
    spells: 'pack',
    r: 'places',
    map: 'places',
    throw: 'drink',
    use: 'drink',
    target: 'aim',
    cancel: 'back',
    l: 'look',
    '?': 'help',
    h: 'help',
    q: 'quit',
    exit: 'quit',
  }),
);
const SMALL_WORDS = new Set(['the', 'to', 'at', 'on', 'of', 'go', 'cast', 'potion']);

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replaceAll("'", '')
      .match(/[\p{L}\d]+|^\?$/gu) ?? []
  ).filter((word) => !SMALL_WORDS.has(word));
}

/** A way to ask for some inputs. `names` are the words that may be typed for it. */
interface Meaning {
  readonly inputs: readonly Input[];
  readonly names: readonly string[];
}

function otherNames(input: Input, view: View): string {
  if (input.verb === 'take') return view.offers[input.index]?.label ?? '';
  if (input.verb === 'drink' || input.verb === 'study')
    return view.potions.find(({ noise }) => noise === input.noise)?.known?.name ?? '';
  return input.verb === 'aim' ? (view.fight?.foes[input.index]?.name ?? '') : '';
}

function meaningsIn(view: View): Meaning[] {
  const meaning = (input: Input, more: string): Meaning => ({
    inputs: [input],
    names: wordsOf(`${commandOf(input, view)} ${more}`),
  });
  const listed = itemsOf(view).map(({ input, label }) =>
    meaning(input, `${label} ${otherNames(input, view)}`),
  );
  const others = [
    ...view.moves.map(({ input }) => input),
    ...(view.page ? itemsOf({ ...view, page: null }).map(({ input }) => input) : []),
    ...itemsOf({ ...view, page: 'pack' }).map(({ input }) => input),
    // These are refused with a reason, where a stray word would only be puzzled at.
    ...(view.fight ? DIRECTIONS.map((door): Input => ({ verb: 'walk', door })) : []),
    ...(view.fight
      ? []
      : view.spells
          .filter(({ craft }) => !craft)
          .map(({ id }): Input => ({ verb: 'cast', spell: id }))),
  ];
  return [...listed, ...others.map((input) => meaning(input, otherNames(input, view)))];
}

/** "fireball orc" aims and then casts. */
function aimedMeanings(view: View): Meaning[] {
  const { fight, moves } = view;
  const attacks = moves.filter(
    ({ input, shut }) => (input.verb === 'staff' || input.verb === 'cast') && !shut,
  );
  return (fight?.foes ?? []).flatMap((foe, index) =>
    attacks.map(({ input }) => ({
      inputs: index === fight?.aim ? [input] : [{ verb: 'aim' as const, index }, input],
      names: wordsOf(`${commandOf(input, view)} ${foeName(foe, fight?.foes ?? [])} ${index + 1}`),
    })),
  );
}

/** One for each different command. A page is preferred to each of the moves that it lists. */
function matching(words: readonly string[], meanings: readonly Meaning[], view: View): Meaning[] {
  const fits = (word: string, name: string): boolean =>
    name === word || (word.length > 2 && name.startsWith(word));
  const found = new Map<string, Meaning>();
  for (const meaning of meanings) {
    const command = meaning.inputs.map((input) => commandOf(input, view)).join('. ');
    if (wordsOf(command).join() === words.join()) return [meaning];
    const isLonger = [...found.keys()].some((other) => command.startsWith(`${other} `));
    if (!isLonger && words.every((word) => meaning.names.some((name) => fits(word, name))))
      found.set(command, meaning);
  }
  return [...found.values()];
}

function playing(inputs: readonly Input[], view: View): Reading<Deep> {
  return {
    kind: 'play',
    understood: inputs.map((input) => commandOf(input, view)).join('. '),
    inputs,
  };
}

function unclear(text: string, suggestions: string[] = []): Reading<Deep> {
  return { kind: 'unclear', lines: [say(text, 'notice')], suggestions };
}

function answer(understood: string, lines: Span[]): Reading<Deep> {
  return { kind: 'answer', understood, lines };
}

/** A page whose every move is shut says why, and stays closed. */
function choosing(inputs: readonly Input[], view: View): Reading<Deep> {
  const [first] = inputs;
  if (first?.verb !== 'open') return playing(inputs, view);
  const opener = [view, { ...view, page: 'pack' as const }]
    .flatMap(itemsOf)
    .find(({ input }) => input.verb === 'open' && input.page === first.page);
  return opener?.shut ? { kind: 'unclear', lines: explain(opener.shut) } : playing(inputs, view);
}

export function read(line: string, view: View, { table }: Deep['memory']): Reading<Deep> {
  const offered = view.moves.find(({ input }) => commandOf(input, view) === line);
  if (offered) return playing([{ ...offered.input }], view);
  const typed = tidied(line);
  const words = wordsOf(typed).map((word, index) => (index === 0 && ALIASES.get(word)) || word);
  const command = words.join(' ');
  if (command === 'quit' || command === 'restart') return { kind: command };
  if (command === 'help') return answer(command, help(table, view.tier));
  if (command === 'look') return answer(command, recap(view));
  const asked = /^(?:what|help|look)(?: is| at)? (.+?)\??$/.exec(typed)?.[1];
  if (asked) {
    const lines = meaningsOf(asked, table);
    return lines.length > 0
      ? answer(`what ${asked}`, lines)
      : unclear('Nothing down here goes by that name.');
  }
  if (view.summary) {
    const isAgain = ['again', 'play again', '1', 'yes', 'y'].includes(command);
    return isAgain
      ? { kind: 'again' }
      : unclear('This run is over. Choose "again" for another.', ['again']);
  }
  const numbered = itemsOf(view).find(({ key }) => String(key) === typed);
  if (numbered) return choosing([numbered.input], view);
  const door = view.fight || view.page ? undefined : DIRECTIONS[Number(typed) - 1];
  if (door) return playing([{ verb: 'walk', door }], view);
  const isWorded = /\p{L}/u.test(command);
  const plain = isWorded ? matching(words, meaningsIn(view), view) : [];
  const found =
    plain.length > 0 || words.length < 2 || !isWorded
      ? plain
      : matching(words, aimedMeanings(view), view);
  const [only] = found;
  if (only && found.length === 1) return choosing(only.inputs, view);
  if (!only) return unclear('That is not one of the choices. Give a number or a word, or "help".');
  const commands = found
    .slice(0, 4)
    .map(({ inputs }) => inputs.map((input) => commandOf(input, view)).join('. '));
  return unclear(`Which? ${commands.map((each) => `"${each}"`).join(', ')}.`, commands);
}
