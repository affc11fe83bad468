import type { View } from '../rules/types.ts';
import type { Memory } from './memory.ts';
import { doing, type Outcome, walking } from './outcome.ts';

const PLAIN = /^(?:(take|drop|use|eat|enter)|(look) at|(talk) to) (.+)$/;

/** A way out or a plain choice, spelt just as it was offered, needs no parsing. */
export function asOffered(line: string, view: View, { lexicon }: Memory): Outcome | undefined {
  if (view.exits.some(({ direction }) => direction === line)) return walking(line);
  if (line === 'look') return doing(line);
  const [, bare, look, talk, name] = PLAIN.exec(line) ?? [];
  const verb = bare ?? look ?? talk;
  const sights = view.sights.filter((each) => each.name.toLowerCase() === name);
  const offer = sights
    .flatMap(({ offers }) => offers)
    .find((each) => each.verb === verb && each.names.length === 1);
  const noun = lexicon.nounsById.get(sights[0]?.id ?? '');
  return offer && noun && !offer.worded ? doing(offer.verb, [noun]) : undefined;
}
