import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLError,
} from 'yaml';
import type { Mistake } from '../rules/world/fields.ts';
import { keyOf } from '../rules/world/names.ts';
import { WORLD_BYTES } from './limits.ts';

const MOST_ALIASES = 100;
const DEEPEST = 20;
/** The parser takes under a second for this many. A world of the largest size needs about 12,000. */
const MOST_ENTRIES = 20_000;

/** Both count from 1. */
export interface Finding {
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface Source {
  /** Absent if the text could not be read at all. */
  readonly data?: object;
  /** The text as YAML, comments and all. */
  readonly document?: Document;
  readonly findings: readonly Finding[];
  locate(mistake: Mistake): Finding;
}

const QUOTE_IT = 'Put the whole text in straight quotes.';

const FIXES: Partial<Record<YAMLError['code'], string>> = {
  BLOCK_AS_IMPLICIT_KEY: `This text has a colon in it, or the next line is too far in. ${QUOTE_IT}`,
  BAD_INDENT: 'This line does not line up with those above it. Check the spaces at its start.',
  DUPLICATE_KEY: 'This name is here twice. Give one of them another name.',
  MISSING_CHAR:
    'Something is missing here. Check for a colon and a space after the name, and for a closing quote or bracket.',
  MULTILINE_IMPLICIT_KEY: 'This line needs a colon and a space after its name.',
  UNEXPECTED_TOKEN: `This was not expected here. Check the spaces at the start of the line. If a text begins with a quote or a sign, put it all in 'single quotes'.`,
  BAD_SCALAR_START: `A text cannot begin with this sign. ${QUOTE_IT}`,
  MULTIPLE_DOCS: 'A file holds one world. Take out the line of dashes.',
  TAG_RESOLVE_FAILED: `A text cannot begin with "!". ${QUOTE_IT}`,
};

function refused(message: string, line = 1, column = 1): Source {
  return {
    findings: [{ line, column, message }],
    locate: (mistake) => ({ line, column, message: mistake.message }),
  };
}

/** The limits are checked on the bare text, before a parser can be made to spend time or memory on it. */
function pastLimits(text: string): Source | undefined {
  if (text.length > WORLD_BYTES || new TextEncoder().encode(text).length > WORLD_BYTES) {
    return refused('The file is larger than the limit of 2 MB. Make it shorter.');
  }
  const entries = text.match(/:(?=[\s"[{]|$)|^[ \t]*[-?] |[,[{]/gm)?.length ?? 0;
  if (entries > MOST_ENTRIES) {
    return refused('The file has more than 20,000 keys, list entries and commas. Make it shorter.');
  }
  const deep = new RegExp(
    `^ {${DEEPEST * 8},}[^ \\n]+:(?: |$)|^ *(?:[-?] +){${DEEPEST}}|(?:[[{][^[\\]{}\\n]{0,80}){${DEEPEST}}`,
    'm',
  ).exec(text);
  if (!deep) return undefined;
  const line = text.slice(0, deep.index).split('\n').length;
  return refused('This is nested too deeply for a world. Take some levels out.', line);
}

/** Mends what an editor did and the author did not mean, moving nothing to another line. */
function asMeant(text: string): string {
  return text
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/^```\w*$/gm, '')
    .replace(/^[ \t]+/gm, (margin) => margin.replaceAll('\t', '    '))
    .replace(/^([^\n“"#]{0,200}(?::|-) +)“([^\n“”"\\]*)” *$/gm, '$1"$2"');
}

/** A tab is read as four spaces. Among other margins that upsets the lines after it, and hides the cause. */
function strayTab(written: string): Finding[] | undefined {
  const rows = written.split(/\r\n?|\n/);
  const line = rows.findIndex((row) => /^ *\t\s*\S/.test(row)) + 1;
  if (line === 0 || !rows.some((row) => /^ +\S/.test(row))) return undefined;
  const message = 'This line begins with a tab, and others with spaces. Use spaces here too.';
  return [{ line, column: 1, message }];
}

function depthOf(value: unknown, room: number): number {
  if (typeof value !== 'object' || value === null || room === 0) return 0;
  return (
    1 +
    Object.values(value).reduce((most: number, each) => Math.max(most, depthOf(each, room - 1)), 0)
  );
}

function nodeAt(document: Document, { path, inKey }: Mistake): Node | null {
  let node: unknown = document.contents;
  let key: unknown = null;
  for (const step of path) {
    const pair = isMap(node)
      ? (node.items.find((each) => isScalar(each.key) && String(each.key.value) === step) ??
        node.items.find((each) => isScalar(each.key) && keyOf(String(each.key.value)) === step))
      : undefined;
    const next = isSeq(node) ? node.items[Number(step)] : pair?.value;
    if (!pair && !next) break;
    [key, node] = [pair?.key, next];
  }
  const isBlank = !isNode(node) || (isScalar(node) && node.value === '');
  const found = (inKey || isBlank) && isNode(key) ? key : node;
  return isNode(found) ? found : null;
}

/** What YAML would accept, and then lose without a word. Where the meaning is plain, it is put back. */
function oddities(
  document: Document,
  text: string,
  found: (offset: number, message: string) => Finding,
): Finding[] {
  const findings: Finding[] = [];
  const aliases = new Set<string>();
  visit(document, { Alias: (_, { source }) => void aliases.add(source) });
  visit(document, {
    Map(_, map): void {
      const seen = new Set<unknown>();
      for (const { key } of map.items) {
        const offset = (isNode(key) && key.range?.[0]) || 0;
        if (!isScalar(key))
          findings.push(found(offset, 'A name should be plain words. Take the brackets off.'));
        else if (seen.has(key.value)) findings.push(found(offset, FIXES.DUPLICATE_KEY ?? ''));
        else seen.add(key.value);
      }
    },
    Scalar(_, scalar): void {
      const { type, range, value, anchor, tag } = scalar;
      const end = range?.[1] ?? 0;
      // An anchor that nothing names, or a lone "!", is the first word of a text.
      const lead = anchor === undefined ? tag : aliases.has(anchor) ? undefined : `&${anchor}`;
      if (type === 'PLAIN' && (lead === '!' || lead?.startsWith('&'))) {
        Object.assign(scalar, {
          value: `${lead} ${value}`.trimEnd(),
          anchor: undefined,
          tag: undefined,
          source: undefined,
        });
      }
      if (type === 'PLAIN' && value !== '' && /^ #\S/.test(text.slice(end, end + 3))) {
        findings.push(
          found(end + 1, `The rest of the line would be lost, as # begins a comment. ${QUOTE_IT}`),
        );
      }
    },
  });
  return findings;
}

/** The studio asks for each text three times: as it is written, checked and next changed. */
let last: { readonly written: string; readonly source: Source } | undefined;

export function readSource(written: string): Source {
  if (last?.written !== written) last = { written, source: parsed(written) };
  return last.source;
}

/** Reads YAML, and so JSON too. Every value stays text, so that "no" and "007" mean what they say. */
function parsed(written: string): Source {
  const refusal = pastLimits(written);
  if (refusal) return refusal;
  const text = asMeant(written);
  const lines = new LineCounter();
  // The library's own search for a repeated key takes quadratic time.
  const document = parseDocument(text, {
    schema: 'failsafe',
    lineCounter: lines,
    prettyErrors: false,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const found = (offset: number, message: string): Finding => {
    const { line, col } = lines.linePos(offset);
    return { line: Math.max(1, line), column: Math.max(1, col), message };
  };
  const rows = text.split('\n');
  const locate = (mistake: Mistake): Finding => {
    const node = nodeAt(document, mistake);
    const finding = found(node?.range?.[0] ?? 0, mistake.message);
    if (!mistake.within || !isScalar(node) || node.type !== 'BLOCK_LITERAL') return finding;
    const line = finding.line + 1 + mistake.within.line;
    const margin =
      (rows[line - 1]?.length ?? 0) -
      (String(node.value).split('\n')[mistake.within.line]?.length ?? 0);
    return { ...finding, line, column: margin + mistake.within.column + 1 };
  };
  const errors = [...document.errors, ...document.warnings].map((error) =>
    found(error.pos[0], FIXES[error.code] ?? `${error.message.split('\n')[0]}. ${QUOTE_IT}`),
  );
  const findings = [
    ...new Map(
      [...errors, ...oddities(document, text, found)].map((each) => [each.line, each]),
    ).values(),
  ];
  if (errors.length > 0) return { findings: strayTab(written) ?? findings, locate };
  return { ...dataOf(document, findings), document, locate };
}

function dataOf(document: Document, findings: Finding[]): Pick<Source, 'data' | 'findings'> {
  try {
    const data: unknown = document.toJS({ maxAliasCount: MOST_ALIASES });
    if (depthOf(data, DEEPEST) >= DEEPEST)
      return refused('The file is nested too deeply for a world.');
    if (JSON.stringify(data).length > 2 * WORLD_BYTES)
      return refused('Its aliases make the world too large. Use fewer.');
    if (typeof data === 'object' && data !== null && !Array.isArray(data))
      return { data, findings };
    return refused('This is not a world. Begin with a line such as "title: My World".');
  } catch {
    return refused(
      `An alias (a word that begins with *) names nothing, or there are too many. If it is text, put it in quotes.`,
    );
  }
}
