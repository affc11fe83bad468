import { quote } from '../../../../core/base/problems.ts';
import { builtIn, KEPT_VERBS, VERBS } from '../../content/verbs.ts';
import { type Amount, amountIn, countedForms } from './amounts.ts';
import type { Mistake, Named, Said } from './fields.ts';
import { idOf, keyOf, nearest } from './names.ts';
import { MOST_OF_A_KIND, type Sheet } from './sheet.ts';
import { type Stock, stocksOf } from './stock.ts';
import { NONE, type Replies } from './world.ts';

type Register = 'place' | 'item' | 'event' | 'item, person or thing';

const SECTIONS: Readonly<Record<Register, string>> = {
  place: 'places',
  item: 'items',
  event: 'events',
  'item, person or thing': 'items", "people" or "things',
};

/** Past this many, a likely fix is not looked for, so that a file of nonsense is refused quickly. */
const MOST_GUESSES = 100;

function numbered(entries: readonly Named<unknown>[] = [], first = 0): Map<string, number> {
  return new Map(entries.map(({ name }, index) => [idOf(name.text), first + index]));
}

/** Each item as often as the list that has the most of it. */
export function united(lists: readonly (readonly number[])[]): number[] {
  const most = new Map<number, number[]>();
  for (const list of lists) {
    for (const item of list) {
      const all = list.filter((each) => each === item);
      if (all.length > (most.get(item)?.length ?? 0)) most.set(item, all);
    }
  }
  return [...most.values()].flat();
}

/** Turns the names that an author wrote into positions, and notes those that name nothing. */
export class Linker {
  readonly mistakes: Mistake[];
  readonly verbs = new Map<string, string>();
  readonly registers: Record<Register, ReadonlyMap<string, number>>;
  readonly stocks: readonly Stock[];
  private readonly counted: ReadonlyMap<string, number>;

  constructor(sheet: Sheet, mistakes: Mistake[]) {
    const { places = [], items = [], people = [], things = [], events } = sheet;
    this.mistakes = mistakes;
    const fullNames = places.flatMap(({ value }, index) =>
      value.name ? [[idOf(value.name.text), index] as const] : [],
    );
    this.registers = {
      place: new Map([...fullNames, ...numbered(places)]),
      item: numbered(items),
      event: numbered(events),
      'item, person or thing': new Map(),
    };
    this.counted = new Map(
      items.flatMap(({ name, value }, item) =>
        countedForms(name.text, value.plural?.text).map((form) => [form, item] as const),
      ),
    );
    this.stocks = stocksOf(sheet, this);
    this.registers['item, person or thing'] = new Map([
      ...numbered(items),
      ...numbered([...people, ...things], this.stocks.flat().length),
    ]);
    this.learnVerbs(sheet.verbs ?? []);
  }

  note({ path }: Pick<Said, 'path'>, message: string, inKey = false): void {
    this.mistakes.push({ path, message, inKey });
  }

  /** "Did you mean…?", or else the other advice. */
  fix(name: string, known: Iterable<string>, otherwise: string): string {
    const near = this.mistakes.length < MOST_GUESSES ? nearest(name, [...known]) : undefined;
    return near ? `Did you mean "${near}"?` : otherwise;
  }

  find(register: Register, said: Said | undefined, inKey = false): number {
    if (!said) return NONE;
    const known = this.registers[register];
    const id = idOf(said.text);
    const found = known.get(id);
    if (found !== undefined) return found;
    const fix = amountIn(id, this.counted)
      ? 'Only "needs", "uses up" and "gives" can count. Take the number off.'
      : this.fix(id, known.keys(), `Add it under "${SECTIONS[register]}".`);
    this.note(said, `There is no ${register} called ${quote(said.text)}. ${fix}`, inKey);
    return NONE;
  }

  findAll(register: Register, list: readonly Said[] = []): number[] {
    return [...new Set(list.map((said) => this.find(register, said)))].filter((at) => at !== NONE);
  }

  amountOf({ text }: Said): Amount<number> | undefined {
    const item = this.registers.item.get(idOf(text));
    return item === undefined ? amountIn(text, this.counted) : { item, count: 1 };
  }

  /** The items of a list such as "rope, 3 coins", each as often as it is counted. */
  findAmounts(list: readonly Said[] = []): number[] {
    const amounts = list.map((said) => {
      const { item, count } = this.amountOf(said) ?? { item: this.find('item', said), count: 1 };
      const stock = this.stocks[item]?.length ?? 1;
      if (count >= 1 && count <= stock)
        return item === NONE ? [] : new Array<number>(count).fill(item);
      const fix =
        count < 1 || count > MOST_OF_A_KIND
          ? `Give a number from 1 to ${MOST_OF_A_KIND}.`
          : `The world has only ${stock}. List a place for each under the item's "in", or ask for fewer.`;
      this.note(said, `There cannot be ${quote(said.text)}. ${fix}`);
      return [];
    });
    return united(amounts);
  }

  unknownVerb(said: Said, word: string, inKey = false): void {
    const fix = this.fix(word, this.verbs.keys(), 'Add it under "verbs".');
    this.note(said, `The game has no verb ${quote(word)}. ${fix}`, inKey);
  }

  replies(entries: readonly Named<Said>[] = []): Replies {
    const replies = new Map<string, string>();
    for (const { name, value } of entries) {
      for (const word of name.text.split(',').map(keyOf)) {
        const verb = this.verbs.get(word);
        if (verb === undefined) this.unknownVerb(name, word, true);
        else if (verb === 'look' || verb === 'drop') {
          this.note(name, `"${word}" has its own answer. Take this reply out.`, true);
        } else replies.set(verb, value.text);
      }
    }
    return replies;
  }

  private learnVerbs(own: readonly Named<Said[]>[]): void {
    for (const [verb, { also }] of Object.entries(VERBS)) {
      for (const words of [verb, ...also]) this.verbs.set(words, verb);
    }
    for (const { name, value } of own) {
      const verb = this.verbs.get(keyOf(name.text)) ?? keyOf(name.text);
      for (const said of [name, ...value]) {
        const words = keyOf(said.text);
        if (words === '' || KEPT_VERBS.includes(words) || builtIn(words)) {
          if (words !== verb || KEPT_VERBS.includes(words)) {
            this.note(
              said,
              `The game keeps ${quote(said.text)} for itself. Use another word.`,
              said === name,
            );
          }
        } else this.verbs.set(words, verb);
      }
    }
  }
}
