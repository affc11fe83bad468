import { at } from '../../../../kit/lookup.ts';
import { SCENES } from '../../content/deep/scenes.ts';
import type { SpellId } from '../../content/deep/spells.ts';
import type { Input } from '../../rules/deep/types.ts';
import type { View } from '../../rules/deep/view-types.ts';

export function spellOf(view: View, spell: SpellId): View['spells'][number] {
  return at(
    view.spells,
    view.spells.findIndex(({ id }) => id === spell),
  );
}

function spellWord(view: View, spell: SpellId): string {
  return spellOf(view, spell).name.toLowerCase();
}

/** An input as it is typed. */
export function commandOf(input: Input, view: View): string {
  switch (input.verb) {
    case 'walk':
      return input.door;
    case 'cast':
      return `cast ${spellWord(view, input.spell)}${input.door ? ` ${input.door}` : ''}`;
    case 'take':
      return `take ${input.index + 1}${input.spell ? ` ${spellWord(view, input.spell)}` : ''}`;
    case 'aim':
      return `aim ${input.index + 1}`;
    case 'drink':
    case 'study':
    case 'swap':
      return `${input.verb} ${input.noise}`;
    case 'return':
      return `return to ${SCENES[input.scene].name.toLowerCase()}`;
    case 'open': {
      const [page = 'back', which] = input.page?.split('-') ?? [];
      if (!which) return page;
      return page === 'take'
        ? `take ${Number(which) + 1}`
        : `cast ${spellWord(view, which as SpellId)}`;
    }
    default:
      return input.verb;
  }
}
