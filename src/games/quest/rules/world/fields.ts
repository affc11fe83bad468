import { quote } from '../../../../core/base/problems.ts';
import { idOf, keyOf, nearest } from './names.ts';

export type Path = readonly (string | number)[];

export interface Mistake {
  readonly path: Path;
  readonly message: string;
  /** It is in the key that the path ends at, and not in its value. */
  readonly inKey?: boolean;
  /** The place within a block of text, from 0. */
  readonly within?: { readonly line: number; readonly column: number };
}

/** A piece of text, and where the author wrote it. */
export interface Said {
  readonly text: string;
  readonly path: Path;
}

/** What a name may stand for. An amount is an item with a count, and a home is where one can be. */
export type Subject = 'place' | 'item' | 'amount' | 'home' | 'event' | 'anything' | 'picture';

export interface RecordShape {
  readonly kind: 'record';
  readonly fields: Readonly<Record<string, readonly [{ readonly shape: Shape }, help: string]>>;
  readonly required: readonly string[];
  /** The key that a lone text stands for. */
  readonly short?: string;
}

/** What a value looks like. The JSON Schema and the studio's forms are made from it. */
export type Shape =
  | { readonly kind: 'block' | 'text'; readonly longest: number; readonly names?: Subject }
  | { readonly kind: 'number'; readonly least: number; readonly most: number }
  | { readonly kind: 'flag' }
  | { readonly kind: 'list'; readonly item: Shape; readonly commas: boolean }
  | { readonly kind: 'table'; readonly entry: Shape; readonly most: number; readonly of?: Subject }
  | RecordShape;

/** Reads one kind of value, forgiving what has only one meaning and noting every mistake. */
interface Field<Value> {
  read(value: unknown, path: Path, mistakes: Mistake[]): Value | undefined;
  readonly shape: Shape;
}

export type ValueOf<F> = F extends Field<infer Value> ? Value : never;

export interface Named<Value> {
  readonly name: Said;
  readonly value: Value;
}

const NAME_CHARACTERS = 60;

export function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function wrong(mistakes: Mistake[], path: Path, message: string, inKey = false): undefined {
  mistakes.push({ path, message, inKey });
  return undefined;
}

function labelOf(path: Path): string {
  return quote(path.findLast((step) => typeof step === 'string') ?? 'the world');
}

/** Text that keeps its line breaks. */
export function block(longest: number): Field<Said> {
  return {
    shape: { kind: 'block', longest },
    read(value, path, mistakes): Said | undefined {
      const label = labelOf(path);
      if (isTable(value)) {
        const fix = 'If the text has a colon in it, put the whole text in straight quotes.';
        return wrong(mistakes, path, `${label} should be text. ${fix}`);
      }
      if (Array.isArray(value))
        return wrong(mistakes, path, `${label} takes one text, not a list.`);
      const text = String(value ?? '');
      if (text.trim() === '') {
        return wrong(mistakes, path, `${label} is empty. Fill it in, or take the line out.`);
      }
      if (text.length <= longest) return { text, path };
      return wrong(mistakes, path, `${label} is too long. Keep it to ${longest} characters.`);
    },
  };
}

export function line(longest: number, names?: Subject): Field<Said> {
  const { read } = block(longest);
  return {
    shape: { kind: 'text', longest, names },
    read(value, path, mistakes): Said | undefined {
      const said = read(value, path, mistakes);
      return said && { text: said.text.replace(/\s+/g, ' ').trim(), path };
    },
  };
}

export const TEXT = line(2000);
export const NAME = line(NAME_CHARACTERS);

export function nameOf(subject: Subject): Field<Said> {
  return line(NAME_CHARACTERS, subject);
}

export function number(least: number, most: number): Field<number> {
  return {
    shape: { kind: 'number', least, most },
    read(value, path, mistakes): number | undefined {
      const found = /^\s*\+?\d+\s*$/.test(String(value)) ? Number(value) : Number.NaN;
      if (found >= least && found <= most) return found;
      const fix = `Give a whole number from ${least} to ${most}.`;
      return wrong(mistakes, path, `${labelOf(path)} cannot be ${quote(value)}. ${fix}`);
    },
  };
}

export const FLAG: Field<boolean> = {
  shape: { kind: 'flag' },
  read(value, path, mistakes): boolean | undefined {
    const word = keyOf(String(value));
    if (['yes', 'true', 'no', 'false'].includes(word)) return word === 'yes' || word === 'true';
    return wrong(mistakes, path, `${labelOf(path)} cannot be ${quote(value)}. Write yes or no.`);
  },
};

/** A lone value is a list of one. With `commas`, so is "key, lamp" a list of two. */
export function list<Value>(item: Field<Value>, commas = false): Field<Value[]> {
  return {
    shape: { kind: 'list', item: item.shape, commas },
    read(value, path, mistakes): Value[] {
      if (Array.isArray(value)) {
        return value.flatMap((each, index) => item.read(each, [...path, index], mistakes) ?? []);
      }
      const parts = commas && typeof value === 'string' ? value.split(',') : [value];
      return parts.flatMap((part) => item.read(part, path, mistakes) ?? []);
    },
  };
}

/** Entries under names of the author's choosing, or with `of` under names that exist. */
export function table<Value>(
  entry: Field<Value>,
  most: number,
  of?: Subject,
): Field<Named<Value>[]> {
  return {
    shape: { kind: 'table', entry: entry.shape, most, of },
    read(value, path, mistakes): Named<Value>[] | undefined {
      const label = labelOf(path);
      if (value === '' || value === null) return [];
      if (!isTable(value)) {
        const fix = 'Write each name with a colon after it, further in and with no dash.';
        return wrong(mistakes, path, `${label} should hold names. ${fix}`);
      }
      const entries = Object.entries(value);
      if (entries.length > most) {
        return wrong(mistakes, path, `${label} has ${entries.length}. The limit is ${most}.`, true);
      }
      const seen = new Set<string>();
      return entries.flatMap(([text, each]) => {
        const at = [...path, text];
        const fault = faultInName(text, seen);
        if (fault) return wrong(mistakes, at, `${quote(text)} ${fault}`, true) ?? [];
        const read = entry.read(each, at, mistakes);
        const name = { text: text.replace(/\s+/g, ' ').trim(), path: at };
        return read === undefined ? [] : [{ name, value: read }];
      });
    },
  };
}

function faultInName(text: string, seen: Set<string>): string | undefined {
  const id = idOf(text);
  if (id === '') return 'is no name. Use letters or digits.';
  if (text.length > 2 * NAME_CHARACTERS) return 'is too long for a name. Shorten it.';
  if (seen.has(id)) return 'is here twice. Give one of them another name.';
  seen.add(id);
  return undefined;
}

type Fields = Readonly<Record<string, readonly [Field<unknown>, help: string]>>;

type RecordOf<F extends Fields> = { readonly [Key in keyof F]?: ValueOf<F[Key][0]> } & {
  readonly path: Path;
};

interface RecordRules<F> {
  readonly required?: readonly (keyof F & string)[];
  readonly short?: keyof F & string;
}

/** Known keys, in any letter case and with spaces, dashes or underscores between words. */
export function record<const F extends Fields>(
  fields: F,
  { required = [], short }: RecordRules<F> = {},
): Field<RecordOf<F>> {
  const keys = Object.keys(fields);
  return {
    shape: { kind: 'record', fields, required, short },
    read(value, path, mistakes): RecordOf<F> | undefined {
      const found: Record<string, unknown> = { path };
      if (short && !isTable(value)) {
        found[short] = fields[short]?.[0].read(value, path, mistakes);
        return found as RecordOf<F>;
      }
      if (!isTable(value) && value !== '' && value !== null) {
        const fix = `Under it, write lines such as "${required[0] ?? keys[0]}: …".`;
        return (
          wrong(mistakes, path, `${labelOf(path)} needs its details. ${fix}`) ??
          (found as RecordOf<F>)
        );
      }
      const meant = new Set<string | undefined>();
      for (const [written, each] of Object.entries(value || {})) {
        const key = keyOf(written);
        const at = [...path, written];
        if (!keys.includes(key)) {
          const near = nearest(key, keys);
          const isStrayText = (each === '' || each === null) && key.includes(' ');
          const advice = isStrayText
            ? 'If it is the rest of a text with a comma in it, put that text in quotes.'
            : `The keys here are: ${keys.join(', ')}.`;
          const fix = near ? `Did you mean "${near}"?` : advice;
          wrong(mistakes, at, `${quote(written)} is not a key of ${labelOf(path)}. ${fix}`, true);
          meant.add(near);
        } else if (key in found)
          wrong(mistakes, at, `${quote(written)} is here twice. Keep one.`, true);
        else found[key] = fields[key]?.[0].read(each, at, mistakes);
      }
      for (const key of required.filter((each) => !(each in found) && !meant.has(each))) {
        wrong(mistakes, path, `${labelOf(path)} needs "${key}". ${fields[key]?.[1]}`, true);
      }
      return found as RecordOf<F>;
    },
  };
}
