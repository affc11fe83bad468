import { type Reading, type Recall, type Span, say } from '../../../core/text/words.ts';
import { capitalised, listed, tidied } from '../../../kit/prose.ts';
import type { Option, Revenge, View } from '../rules/view-types.ts';
import { statusMeaning, traitWords } from './effects.ts';
import { help } from './help.ts';
import { commandOf } from './labels.ts';
import { choices, menuItems } from './menu.ts';
import { abbreviates } from './typed.ts';

const ALIASES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    y: 'yes',
    n: 'no',
    b: 'back',
    leave: 'back',
    start: 'lair',
    begin: 'lair',
    continue: 'lair',
    menu: 'lair',
    raid: 'battle',
    fight: 'battle',
    again: 'battle',
    inventory: 'items',
    i: 'items',
    equip: 'equipment',
    upgrades: 'upgrade',
    armor: 'armour',
    run: 'flee',
  }),
);

const SMALL_WORDS = ['at', 'on', 'the', 'a', 'to', 'with'];

function wordsOf(text: string): string[] {
  const words = text
    .replaceAll("'", '')
    .split(/[^a-z\d]+/)
    .filter(Boolean);
  return words.length > 1 ? words.filter((word) => !SMALL_WORDS.includes(word)) : words;
}

function matching(line: string, view: View): Option[] {
  const all = [...view.options, ...view.shortcuts];
  const typed = wordsOf(line);
  const exact = all.find((option) => wordsOf(commandOf(option)).join() === typed.join());
  if (exact || typed.length === 0) return exact ? [exact] : [];
  const position = /^\d$/.test(typed.at(-1) ?? '') ? Number(typed.pop()) : undefined;
  const fits = (option: Option): boolean =>
    abbreviates(typed, wordsOf(commandOf(option))) &&
    (position === undefined || (option.input.target ?? -1) === view.enemies[position - 1]?.uid);
  const found =
    [view.options, view.shortcuts]
      .map((options) => options.filter(fits))
      .find((each) => each.length > 0) ?? [];
  const shortest = found.find((one) =>
    found.every((other) => commandOf(other).startsWith(commandOf(one))),
  );
  return shortest ? [shortest] : found;
}

function answerTo(word: string, view: View): Span[] | undefined {
  if (word === 'help') return help(view);
  if (word === 'statuses')
    return view.statuses.map((status) =>
      say(`${capitalised(status)}: ${statusMeaning(status, view.statusRules)}`),
    );
  if (word === 'boons') {
    const lines = view.boons.map(
      ({ name, count, trait }) => `${name}${count > 1 ? ` ×${count}` : ''}: ${traitWords(trait)}.`,
    );
    return (lines.length > 0 ? lines : ['You have no boons.']).map((text) => say(text));
  }
  return word === 'look' ? [] : undefined;
}

const ASKS: ReadonlyMap<string, string> = new Map(
  Object.entries({ '': 'look', l: 'look', '?': 'help', h: 'help', status: 'statuses' }),
);

function spellingOf(line: string, { screen }: View): string {
  const word = ALIASES.get(line) ?? line;
  return word === 'back' && (screen === 'confirm' || screen === 'flee') ? 'no' : word;
}

/** For a command that is well made, and names something that is not there. */
function whyNot(line: string, view: View): string {
  const [verb = '', ...rest] = wordsOf(line);
  const kin = matching(verb, view)[0];
  if (view.screen === 'confirm' || view.screen === 'flee') return 'Say yes or no first.';
  if (!kin || rest.length === 0) return 'That is not one of the choices.';
  const verbs = [...view.options, ...view.shortcuts].filter(
    ({ input }) => input.verb === verb && input.target === undefined,
  );
  if (verbs.length > 0 && verb !== 'strike')
    return `You can ${verb} only ${listed([...new Set(verbs.map(({ name }) => name))], 'or')}.`;
  const heroes = view.enemies.map(({ name }, index) => `${name} (${index + 1})`);
  return heroes.length > 0
    ? `You can aim only at ${listed(heroes, 'or')}.`
    : 'That is not one of the choices.';
}

/** A choice that is spelt just as it was offered needs no more than the outline. */
export function read(
  typed: string,
  view: View,
  _memory?: unknown,
  _chained?: boolean,
  recall?: Recall<Revenge>,
): Reading<Revenge> {
  const option = view.options.find((each) => commandOf(each) === typed);
  if (option) return { kind: 'play', understood: typed, inputs: [{ ...option.input }] };
  return readLoosely(typed, recall?.view() ?? view);
}

function readLoosely(typed: string, view: View): Reading<Revenge> {
  const tidy = tidied(typed);
  const items = menuItems(view);
  const numbered = /^\d+$/.test(tidy) ? items[Number(tidy) - 1] : undefined;
  const line = numbered?.command ?? tidy;
  if (['quit', 'q', 'exit'].includes(line)) return { kind: 'quit' };
  if (view.options.length === 0 && line === 'again') return { kind: 'reset' };
  const asked = ASKS.get(line) ?? line;
  const lines = answerTo(asked, view);
  if (lines) return { kind: 'answer', understood: asked, lines };

  const isChoice = items.some(({ command }) => command === line);
  const found = numbered?.option
    ? [numbered.option]
    : /^\d+$/.test(line)
      ? []
      : matching(isChoice ? line : spellingOf(line, view), view);
  const [option] = found;
  if (option && found.length === 1)
    return { kind: 'play', understood: commandOf(option), inputs: [{ ...option.input }] };
  const open = found.filter(({ shut }) => !shut).map(commandOf);
  if (open.length > 0) {
    const suggestions = [...new Set(open)].slice(0, 3);
    return {
      kind: 'unclear',
      lines: [
        say(
          `Do you mean ${listed(
            suggestions.map((each) => `"${each}"`),
            'or',
          )}?`,
          'notice',
        ),
      ],
      suggestions,
    };
  }
  const range = items.length > 1 ? `a number from 1 to ${items.length}` : '1';
  const suggestions = choices(view)
    .slice(0, 3)
    .map(({ command }) => command);
  return {
    kind: 'unclear',
    lines: [say(`${whyNot(line, view)} Type ${range}, or "help".`, 'notice')],
    suggestions,
  };
}
