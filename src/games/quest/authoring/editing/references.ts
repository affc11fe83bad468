// Where one part of a world names another. The format's own description says where to look.

import { amountIn, countedForms, pluralOf } from '../../rules/world/amounts.ts';
import { isTable, type Shape, type Subject } from '../../rules/world/fields.ts';
import { SHEET } from '../../rules/world/sheet.ts';
import {
  CAST,
  type Entries,
  entriesIn,
  keyIn,
  type Manuscript,
  namesIn,
  type Section,
  shapeUnder,
  textIn,
  type Value,
  valueAt,
} from './manuscript.ts';

export const SECTIONS: Readonly<Record<Subject, readonly Section[]>> = {
  place: ['places'],
  item: ['items'],
  amount: ['items'],
  home: ['places', 'things'],
  event: ['events'],
  anything: CAST,
  picture: ['pictures'],
};

export interface Reference {
  readonly section: Section;
  readonly name: string;
  readonly count: number;
}

export function referenceIn(
  story: Manuscript,
  subject: Subject,
  text: string,
): Reference | undefined {
  for (const section of SECTIONS[subject]) {
    const name = keyIn(story, section, text);
    if (name !== undefined) return { section, name, count: 1 };
  }
  if (subject !== 'amount') return undefined;
  const forms = namesIn(story, 'items').flatMap((name) =>
    countedForms(name, textIn(valueAt(story, ['items', name, 'plural'])) || undefined).map(
      (form) => [form, name] as const,
    ),
  );
  const amount = amountIn(text, new Map(forms));
  return amount && { section: 'items', name: amount.item, count: amount.count };
}

export function amountText(name: string, count: number): string {
  return count > 1 ? `${count} ${pluralOf(name.replace(/^(?:the|an?) /i, ''))}` : name;
}

/** Gives a text's new wording, or undefined to take it out. */
type Change = (
  text: string,
  shape: Shape & { kind: 'text' | 'block' },
  key: string,
) => string | undefined;

function changed(
  value: Value,
  shape: Shape | undefined,
  key: string,
  change: Change,
): Value | undefined {
  if (typeof value === 'string')
    return shape?.kind === 'text' || shape?.kind === 'block' ? change(value, shape, key) : value;
  if (!isTable(value)) {
    const item = shape?.kind === 'list' ? shape.item : undefined;
    const kept = value.flatMap((each) => changed(each, item, key, change) ?? []);
    return kept.length > 0 || value.length === 0 ? kept : undefined;
  }
  const pairs = Object.entries(value as Entries).flatMap(([name, each = '']) => {
    const names = shape?.kind === 'table' ? shape.of : undefined;
    const renamed = names ? change(name, { kind: 'text', longest: 0, names }, key) : name;
    const inner = changed(
      each,
      shapeUnder(shape, name),
      shape?.kind === 'table' ? key : name,
      change,
    );
    return renamed === undefined || inner === undefined ? [] : [[renamed, inner]];
  });
  return Object.fromEntries(pairs);
}

/** The story with every text in it put through a change. */
export function withTexts(story: Manuscript, change: Change): Manuscript {
  return entriesIn(changed(story, SHEET.shape, '', change));
}
