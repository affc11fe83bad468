import { quote } from '../../../../core/base/problems.ts';
import { builtIn, KEPT_VERBS, VERBS } from '../../content/verbs.ts';
import type { Mistake, Named, Said } from './fields.ts';
import { idOf, keyOf, nearest } from './names.ts';
import type { Sheet } from './sheet.ts';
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

function numbered(entries: readonly Named<unknown>[] = []): Map<string, number> {
  return new Map(entries.map(({ name }, index) => [idOf(name.text), index]));
}

/** Turns the names that an author wrote into positions, and notes those that name nothing. */
export class Linker {
  readonly mistakes: Mistake[];
  readonly verbs = new Map<string, string>();
  readonly registers: Readonly<Record<Register, ReadonlyMap<string, number>>>;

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
      'item, person or thing': numbered([...items, ...people, ...things]),
    };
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
    const fix = this.fix(id, known.keys(), `Add it under "${SECTIONS[register]}".`);
    this.note(said, `There is no ${register} called ${quote(said.text)}. ${fix}`, inKey);
    return NONE;
  }

  findAll(register: Register, list: readonly Said[] = []): number[] {
    return [...new Set(list.map((said) => this.find(register, said)))].filter((at) => at !== NONE);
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
