// Carries an edit into the author's text, touching only what has changed.

import {
  type Document,
  isCollection,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  Pair,
  Scalar,
  visit,
  YAMLMap,
  YAMLSeq,
} from 'yaml';
import { Problem } from '../../../../core/base/problems.ts';
import { isTable, type Shape } from '../../rules/world/fields.ts';
import { SHEET } from '../../rules/world/sheet.ts';
import { readSource } from '../source.ts';
import {
  type Entries,
  entriesIn,
  isSame,
  keysAt,
  type Manuscript,
  manuscriptOf,
  shapeUnder,
  spelt,
  textIn,
  type Value,
  valueAt,
} from './manuscript.ts';

function scalarOf(text: string, shape?: Shape): Scalar {
  const scalar = new Scalar(text);
  if (shape?.kind === 'block') scalar.type = 'BLOCK_LITERAL';
  // Unquoted, an empty text is lost from a list, and a curly quote is read as a straight one.
  else if (/^$|[“\n\t]/.test(text)) scalar.type = 'QUOTE_DOUBLE';
  return scalar;
}

/** In the shortest form that means the same. */
function nodeOf(value: Value, shape: Shape | undefined): Node {
  if (typeof value === 'string') return scalarOf(value, shape);
  if (Array.isArray(value)) {
    const item = shape?.kind === 'list' ? shape.item : undefined;
    const [only = '', another] = value;
    if (another === undefined && /^[^,]+$/.test(textIn(only)) && only.trim() === only)
      return nodeOf(only, item);
    const flow = value.every((each) => textIn(each).length < 30);
    return Object.assign(new YAMLSeq(), { flow, items: value.map((each) => nodeOf(each, item)) });
  }
  const pairs = Object.entries(value as Entries);
  const short =
    shape?.kind === 'record' && pairs.length === 1 && textIn(valueAt(value, [shape.short ?? '']));
  if (short) return scalarOf(short);
  const items = pairs.map(
    ([key, each = '']) => new Pair(scalarOf(key), nodeOf(each, shapeUnder(shape, key))),
  );
  return Object.assign(new YAMLMap(), { items });
}

function commentsIn(...nodes: unknown[]): string[] {
  const comments: string[] = [];
  for (const node of nodes.filter(isNode)) {
    visit(node, {
      Node: (_, { commentBefore, comment }) =>
        void comments.push(...[commentBefore, comment].flatMap((each) => each || [])),
    });
  }
  return comments;
}

/** Changes a collection in place where it can. `loose` gathers the comments of whatever goes. */
function patched(
  node: unknown,
  before: Value | undefined,
  after: Value,
  shape: Shape | undefined,
  loose: string[],
): unknown {
  if (isSame(before, after)) return node;
  if (isMap(node) && isTable(after) && Object.keys(after).length > 0) {
    patchMap(node, entriesIn(before), after, shape);
    return node;
  }
  if (
    isSeq(node) &&
    Array.isArray(before) &&
    Array.isArray(after) &&
    before.length === after.length
  ) {
    const item = shape?.kind === 'list' ? shape.item : undefined;
    node.items = after.map((each, index) =>
      patched(node.items[index], before[index], each, item, loose),
    );
    return node;
  }
  const fresh = nodeOf(after, shape);
  if (isScalar(node) && isScalar(fresh)) [fresh.comment, node.comment] = [node.comment, undefined];
  loose.push(...commentsIn(node));
  return fresh;
}

function noteAbove(key: Node, comments: readonly string[]): void {
  const all = [key.commentBefore, ...comments].filter(Boolean);
  if (all.length > 0) key.commentBefore = all.join('\n');
}

/** The keys that have been renamed: each stands where one that has gone stood. */
function renamings(before: Entries, after: Entries): Map<string, string> {
  const [gone, come] = [
    Object.keys(before).filter((key) => !Object.hasOwn(after, key)),
    Object.keys(after).filter((key) => !Object.hasOwn(before, key)),
  ];
  return new Map(
    gone.length === come.length ? gone.map((key, index) => [key, come[index] ?? key]) : [],
  );
}

/** Where the format lists one of a world's own keys, which is where a new one goes. */
function rankOf(key: unknown): number {
  return keysAt([]).indexOf(spelt(SHEET.shape, String(key)));
}

function patchMap(map: YAMLMap, before: Entries, after: Entries, shape: Shape | undefined): void {
  const renamed = shape?.kind === 'table' ? renamings(before, after) : new Map<string, string>();
  const missing = new Map(Object.entries(after));
  let loose: string[] = [];
  if (map.items.length === 0) map.flow = false;
  map.items = map.items.filter((pair) => {
    const key = isScalar(pair.key) ? pair.key : new Scalar(pair.key);
    const old = spelt(shape, String(key.value));
    const name = renamed.get(old) ?? old;
    const value = missing.get(name);
    missing.delete(name);
    if (value === undefined) {
      loose.push(...commentsIn(pair.key, pair.value));
      return false;
    }
    if (name !== old) Object.assign(key, { value: name, type: undefined });
    pair.value = patched(pair.value, valueAt(before, [old]), value, shapeUnder(shape, name), loose);
    noteAbove(key, loose);
    loose = [];
    return true;
  });
  for (const [name, value = ''] of missing) {
    const node = nodeOf(value, shapeUnder(shape, name));
    const key = Object.assign(scalarOf(name), {
      spaceBefore: shape === SHEET.shape && isCollection(node),
    });
    const later =
      shape === SHEET.shape ? map.items.findIndex((each) => rankOf(each.key) > rankOf(name)) : -1;
    map.items.splice(later < 0 ? map.items.length : later, 0, new Pair(key, node));
  }
  const last = map.items.at(-1)?.key;
  if (isNode(last)) noteAbove(last, loose);
}

/** An edit to one use of an alias must not change the others. An anchor left unused would be read as text. */
function spellOutAliases(document: Document): void {
  visit(document, {
    Alias(_, alias): Node {
      const { comment, commentBefore } = alias;
      return Object.assign(document.createNode(alias.resolve(document)?.toJS(document)), {
        comment,
        commentBefore,
      });
    },
  });
  visit(document, { Value: (_, node) => void Object.assign(node, { anchor: undefined }) });
}

/** The text of a world, changed to hold this manuscript. It throws rather than hold anything else. */
export function rewritten(text: string, story: Manuscript): string {
  const { data, document: original, findings } = readSource(text);
  const [first] = findings;
  if (!data || !original || first)
    throw new Problem(`Mend line ${first?.line} of the text first. ${first?.message}`);
  const before = manuscriptOf(data);
  if (isSame(before, story)) return text;
  const document = original.clone();
  // A name with no colon has a null, which cannot be written out.
  visit(document, {
    Pair: (_, pair) => void Object.assign(pair, { value: pair.value ?? scalarOf('') }),
  });
  spellOutAliases(document);
  // JSON would otherwise be written out as one line.
  if (isMap(document.contents) && document.contents.flow)
    visit(document, { Map: (_, map) => void Object.assign(map, { flow: false }) });
  patched(document.contents, before, story, SHEET.shape, []);
  const result = document.toString({
    lineWidth: 0,
    flowCollectionPadding: false,
    doubleQuotedAsJSON: true,
  });
  const back = readSource(result);
  if (back.data && back.findings.length === 0 && isSame(manuscriptOf(back.data), story))
    return result;
  throw new Problem(
    `That change cannot be made. ${back.findings[0]?.message ?? 'Try it in the text.'}`,
  );
}
