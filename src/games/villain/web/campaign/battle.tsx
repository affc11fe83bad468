import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Keyed } from '../../../../ui/keyed.tsx';
import { actionOf } from '../../../../ui/keymap.ts';
import { optional } from '../../../../ui/optional.ts';
import { pressCounts } from '../../../../ui/presses/press.ts';
import { speaker } from '../../../../ui/sound/speaker.ts';
import { useFocusWithin } from '../../../../ui/use-focus.ts';
import { digitOf, useKeys } from '../../../../ui/use-keys.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { aimAt, aimsFor, type Held, keyedLine, openFor, optionsFor, soleFor } from './aiming.ts';
import { type Deed, Deeds, Hand } from './hand.tsx';
import { KEYMAP, TARGET_KEYS } from './keymap.ts';
import { holdingWords, Prompt } from './prompt.tsx';
import type { SceneProps } from './props.ts';
import { LIFT } from './sounds.ts';
import { Stage } from './stage.tsx';
import { useDrag } from './use-drag.ts';

interface Props extends SceneProps {
  readonly before: View | undefined;
  /** Tells a screen reader what has been picked up. */
  readonly onSay: (words: string) => void;
}

function canHover(): boolean {
  return optional(() => matchMedia('(hover: none)').matches) !== true;
}

interface Grip {
  readonly held: Held;
  /** Of the reply that it was picked up after. */
  readonly number: number;
  /** The one target that it has been narrowed to. */
  readonly uid?: number;
}

export function Battle({ before, onSay, ...props }: Props): VNode {
  const { view, table, reply, number, choose, lookUp } = props;
  // A reply puts down whatever was held.
  const [grip, setGrip] = useState<Grip>();
  const held = grip?.number === number ? grip.held : undefined;
  const [pointed, point] = useState<number>();
  const aims = useMemo(
    () => (held === undefined ? [] : aimsFor(held, view, table)),
    [held, view, table],
  );
  const aim = aims.length === 1 ? aims[0] : aimAt(aims, grip?.uid ?? pointed);
  const field = useRef<HTMLDivElement>(null);
  const hand = useFocusWithin<HTMLFieldSetElement>(String(number));
  const focusOn = (selector: string): void =>
    field.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  // The focus that went out to a target comes back to the hand.
  const hasLentFocus = useRef(false);
  useLayoutEffect(() => {
    if (held !== undefined) return;
    if (hasLentFocus.current) focusOn(view.hand.length > 0 ? '.card' : '.end');
    hasLentFocus.current = false;
  });

  const lift = (next: Held): void => {
    const all = aimsFor(next, view, table);
    setGrip({ held: next, number });
    onSay(holdingWords(next, all, all.length === 1 ? all[0] : undefined, view));
    speaker.play(LIFT);
  };
  const hold = (next: Held, isByPointer: boolean): void => {
    const sole = soleFor(next, view);
    const [first] = openFor(next, view);
    if (!pressCounts(`hold ${next} ${optionsFor(next, view)[0]?.name}`)) return;
    if (next === held) {
      if (sole) choose(sole);
      else setGrip(undefined);
      return;
    }
    lift(next);
    if (isByPointer || sole || !first) return;
    hasLentFocus.current = true;
    focusOn(`[data-uid="${first.input.target}"]`);
  };
  const optionAt = (from: Held, uid: number | undefined): Option | undefined => {
    const sole = soleFor(from, view);
    const aimed = optionsFor(from, view).find(({ input }) => input.target === uid);
    return uid !== undefined && aimed ? aimed : sole?.input.target === undefined ? sole : undefined;
  };
  const press = (uid: number): void => {
    const option = held === undefined ? undefined : optionAt(held, uid);
    // A finger cannot hover, so its first press on a summon shows the last gift.
    const isBlind = held === 'sacrifice' && aims.length > 1 && !canHover();
    if (!option) lookUp({ is: 'fighter', uid });
    else if (isBlind && grip?.uid !== uid) setGrip({ held, number, uid });
    else choose(option);
  };
  const perform = (deed: Deed, isByPointer: boolean): void => {
    if (deed === 'strike' || deed === 'sacrifice') hold(deed, isByPointer);
    else if (pressCounts(`${deed} ${view.round}`)) choose({ input: { verb: deed }, name: deed });
  };
  const grab = useDrag({
    onLift: lift,
    onMove: ({ uid }) => point(uid),
    onDrop(index, { uid, isOnStage }): void {
      const option = isOnStage && (optionAt(index, uid) ?? soleFor(index, view));
      if (option) choose(option);
      else if (!isOnStage) setGrip(undefined);
    },
  });
  useKeys((event) => {
    const place = Number(digitOf(event)) - 1;
    const action = actionOf(KEYMAP, event);
    const isFriendly = view.party.some(({ uid }) => aimAt(aims, uid));
    const line = keyedLine(isFriendly, view);
    const target = [...view.party, ...view.enemies].find(
      ({ uid }) => action !== undefined && TARGET_KEYS[line.indexOf(uid)] === action,
    );
    if (view.hand[place]) hold(place, false);
    else if (target) {
      if (pressCounts(`target ${held}`)) press(target.uid);
    } else if (
      action === 'strike' ||
      action === 'sacrifice' ||
      action === 'undo' ||
      action === 'end'
    )
      perform(action, false);
    else if (event.key === 'Escape') setGrip(undefined);
    else return false;
    return true;
  });

  const isArmed = aims.length === 1 || grip?.uid !== undefined;
  const card = typeof held === 'number' ? view.hand[held] : undefined;
  return (
    <Keyed>
      <div class="battle" ref={field}>
        <Stage
          view={view}
          before={before}
          table={table}
          events={reply.frame.events}
          number={number}
          aims={aims}
          aim={aim}
          onPress={press}
          onPoint={point}
        />
        <button type="button" class="well" onClick={() => lookUp({ is: 'terms' })}>
          <b class="gem">{view.mana}</b> mana
        </button>
        <div class="counsel">
          <Prompt
            {...props}
            holding={held === undefined ? undefined : holdingWords(held, aims, aim, view, isArmed)}
          />
          {card && (
            <button
              type="button"
              class="button"
              onClick={() => lookUp({ is: 'card', id: card.id })}
            >
              Read
            </button>
          )}
        </div>
        <Hand view={view} table={table} held={held} within={hand} onHold={hold} onGrab={grab} />
        <Deeds view={view} held={held} onDeed={perform} />
      </div>
    </Keyed>
  );
}
