import { capitalised } from '../../../kit/prose.ts';
import { builtIn } from '../content/verbs.ts';
import type { Named, Offer, Tally } from '../rules/types.ts';

/** "the key" or "3 coins", but a person with a capital letter goes by their name alone. */
export function the({
  name,
  kind,
  count = 1,
  plural,
}: Pick<Named, 'name' | 'kind'> & Tally): string {
  if (count > 1) return `${count} ${plural}`;
  const isProper = kind === 'person' && name !== name.toLowerCase();
  return isProper || /^\S+'s /.test(name) ? name : `the ${name}`;
}

/** As far as spelling can tell: "ducks", but not "glass" or "bus". */
export function isPlural(name: string): boolean {
  return /[^su']s$|\b(people|children|mice|feet|teeth|geese)$/.test(name) && !/\blens$/.test(name);
}

/** Puts a name in the place of each %. */
export function filled(template: string, thing: Pick<Named, 'name' | 'kind'>): string {
  return capitalised(template.replaceAll('%', () => the(thing)));
}

/** "key" or "3 coins". */
export function tagOf({ name, count, plural }: Pick<Named, 'name'> & Tally): string {
  return count ? `${count} ${plural}` : name;
}

const OPENINGS: ReadonlyMap<string, string> = new Map([
  ['look', 'look at'],
  ['talk', 'talk to'],
  ['travel', 'go to'],
]);

/** The standard spelling of a move. */
export function commandOf({ verb, worded, names }: Offer): string {
  if (verb === 'back') return 'go back';
  if (verb === 'go' || names.length === 0) return names[0] ?? worded ?? verb;
  const link = builtIn(verb)?.link ?? 'with';
  return `${worded ?? OPENINGS.get(verb) ?? verb} ${names.join(` ${link} `)}`;
}

/** The same for the protocol, which is all in lower case. */
export function lineOf(offer: Offer): string {
  return commandOf(offer).toLowerCase();
}
