import { type Reading, type Span, say } from '../../../../core/text/words.ts';
import { DIRECTIONS } from '../../../../kit/directions.ts';
import { tidied } from '../../../../kit/prose.ts';
import type { Input } from '../../rules/deep/types.ts';
import type { Deep, View } from '../../rules/deep/view-types.ts';
import { commandOf } from './commands.ts';
import { help, meaningsOf } from './help.ts';
import { itemsOf } from './items.ts';
import { matching, wordsOf } from './matching.ts';
import { explain, recap } from './tell.ts';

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
    wait: 'brace',
    kill: 'staff',
    downstairs: 'down',
    whack: 'staff',
    strike: 'staff',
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
  const isBack = command === 'back' || command === 'never mind';
  if (isBack && view.page) return playing([{ verb: 'open', page: null }], view);
  if (isBack && !view.summary)
    return unclear('There is no list to go back from. Choose by its number or name.');
  if (command === 'quit' || command === 'restart') return { kind: command };
  if (command === 'help' || command.startsWith('what do i'))
    return answer('help', help(table, view.tier));
  if (words[0] === 'listen')
    return answer('listen', [
      say('You hold your breath, and listen again. Each choice says what you hear.'),
    ]);
  if (command === 'look' || words[0] === 'where') return answer('look', recap(view));
  const asked = /^(?:what|who|help|look)(?:'s| is| are| at| does)? (.+?)(?: mean| do)?\??$/.exec(
    typed,
  )?.[1];
  if (asked) {
    const lines = meaningsOf(asked, table, view);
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
  if (command === 'places' && view.places.length === 0 && !view.fight)
    return answer(command, [say('There is no room that you need go back to.')]);
  const door = view.fight || view.page ? undefined : DIRECTIONS[Number(typed) - 1];
  if (door) return playing([{ verb: 'walk', door }], view);
  const found = /\p{L}/u.test(command) ? matching(words, view) : [];
  const [only] = found;
  if (only && found.length === 1) return choosing(only.inputs, view);
  if (!only) return unclear('That is not one of the choices. Give a number or a word, or "help".');
  const commands = found.slice(0, 4).map((meaning) => meaning.command);
  return unclear(
    'That could mean more than one choice. Give its number, or more of its words.',
    commands,
  );
}
