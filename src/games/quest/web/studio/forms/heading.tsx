import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { notify } from '../../../../../ui/notices.tsx';
import { isComposing } from '../../../../../ui/use-keys.ts';
import { occupantsOf } from '../../../authoring/editing/contents.ts';
import { namesIn, textIn, valueAt, withValue } from '../../../authoring/editing/manuscript.ts';
import { removed, renamed } from '../../../authoring/editing/naming.ts';
import { idOf } from '../../../rules/world/names.ts';
import { type Focus, faultsUnder, useDesk } from '../desk.ts';
import { isPictured } from '../pictures/gallery.ts';
import { Faults } from './form.tsx';

/** The name of what is being worked on, and what is wrong with it as a whole. */
export function Heading({ section, name }: Focus): VNode {
  const { story, faults, edit, show } = useDesk();
  const field = useRef<HTMLInputElement>(null);
  const shown = (section === 'places' && textIn(valueAt(story, [section, name, 'name']))) || name;
  // A name changes every sentence that has it, so it waits until it is whole.
  const rename = (): void => {
    const input = field.current;
    if (!input || input.value === input.defaultValue) return;
    const typed = input.value;
    input.defaultValue = typed;
    const isDone = edit((before) => {
      const losesPicture =
        section !== 'events' && isPictured(before, idOf(name)) && !isPictured(before, idOf(typed));
      const picture =
        valueAt(before, [section, name, 'picture']) ?? (losesPicture ? name : undefined);
      return namesIn(before, section).includes(name)
        ? renamed(withValue(before, [section, name, 'picture'], picture), section, name, typed)
        : before;
    });
    if (!isDone) Object.assign(input, { defaultValue: shown, value: shown });
  };
  useEffect(() => {
    addEventListener('pagehide', rename);
    return () => removeEventListener('pagehide', rename);
  });
  useEffect(
    () =>
      void (field.current && Object.assign(field.current, { defaultValue: shown, value: shown })),
    [shown],
  );
  const remove = (): void => {
    const held =
      section === 'places' ? occupantsOf(story).filter(({ place }) => place === name) : [];
    if (!edit((before) => removed(before, section, name))) return;
    show(undefined);
    if (held.length > 0) notify(`What was in ${shown} is now at the start. Undo puts it all back.`);
  };
  return (
    <>
      <div class="line heading">
        <input
          type="text"
          ref={field}
          dir="auto"
          aria-label="Name"
          maxLength={40}
          onBlur={rename}
          onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && rename()}
        />
        <button type="button" aria-label={`Delete ${shown}`} onClick={remove}>
          Delete
        </button>
      </div>
      <Faults
        faults={faultsUnder(faults, [section, name]).filter(({ path }) => path.length === 2)}
      />
    </>
  );
}
