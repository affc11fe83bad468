import { capitalised } from '../../../kit/prose.ts';
import { builtIn } from '../content/verbs.ts';
import type { Named, Offer } from '../rules/types.ts';

/** "the key", but a person with a capital letter goes by their name alone. */
export function the({ name, kind }: Pick<Named, 'name' | 'kind'>): string {
  const isProper = kind === 'person' && name !== name.toLowerCase();
  return isProper || /^\S+'s /.test(name) ? name : `the ${name}`;
}

/** Puts a name in the place of each %. */
export function filled(template: string, thing: Pick<Named, 'name' | 'kind'>): string {
  return capitalised(template.replaceAll('%', () => the(thing)));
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
