import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DIRECTIONS } from '../../../../kit/directions.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { Button } from '../../../../ui/button.tsx';
import { Keyed } from '../../../../ui/keyed.tsx';
import { keyOf } from '../../../../ui/keymap.ts';
import type { PlayProps } from '../../../../ui/turns/parts.ts';
import { useFocusWithin } from '../../../../ui/use-focus.ts';
import { cellAt } from '../../rules/maze.ts';
import { chartOf, isKnown, routeTo, shotsAt } from '../../rules/puzzle/chart.ts';
import { optionsAfter } from '../../rules/puzzle/options.ts';
import { PENCILS } from '../../rules/puzzle/types.ts';
import type { Puzzle, View } from '../../rules/puzzle/view-types.ts';
import { PENCIL_NAMES, pencilAt } from '../../text/puzzle/phrases.ts';
import { SIGNS } from '../art/signs.ts';
import { KEYMAP } from '../keymap.ts';
import { Sign } from './legend.tsx';
import type { Hands } from './use-hands.ts';

interface Props extends Omit<PlayProps<Puzzle>, 'conversation'> {
  readonly view: View;
  readonly hands: Hands;
  onZoom(): void;
}

export function Controls(props: Props): VNode {
  const { summary, loss, revealed } = props.view;
  const stage = summary || loss ? 'ended' : 'solving';
  const element = useFocusWithin<HTMLFieldSetElement>(
    `${stage} ${revealed !== null}`,
    stage === 'ended',
  );
  return (
    <Keyed>
      <fieldset data-controls class={`controls ${stage}`} ref={element}>
        <legend class="unseen">Controls</legend>
        {stage === 'ended' ? <Ended {...props} /> : <Solving {...props} />}
      </fieldset>
    </Keyed>
  );
}

function Ended({ view, hands, onBegin, onShare, onOpening }: Props): VNode {
  const { grade, lesson, summary, revealed, isPractice } = view;
  const [isMaking, setMaking] = useState(false);
  const next =
    lesson && isPractice ? { mode: 'puzzle', grade, lesson: lesson.number } : optionsAfter(view);
  const onward = grade
    ? 'Another puzzle'
    : isPractice
      ? 'Try again'
      : next.lesson
        ? 'Next lesson'
        : 'An easy puzzle';
  const begin = (): void => {
    setMaking(true);
    onBegin?.({ ...next });
  };
  return (
    <>
      {!revealed && (
        <Button main onPick={() => hands.send('continue')}>
          Go on as practice
        </Button>
      )}
      <Button main={revealed !== null} onPick={begin}>
        {isMaking ? 'Making it…' : onward}
      </Button>
      {!revealed && <Button onPick={() => hands.send('reveal')}>Show it all</Button>}
      {summary && lesson ? (
        <Button onPick={() => onOpening?.()}>All lessons</Button>
      ) : (
        <Button onPick={onShare}>Share</Button>
      )}
    </>
  );
}

interface DeedProps {
  readonly keyName: string;
  readonly isOpen: boolean;
  readonly isMain?: boolean;
  readonly isOn?: boolean;
  readonly pad?: string;
  onPick(): void;
  readonly children: ComponentChildren;
}

/** One that is shut can still be pressed. If a cell is chosen, the reply says why not. */
function Deed({ keyName, isOpen, isMain, isOn, pad, onPick, children }: DeedProps): VNode {
  const manner = isOpen ? isMain && 'main' : 'shut';
  return (
    <button
      type="button"
      class={`button ${manner || ''}`}
      data-pad={pad}
      aria-pressed={isOn}
      onClick={onPick}
    >
      <kbd>{keyName}</kbd> {children}
    </button>
  );
}

function Solving({ view, hands, onZoom }: Props): VNode {
  const { cursor } = hands;
  const chart = chartOf(view);
  const cell = cursor ? cellAt(view, cursor) : chart.here;
  const isUnknown = !isKnown(chart, cell);
  const marked = pencilAt(view, cursor);
  const key = (action: keyof typeof KEYMAP.actions): string => keyOf(KEYMAP, action).name;
  return (
    <>
      <Deed
        keyName={key('explore')}
        isOpen={view.canExplore}
        isMain
        pad="x"
        onPick={() => hands.send('explore')}
      >
        Explore
      </Deed>
      <Deed
        keyName={key('enter')}
        isOpen={cell !== chart.here && routeTo(chart, cell) !== undefined}
        onPick={() => hands.act('explore')}
      >
        Step in
      </Deed>
      <Deed
        keyName={key('shoot')}
        isOpen={isUnknown && shotsAt(chart, cell).length > 0}
        pad="y"
        onPick={() => hands.act('shoot')}
      >
        Shoot
      </Deed>
      <Deed keyName={key('hint')} isOpen={!view.laws.noHints} onPick={() => hands.send('hint')}>
        Hint
      </Deed>
      {PENCILS.map((mark, index) => (
        <Deed
          key={mark}
          keyName={String(index + 1)}
          isOpen={isUnknown && !view.laws.noPencil}
          isOn={marked === mark}
          onPick={() => hands.pencil(mark)}
        >
          <Sign look={SIGNS[mark]} />
          <span class="unseen">Mark </span>
          {capitalised(PENCIL_NAMES[mark])}
        </Deed>
      ))}
      <Deed keyName="+ −" isOpen onPick={onZoom}>
        Zoom
      </Deed>
      <div class="steering">
        {DIRECTIONS.map((direction) => (
          <button
            type="button"
            key={direction}
            class="button"
            data-pad={direction}
            aria-label={`Choose the cell to the ${direction}`}
            onClick={() => hands.point(direction)}
          >
            {capitalised(direction)}
          </button>
        ))}
      </div>
    </>
  );
}
