import { idOf, wordsOf } from './names.ts';

export const NUMBER_WORDS: readonly string[] =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty'.split(
    ' ',
  );

/** Undefined for a word that is no number. */
export function numberIn(word = ''): number | undefined {
  if (/^\d+$/.test(word)) return Number(word);
  return NUMBER_WORDS.includes(word) ? NUMBER_WORDS.indexOf(word) : undefined;
}

/** "Coins", "boxes", "berries" and "bags of gold". A name that ends in one s is plural already. */
export function pluralOf(name: string): string {
  return name.replace(/^(.*?)( of .*)?$/s, (_, head: string, tail = '') => {
    if (/[^su]s$/i.test(head)) return head + tail;
    const stem = head.replace(/(?<=[^aeiou])y$/i, 'ie').replace(/(?<=s|x|ch|sh)$/i, 'e');
    return `${stem}s${tail}`;
  });
}

export interface Amount<Item> {
  readonly item: Item;
  readonly count: number;
}

/** The ids that an item answers to after a number. */
export function countedForms(name: string, plural: string | undefined): string[] {
  return [name, `${name}s`, `${name}es`, plural ?? pluralOf(name)].map(idOf);
}

/** Reads "3 coins". An item that is itself called that comes first, so the caller looks for one. */
export function amountIn<Item>(
  text: string,
  forms: ReadonlyMap<string, Item>,
): Amount<Item> | undefined {
  const [first, ...rest] = wordsOf(text);
  const [count, item] = [numberIn(first), forms.get(rest.join(' '))];
  return count === undefined || item === undefined ? undefined : { item, count };
}
