import * as v from 'valibot';
import { DOCUMENT_BYTES } from '../base/limits.ts';
import { quote, Unreadable } from '../base/problems.ts';

type Fields = Record<string, unknown>;

/** Entry n turns format n + 1 into the next. Only ever append, and import no game code. */
const MIGRATIONS: readonly ((document: Fields) => Fields)[] = [];

const FORMAT = MIGRATIONS.length + 1;

/** Real documents reach the limit on size long before these. */
const MOST_LISTS = 3_000_000;
const MOST_VALUES = 15_000_000;

export const TOO_LARGE = `is larger than the limit of ${DOCUMENT_BYTES / 1024 / 1024} MB`;

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Milliseconds since 1970, up to the last that a calendar can show. */
export const MOMENT = wholeNumber(0, 253_402_300_799_999);

export const WORD = wholeNumber(-0x8000_0000, 0x7fff_ffff);

export const DICE_WORDS = v.pipe(
  v.array(WORD),
  v.length(4),
  v.check((words) => words.some((word) => word !== 0), 'its dice cannot roll'),
);

export function writeDocument(kind: string, fields: object): string {
  return `${JSON.stringify({ format: FORMAT, kind, ...fields })}\n`;
}

/** Checks size, syntax, format and kind, migrates, and only then validates the other fields. */
export function readDocument<Output>(
  text: string,
  wanted: string,
  schema: v.GenericSchema<unknown, Output>,
): Output {
  if (text.length > DOCUMENT_BYTES) throw new Unreadable(TOO_LARGE, 'foreign');
  const stored = parseObject(text);
  const { format } = stored;
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
    throw new Unreadable(`is not a Catacade ${wanted}: it has no format number`);
  }
  if (format > FORMAT) throw tooNew(`format ${format}`);
  const migrated = MIGRATIONS.slice(format - 1).reduce((older, step) => step(older), stored);
  const { format: _format, kind, ...fields } = migrated;
  if (kind !== wanted) {
    throw new Unreadable(
      `is not ${wanted === 'export' ? 'an' : 'a'} ${wanted}: its kind is ${quote(kind)}`,
      'foreign',
    );
  }
  return validated(schema, fields);
}

/** What a document says it is, for a reader that takes more than one kind. */
export function kindOfDocument(text: string): unknown {
  if (text.length > DOCUMENT_BYTES) throw new Unreadable(TOO_LARGE, 'foreign');
  return parseObject(text).kind;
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

function parseObject(text: string): Fields {
  // Trimming also removes a byte-order mark.
  const json = text.trim();
  if (json === '') throw new Unreadable('is empty');
  if (hasTooManyValues(json)) throw new Unreadable('holds more than any game could', 'foreign');
  let parsed: unknown;
  try {
    parsed = JSON.parse(json);
  } catch {
    throw new Unreadable('is damaged: it is cut short, or is not JSON');
  }
  return typeof parsed === 'object' && parsed !== null ? (parsed as Fields) : {};
}

/** A file of brackets or commas takes twenty times its size to parse, so they are counted first. */
function hasTooManyValues(json: string): boolean {
  if (json.length <= MOST_LISTS) return false;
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
  return lists > MOST_LISTS || values > MOST_VALUES;
}
