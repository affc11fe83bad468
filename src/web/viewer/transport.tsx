import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { clockTime, resultWords, type Terms } from '../../kit/results.ts';
import { HOME } from '../../ui/address.ts';
import { Button } from '../../ui/button.tsx';
import { type Projector, REPLAY_SPEEDS } from '../../ui/projector.ts';
import { Share } from '../../ui/share.tsx';
import { Seed } from '../lobby/card.tsx';

interface Props {
  readonly projector: Projector;
  readonly terms: Terms;
}

function useClock(projector: Projector): void {
  useEffect(() => {
    let request = requestAnimationFrame(function frame(now): void {
      projector.advance(now);
      request = requestAnimationFrame(frame);
    });
    projector.toggle();
    return () => cancelAnimationFrame(request);
  }, [projector]);
}

/** The controls that need Space for themselves. A step button has Enter, and the arrows. */
const SPACE_TAKERS = 'button:not([data-winds]), select';

/** Space and the arrows work wherever the focus is, unless its control has a use for them. */
function useTransportKeys(projector: Projector): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const { key, target, ctrlKey, metaKey, altKey } = event;
      const isTaken =
        target instanceof Element && target.closest(key === ' ' ? SPACE_TAKERS : 'input, select');
      if (isTaken || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
      if (key === ' ') {
        if (!event.repeat) projector.toggle();
      } else if (key === 'ArrowRight' || key === 'ArrowLeft')
        projector.nudge(key === 'ArrowRight' ? 1 : -1);
      else return;
      event.preventDefault();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [projector]);
}

/** Apart from the rest, since it is drawn again at every step. */
function SeekBar({ projector, terms }: Props): VNode {
  const { length } = projector.replay;
  const position = projector.position.value;
  const write = terms.pace === 'turns' ? String : clockTime;
  return (
    <div class="seek">
      <input
        type="range"
        aria-label="Seek"
        aria-valuetext={`${write(position)} of ${write(length)}`}
        min={0}
        max={length}
        value={position}
        onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">
        {write(position)}/{write(length)}
      </span>
    </div>
  );
}

/** A link that was opened in a tab of its own has nowhere to go back to. */
function leave(): void {
  if (history.state?.isFromArcade) history.back();
  else location.assign(HOME);
}

export function Transport({ projector, terms }: Props): VNode {
  const { isPlaying, speed, replay } = projector;
  const { ending } = replay;
  const [isSharing, setSharing] = useState(false);
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  useClock(projector);
  useTransportKeys(projector);
  const tally = { ...ending.result(), turns: ending.turn, speed: ending.speed };
  const hash = useMemo(() => ending.hash(), [ending]);
  const share = (): void => {
    isPlaying.value = false;
    setSharing(true);
  };
  return (
    <section class="transport" aria-label="Replay controls">
      <p class="small-print" data-check={ending.check()} data-hash={hash} data-outcome>
        Verified: {resultWords(terms, tally, ending.isFinished)} · <Seed seed={ending.start.seed} />
      </p>
      <SeekBar projector={projector} terms={terms} />
      <div class="buttons">
        <button
          type="button"
          class="button"
          aria-label="Step back"
          data-pad="x"
          data-winds
          onClick={() => projector.nudge(-1)}
        >
          <span class="pointer back" />
        </button>
        <button
          type="button"
          class="button main"
          ref={first}
          data-pad="start"
          data-means="Play or pause"
          data-winds
          onClick={() => projector.toggle()}
        >
          {isPlaying.value ? 'Pause' : 'Play'}
        </button>
        <button
          type="button"
          class="button"
          aria-label="Step forward"
          data-pad="y"
          data-winds
          onClick={() => projector.nudge(1)}
        >
          <span class="pointer forward" />
        </button>
        <select
          class="button"
          aria-label="Speed"
          value={speed.value}
          onChange={(event) => {
            speed.value = Number(event.currentTarget.value);
          }}
        >
          {REPLAY_SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}×
            </option>
          ))}
        </select>
        <Button onPick={share}>Share</Button>
        <button type="button" class="button" data-pad="b" onClick={leave}>
          Back
        </button>
      </div>
      {isSharing && <Share terms={terms} run={ending} onClose={() => setSharing(false)} />}
    </section>
  );
}
