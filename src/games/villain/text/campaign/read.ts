import { type Reading, type Recall, type Span, say } from '../../../../core/text/words.ts';
import { tidied } from '../../../../kit/prose.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { Campaign, View } from '../../rules/campaign/view-types.ts';
import { abbreviates } from '../typed.ts';
import { previewWords } from './forecasts.ts';
import { meaningsOf, pageOf } from './help.ts';
import { commandOf, labelOf } from './labels.ts';
import { choices, LETTERS, letterOf, playsOfCard } from './menu.ts';

const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    s: 'strike',
    x: 'sacrifice',
    e: 'end',
    u: 'undo',
    m: 'map',
    g: 'grimoire',
    h: 'help',
    '?': 'help',
    l: 'look',
    pass: 'end',
    deck: 'grimoire',
    cards: 'grimoire',
    statuses: 'terms',
    skip: 'leave',
    none: 'leave',
    back: 'leave',
    cast: 'play',
    summon: 'play',
    attack: 'strike',
    preview: 'peek',
    inspect: 'what',
  }),
);
const SMALL_WORDS = ['at', 'on', 'the', 'to', 'turn', 'is'];

function wordsOf(text: string): string[] {
  const words = text.replaceAll("'", '').match(/\d+|[a-z]+\+?|^\?$/g) ?? [];
  return words.filter((word, index) => index === 0 || !SMALL_WORDS.includes(word));
}

/** Those aimed at a letter, a place in the line, or a name. */
function aimedAt(typed: readonly string[], options: readonly Option[], view: View): Option[] {
  const [word = '', more] = typed;
  if (word === '') return [...options];
  const isAtHeroes = letterOf(options[0]?.input.target, view) !== undefined;
  if (isAtHeroes && /^[a-z]$/.test(word) && more === undefined)
    return options.filter(({ input }) => letterOf(input.target, view) === word);
  const place = /^\d$/.test(word)
    ? Number(word) - 1
    : word.length === 1
      ? LETTERS.indexOf(word)
      : -1;
  if (place >= 0 && more === undefined) return options.slice(place, place + 1);
  const names = (option: Option): string[] => wordsOf(option.targetName?.toLowerCase() ?? '');
  const exact = options.filter((option) => names(option).join() === typed.join());
  return exact.length > 0 ? exact : options.filter((option) => abbreviates(typed, names(option)));
}

/** A card that takes no target, or cannot be played, is not faulted for being given one. */
function withAim(typed: readonly string[], options: readonly Option[], view: View): Option[] {
  return options[0]?.targetName === undefined ? [...options] : aimedAt(typed, options, view);
}

function byNumber(place: number, rest: readonly string[], view: View): Option[] {
  if (view.screen !== 'battle')
    return rest.length === 0 && place >= 0 ? view.options.slice(place, place + 1) : [];
  const card = view.hand[place];
  return card ? withAim(rest, playsOfCard(card, view), view) : [];
}

function byCardName(words: readonly string[], view: View): Option[] {
  // A hero's letter at the end is a target, and not the start of a word of the card's name.
  const isLettered = view.options.some(
    ({ input }) => letterOf(input.target, view) === words.at(-1),
  );
  for (let length = words.length - Number(isLettered && words.length > 1); length > 0; length--) {
    const typed = words.slice(0, length);
    const namesOf = ({ name }: { readonly name: string }): string[] => wordsOf(name.toLowerCase());
    const exact = view.hand.filter((card) => namesOf(card).join() === typed.join());
    const cards =
      exact.length > 0 ? exact : view.hand.filter((card) => abbreviates(typed, namesOf(card)));
    const plays = new Set(
      cards.flatMap((card) => withAim(words.slice(length), playsOfCard(card, view), view)),
    );
    if (plays.size > 0) return [...plays];
  }
  return [];
}

function matching(words: readonly string[], view: View): Option[] {
  const [first = '', ...rest] = words;
  const wordsFor = (option: Option): string[] => wordsOf(commandOf(option, view));
  const exact = view.options.find((option) => wordsFor(option).join() === words.join());
  if (exact || first === '') return exact ? [exact] : [];
  if (/^\d+$/.test(first)) return byNumber(Number(first) - (view.ending ? 2 : 1), rest, view);
  if (view.screen !== 'battle') {
    const byLabel = (option: Option): boolean =>
      abbreviates(words, [...wordsFor(option), ...wordsOf(labelOf(option, view).toLowerCase())]);
    return view.options.filter(byLabel);
  }
  if (first === 'strike' || first === 'sacrifice')
    return withAim(
      rest,
      view.options.filter(({ input }) => input.verb === first),
      view,
    );
  return first === 'play' && /^\d$/.test(rest[0] ?? '')
    ? matching(rest, view)
    : byCardName(first === 'play' ? rest : words, view);
}

function playing(option: Option, view: View): Reading<Campaign> {
  return { kind: 'play', understood: commandOf(option, view), inputs: [{ ...option.input }] };
}

function previews(options: readonly Option[], view: View): Span[] {
  return options.map((option, index) => {
    const lead =
      options.length > 1 && options.every(({ name }) => name === option.name)
        ? `${letterOf(option.input.target, view) ?? LETTERS[index]}) `
        : '';
    const isPlay = view.screen === 'battle' && !option.shut && option.input.verb !== 'end';
    return say(
      `${lead}${labelOf(option, view)}${isPlay ? `: ${previewWords(option.input, view)}` : ''}`,
    );
  });
}

function unclear(
  text: string,
  suggestions: string[],
  more: readonly Span[] = [],
): Reading<Campaign> {
  return { kind: 'unclear', lines: [say(text, 'notice'), ...more], suggestions };
}

function aliased([first = '', ...rest]: readonly string[]): string[] {
  return first ? [ALIASES.get(first) ?? first, ...rest] : [];
}

function lookingUp(
  words: readonly string[],
  typed: string,
  view: () => View,
): Reading<Campaign> | undefined {
  const [first = '', ...rest] = words;
  if (rest.length === 0) {
    const lines = pageOf(first, view);
    return lines && { kind: 'answer', understood: first, lines };
  }
  const name = typed.replace(/^\S+ (is )?|\?$/g, '');
  const isAsked = first === 'what' || first === 'look' || first === 'help';
  if (!isAsked && first !== 'peek') return undefined;
  const lines = isAsked
    ? meaningsOf(name, view())
    : previews(matching(aliased(rest), view()), view());
  return lines.length > 0
    ? { kind: 'answer', understood: `${first} ${name}`, lines }
    : unclear('Nothing here goes by that name.', []);
}

export function read(
  line: string,
  view: View,
  memory: Campaign['memory'],
  _chained: boolean,
  recall?: Recall<Campaign>,
): Reading<Campaign> {
  const { unaimed } = memory;
  memory.unaimed = [];
  const offered = view.options.find((option) => commandOf(option, view) === line);
  if (offered) return playing(offered, view);
  const typed = tidied(line);
  const isAnswer =
    unaimed.length > 0 && /^[a-z]$/.test(typed) && matching([...unaimed, typed], view).length === 1;
  const words = isAnswer ? [...unaimed, typed] : aliased(wordsOf(typed));
  const command = words.join(' ');
  if (command === 'quit' || command === 'restart') return { kind: command };
  if (view.ending && ['again', 'play again', '1'].includes(command)) return { kind: 'again' };
  if (command === 'undo') return { kind: 'play', understood: command, inputs: [{ verb: 'undo' }] };
  const answer = lookingUp(words, typed, () => recall?.view() ?? view);
  if (answer) return answer;
  const found = matching(words, view);
  const open = found.filter(({ shut }) => !shut);
  const [only] = open.length > 0 ? open : found;
  if (only && open.length <= 1) return playing(only, view);
  if (only) {
    memory.unaimed = words;
    const commands = open.map((option) => commandOf(option, view));
    return unclear(
      'Which? Give it again with one of these.',
      commands,
      previews(found, recall?.view() ?? view),
    );
  }
  const [first = '', ...rest] = words;
  if (rest.length > 0 && view.screen === 'battle' && matching([first], view).length > 0)
    return unclear(
      'There is no such target. Give its letter or its name.',
      [],
      previews(matching([first], view), recall?.view() ?? view),
    );
  const suggestions = choices(view)
    .slice(0, 3)
    .map((choice) => choice.command);
  return unclear('That is not one of your choices. Type a number, or "help".', suggestions);
}
