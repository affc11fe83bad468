import * as v from 'valibot';
import { DOCUMENT_BYTES, isLongerThan, NAME_CHARACTERS } from '../base/limits.ts';
import { quote, Unreadable } from '../base/problems.ts';
import { type Fields, type Kind, MIGRATIONS, newestFormat } from './kinds.ts';

/** Real documents reach the limit on size long before these. */
const MOST_LISTS = 3_000_000;
const MOST_VALUES = 15_000_000;

export const TOO_LARGE = `is larger than the limit of ${DOCUMENT_BYTES / 1024 / 1024} MB`;

/** The usual limit is past all play, and leaves a count room to go on and still be exact. */
export function wholeNumber(least = 0, most = 4e15): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Milliseconds since 1970, up to the last that a calendar can show. */
export const MOMENT = wholeNumber(0, 253_402_300_799_999);

/** A player's, as in a score table. */
export const NAME = v.pipe(
  v.string(),
  v.check((name) => !isLongerThan(name, NAME_CHARACTERS), 'a name is too long'),
);

export const WORD = wholeNumber(-0x8000_0000, 0x7fff_ffff);

export const DICE_WORDS = v.pipe(
  v.array(WORD),
  v.length(4),
  v.check((words) => words.some((word) => word !== 0), 'its dice cannot roll'),
);

/** A document that needs nothing new is given an older `format`, so that older releases read it. */
export function writeDocument(kind: Kind, fields: object, format = newestFormat(kind)): string {
  return `${JSON.stringify({ format, kind, ...fields })}\n`;
}

/** Checks size, syntax, kind and format, migrates, and only then validates the other fields. */
export function readDocument<Output>(
  text: string,
  wanted: Kind,
  schema: v.GenericSchema<unknown, Output>,
): Output {
  return adoptDocument(parseObject(text), wanted, schema);
}

/** The same for one that has been parsed. */
export function adoptDocument<Output>(
  stored: Fields,
  wanted: Kind,
  schema: v.GenericSchema<unknown, Output>,
): Output {
  const { format, kind = wanted } = stored;
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
    throw new Unreadable(`is not a Catacade ${wanted}: it has no format number`);
  }
  if (kind === wanted && format > newestFormat(wanted)) throw tooNew(`format ${format}`);
  if (stored.kind !== wanted) {
    const article = /^[aeiou]/.test(wanted) ? 'an' : 'a';
    throw new Unreadable(
      `is not ${article} ${wanted}: its kind is ${quote(stored.kind)}`,
      'foreign',
    );
  }
  const migrated = MIGRATIONS[wanted]
    .slice(format - 1)
    .reduce((older, step) => step(older), stored);
  const { format: _format, kind: _kind, ...fields } = migrated;
  return validated(schema, fields);
}

export function tooNew(what: string): Unreadable {
  return new Unreadable(`needs a newer Catacade (it uses ${what})`, 'foreign');
}

export function validated<Output>(
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
  field = '',
): Output {
  const parsed = v.safeParse(schema, value, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = [field, v.getDotPath(issue)].filter(Boolean).join('.');
  const fault = issue.type === 'check' ? issue.message : `${quote(path)} is missing or wrong`;
  throw new Unreadable(`is damaged: ${fault}`);
}

export function parseObject(text: string): Fields {
  if (text.length > DOCUMENT_BYTES) throw new Unreadable(TOO_LARGE, 'foreign');
  // Trimming also removes a byte-order mark.
  const json = text.trim();
  if (json === '') throw new Unreadable('is empty');
  if (json.length > MOST_LISTS && isTooDense(densityOf(json)))
    throw new Unreadable('holds more than any game could', 'foreign');
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw new Unreadable('is damaged: it is cut short, or is not JSON');
  }
  return typeof parsed === 'object' && parsed !== null ? (parsed as Fields) : {};
}

interface Density {
  readonly lists: number;
  readonly values: number;
}

export function isTooDense({ lists, values }: Density): boolean {
  return lists > MOST_LISTS || values > MOST_VALUES;
}

/** A file of brackets or commas takes twenty times its size to parse, so they are counted first. */
export function densityOf(json: string): Density {
  let [lists, values] = [0, 0];
  let isInText = false;
  for (let index = 0; index < json.length; index++) {
    const sign = json[index];
    if (sign === '\\') index++;
    else if (sign === '"') isInText = !isInText;
    else if (isInText) continue;
    else if (sign === '{' || sign === '[') lists++;
    else if (sign === ',') values++;
  }
  return { lists, values };
}
