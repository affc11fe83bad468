// New events, and changes to their sentences.

import { idOf } from '../../rules/world/names.ts';
import type { Occupant } from './contents.ts';
import type { Made } from './making.ts';
import {
  type Cast,
  commandsOf,
  type Entries,
  isSame,
  keyIn,
  type Manuscript,
  namesIn,
  textsIn,
  valueAt,
  withValue,
} from './manuscript.ts';
import { eventsAbout, freeName, renamed, tidyName } from './naming.ts';
import { amountText, referenceIn } from './references.ts';
import { commandFor, type Sentence, sentenceOf, stockOf } from './sentence.ts';

/** What is given away leaves the backpack, unless the author says otherwise. */
function spentBy(
  story: Manuscript,
  { verb, names: [item = ''], count = 1 }: Sentence,
): string[] | undefined {
  return verb === 'give' && keyIn(story, 'items', item) ? [amountText(item, count)] : undefined;
}

export function withEvent(story: Manuscript, sentence: Sentence, rest: Entries): Made {
  const command = commandFor(story, sentence);
  const name = freeName(story, 'events', command);
  const event = withValue({ do: [command], ...rest }, ['uses up'], spentBy(story, sentence));
  return { story: withValue(story, ['events', name], event), name };
}

/** An event that is named after its command goes on being so. A wording that names other things goes. */
export function withSentence(story: Manuscript, event: string, sentence: Sentence): Manuscript {
  const [old = '', ...others] = commandsOf(story, event);
  const isApt = (other: string): boolean =>
    sentenceOf(story, other).names.every((name) => sentence.names.includes(name));
  const command = commandFor(story, sentence);
  const spending = ['events', event, 'uses up'];
  let result = withValue(
    story,
    ['events', event, 'do'],
    [...new Set([command, ...others.filter(isApt)])],
  );
  if (isSame(valueAt(story, spending), spentBy(story, sentenceOf(story, old))))
    result = withValue(result, spending, spentBy(story, sentence));
  const stem = (name: string): string => idOf(name).replace(/ \d+$/, '');
  if (idOf(old) === '' || stem(event) !== stem(tidyName(old))) return result;
  return renamed(
    result,
    'events',
    event,
    freeName(withValue(result, ['events', event], undefined), 'events', command),
  );
}

/** An item leaves the map, and a person gives it on being spoken to. */
export function withGift(story: Manuscript, { name, home }: Occupant, person: string): Made {
  const homes = textsIn(valueAt(story, ['items', name, 'in']));
  const rest = homes.filter((_, index) => index !== homes.indexOf(home));
  const without = withValue(story, ['items', name, 'in'], rest.length > 0 ? rest : undefined);
  const sentence = { verb: 'talk to', names: [person] };
  const talk = namesIn(story, 'events').find((event) => {
    const [command = ''] = commandsOf(story, event);
    return (
      idOf(command) === idOf(commandFor(story, sentence)) &&
      !valueAt(story, ['events', event, 'answer'])
    );
  });
  if (talk === undefined)
    return withEvent(without, sentence, { text: '"Here, this is for you."', gives: [name] });
  const gifts = textsIn(valueAt(story, ['events', talk, 'gives']));
  const earlier = gifts.find((gift) => referenceIn(story, 'amount', gift)?.name === name);
  const count =
    (referenceIn(story, 'amount', earlier ?? '')?.count ?? 0) + Number(home !== '' || !earlier);
  const all = [...gifts.filter((gift) => gift !== earlier), amountText(name, count)];
  return { story: withValue(without, ['events', talk, 'gives'], all), name: talk };
}

/** What an author most likely wants to happen with something, and no event has yet. */
export function likelySentence(story: Manuscript, section: Cast, name: string): Sentence {
  const newest = namesIn(story, 'items').toReversed();
  const idle = newest.filter((item) => eventsAbout(story, item).length === 0);
  const items = [...new Set([...idle, ...newest])];
  const alone = (...verbs: string[]): Sentence[] => verbs.map((verb) => ({ verb, names: [name] }));
  const withItems = (verb: string): Sentence[] =>
    items.map((item) => ({ verb, names: [item, name], count: stockOf(story, item) }));
  const isLying =
    stockOf(story, name) === 1 && textsIn(valueAt(story, [section, name, 'in'])).length === 1;
  const ideas: Record<Cast, Sentence[]> = {
    items: isLying
      ? alone('take', 'use')
      : [{ verb: 'use', names: [name], count: stockOf(story, name) }],
    people: [...withItems('give'), ...alone('talk to', 'hug')],
    things: [...alone('open', 'push'), ...withItems('use')],
  };
  const used = namesIn(story, 'events').flatMap((event) => commandsOf(story, event).map(idOf));
  return (
    ideas[section].find((idea) => !used.includes(idOf(commandFor(story, idea)))) ?? {
      verb: 'touch',
      names: [name],
    }
  );
}
