import type { SpellId } from '../../content/deep/spells.ts';
import { factsOf } from './hero.ts';
import type { Play } from './play.ts';

export function alterBook(
  { state: { hero }, table, events }: Play,
  kind: 'learned' | 'honed' | 'forgot',
  spell: SpellId,
): void {
  if (kind === 'forgot') {
    hero.spells = hero.spells.filter((id) => id !== spell);
    hero.honed = hero.honed.filter((id) => id !== spell);
  } else hero[kind === 'honed' ? 'honed' : 'spells'].push(spell);
  events.push({ kind, spell: factsOf(spell, kind === 'honed', table) });
}
