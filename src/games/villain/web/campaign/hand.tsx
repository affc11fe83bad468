import type { RefObject, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { keyOf } from '../../../../ui/keymap.ts';
import { useMore } from '../../../../ui/use-more.ts';
import { SCREEN_ICONS } from '../../content/campaign/icons.ts';
import { cardText } from '../../text/campaign/describe.ts';
import { shutWords } from '../../text/campaign/labels.ts';
import { Icon } from '../pictures.tsx';
import { type Held, openFor, optionsFor } from './aiming.ts';
import { CardFace, cardLabel } from './card.tsx';
import { KEYMAP } from './keymap.ts';
import type { SceneProps } from './props.ts';

interface Holding extends Pick<SceneProps, 'view'> {
  readonly held: Held | undefined;
  /** `isByPointer` is false for a key or a gamepad. */
  readonly onHold: (held: Held, isByPointer: boolean) => void;
}

interface HandProps extends Holding, Pick<SceneProps, 'table'> {
  readonly within: RefObject<HTMLFieldSetElement | null>;
  readonly onGrab: (index: number, down: PointerEvent) => void;
}

/** The hand keeps the room that it was dealt, so that the heroes stay put as its cards go. */
function useDealtHeight(within: HandProps['within'], round: number): void {
  useLayoutEffect(() => {
    const hand = within.current;
    if (!hand) return undefined;
    const measure = (): void => {
      hand.style.minHeight = '';
      hand.style.minHeight = `${hand.offsetHeight}px`;
    };
    measure();
    addEventListener('resize', measure);
    return () => removeEventListener('resize', measure);
  }, [within, round]);
}

export function Hand({ view, table, held, within, onHold, onGrab }: HandProps): VNode {
  const { hand, round } = view;
  useMore(within);
  useDealtHeight(within, round);
  return (
    <fieldset
      class={hand.length > 6 ? 'hand full' : 'hand'}
      aria-label="Your hand"
      ref={within}
      data-controls
      data-given={round}
    >
      {hand.map((card, index) => {
        const shut = optionsFor(index, view)[0]?.shut;
        const copy = hand.slice(0, index).filter(({ id }) => id === card.id).length;
        return (
          <button
            type="button"
            key={`${round} ${card.id} ${copy}`}
            class={shut ? 'card shut' : 'card'}
            style={{
              '--nth': index,
              '--letters': cardText(card.id, table).split('Last gift')[0]?.length ?? 0,
            }}
            aria-label={`${cardLabel(card.id, table, card)}${shut ? ` It ${shutWords(shut)}.` : ''}`}
            aria-current={held === index}
            onClick={({ detail }) => onHold(index, detail > 0)}
            onPointerDown={(event) => shut || onGrab(index, event)}
          >
            <CardFace id={card.id} table={table} held={card} />
            <kbd>{index + 1}</kbd>
          </button>
        );
      })}
    </fieldset>
  );
}

const DEEDS = ['strike', 'sacrifice', 'undo', 'end'] as const;
export type Deed = (typeof DEEDS)[number];
const PAD: Partial<Record<Deed, string>> = { strike: 'x', end: 'y' };

interface DeedsProps extends Pick<Holding, 'view' | 'held'> {
  readonly onDeed: (deed: Deed, isByPointer: boolean) => void;
}

export function Deeds({ view, held, onDeed }: DeedsProps): VNode {
  const isSpent = !view.options.some(
    ({ input, shut }) => !shut && (input.verb === 'play' || input.verb === 'strike'),
  );
  const isOpen = (deed: Deed): boolean =>
    deed === 'end' || (deed === 'undo' ? view.canUndo : openFor(deed, view).length > 0);
  return (
    <div class="deeds" data-controls data-given={view.round}>
      {DEEDS.map((deed) => (
        <button
          type="button"
          key={deed}
          class={deed === 'end' && isSpent ? 'end due' : deed}
          aria-label={KEYMAP.actions[deed].label}
          aria-current={held === deed}
          aria-disabled={!isOpen(deed)}
          data-pad={PAD[deed]}
          onClick={({ detail }) => onDeed(deed, detail > 0)}
        >
          <Icon name={SCREEN_ICONS[deed]} />
          {KEYMAP.actions[deed].label}
          <kbd>{keyOf(KEYMAP, deed).name}</kbd>
        </button>
      ))}
    </div>
  );
}
