import { Fragment, type VNode } from 'preact';
import {
  CAST,
  commandsOf,
  keyIn,
  type Manuscript,
  namesIn,
  valueAt,
} from '../../../authoring/editing/manuscript.ts';
import { withSentence } from '../../../authoring/editing/plotting.ts';
import { amountText } from '../../../authoring/editing/references.ts';
import { linkOf, type Sentence, sentenceOf, stockOf } from '../../../authoring/editing/sentence.ts';
import { KEPT_VERBS, VERBS } from '../../../content/verbs.ts';
import { the } from '../../../text/phrases.ts';
import { useDesk } from '../desk.ts';
import { Menu } from '../forms/menu.tsx';
import { asTheyDo, COMMON_VERBS } from '../words.ts';

/** These are done to one thing, or to none. */
const SHORT_VERBS =
  /^(take|talk|talk to|look|look at|search|read|eat|drink|hug|wake|ride|wear|climb|sing|dance|sleep)$/;

function sentenceIn(story: Manuscript, event: string): Sentence {
  return sentenceOf(story, commandsOf(story, event)[0] ?? '');
}

function called(story: Manuscript, name: string, count = 1): string {
  if (count > 1) return amountText(name, count);
  return the({
    name: name.replace(/^the /i, ''),
    kind: keyIn(story, 'people', name) ? 'person' : 'item',
  });
}

export function sentenceText(story: Manuscript, event: string): string {
  const { verb, names, count } = sentenceIn(story, event);
  return `When the player ${asTheyDo(verb)} ${names.map((name, slot) => called(story, name, slot > 0 ? 1 : count)).join(` ${linkOf(story, verb)} `)}`.trim();
}

/** "When the player gives the carrot to the rabbit", with a menu for each part. */
export function SentenceMenus({ event }: { readonly event: string }): VNode {
  const { story, edit } = useDesk();
  const { verb, names, count = 1 } = sentenceIn(story, event);
  const stock = SHORT_VERBS.test(verb) ? 1 : stockOf(story, names[0] ?? '');
  const others = Object.keys(VERBS).filter(
    (each) => ![...KEPT_VERBS, 'talk', 'look', 'xyzzy'].includes(each),
  );
  const verbs = [
    ...Object.keys(valueAt(story, ['verbs']) ?? {}),
    ...COMMON_VERBS,
    ...others.sort(),
  ];
  const set = (sentence: Sentence): void =>
    void edit((each) => withSentence(each, event, sentence));
  const pickVerb = (next: string): void => {
    const person = names.find((name) => keyIn(story, 'people', name));
    const sole = next.startsWith('talk') ? (person ?? names[0]) : names[0];
    set(
      SHORT_VERBS.test(next) && sole !== undefined
        ? { verb: next, names: [sole] }
        : { verb: next, names, count },
    );
  };
  const slots = names.length > 1 || (names.length === 1 && !SHORT_VERBS.test(verb)) ? [0, 1] : [0];
  const wordFor = (name: string, slot: number): string => {
    if (name === '') return slot > 0 ? `${linkOf(story, verb)}…?` : '(nothing)';
    return slot === 0 && name === names[0] && stock > 1
      ? amountText(name, count).replace(/^\d+ /, '')
      : called(story, name);
  };
  return (
    <p class="sentence">
      <b>When the player</b>
      <Menu
        label="What the player does"
        value={verb}
        options={verbs}
        word={asTheyDo}
        onPick={pickVerb}
      />
      {slots.map((slot) => (
        <Fragment key={slot}>
          {slot > 0 && names[1] && <b>{linkOf(story, verb)}</b>}
          {slot === 0 && Math.max(stock, count) > 1 && (
            <Menu
              label="How many"
              value={`${count}`}
              options={Array.from({ length: stock }, (_, index) => `${index + 1}`)}
              onPick={(many) => set({ verb, names, count: Number(many) })}
            />
          )}
          <Menu
            label={slot > 0 ? 'The second thing' : 'The first thing'}
            value={names[slot] ?? ''}
            options={['', ...namesIn(story, ...CAST).filter((name) => name !== names[1 - slot])]}
            word={(name) => wordFor(name, slot)}
            onPick={(name) =>
              set({
                verb,
                names: names.toSpliced(slot, 1, name).filter(Boolean),
                count: slot > 0 ? count : SHORT_VERBS.test(verb) ? 1 : stockOf(story, name),
              })
            }
          />
        </Fragment>
      ))}
    </p>
  );
}
