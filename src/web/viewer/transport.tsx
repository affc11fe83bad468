import type { VNode } from 'preact';
import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/base/problems.ts';
import { marksOf } from '../../core/records/reviewing.ts';
import { mayTakeOver, takeOver } from '../../core/replay/take-over.ts';
import type { Profile } from '../../core/storage/store.ts';
import { clockTime, resultWords, type Terms } from '../../kit/results.ts';
import { addressOfRun, HOME } from '../../ui/address.ts';
import { breathing } from '../../ui/breathe.ts';
import { Button } from '../../ui/button.tsx';
import { notify } from '../../ui/notices.tsx';
import { type Projector, REPLAY_SPEEDS } from '../../ui/projector.ts';
import { Share } from '../../ui/share.tsx';
import { useLater } from '../../ui/use-later.ts';
import { Seed } from '../lobby/card.tsx';
import { Marks, Moments } from './marks.tsx';

interface Props {
  readonly projector: Projector;
  readonly terms: Terms;
}

function useClock(projector: Projector, plays: boolean): void {
  useEffect(() => {
    let request = requestAnimationFrame(function frame(now): void {
      projector.advance(now);
      request = requestAnimationFrame(frame);
    });
    if (plays) projector.toggle();
    return () => cancelAnimationFrame(request);
  }, [projector, plays]);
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
function SeekBar({ projector, terms, children }: Props & { readonly children: VNode }): VNode {
  const { length } = projector.replay;
  const position = projector.position.value;
  const write = terms.pace === 'turns' ? String : clockTime;
  return (
    <div class="seek">
      <div>
        {children}
        <input
          type="range"
          aria-label="Seek"
          aria-valuetext={`${write(position)} of ${write(length)}`}
          min={0}
          max={length}
          value={position}
          onInput={(event) => projector.seek(event.currentTarget.valueAsNumber)}
        />
      </div>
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

interface TransportProps extends Props {
  readonly profile: Profile;
  /** It opens paused, on the list of moments. */
  readonly isStudied: boolean;
}

export function Transport({ projector, terms, profile, isStudied }: TransportProps): VNode {
  const { isPlaying, speed, replay } = projector;
  const { ending } = replay;
  const [open, setOpen] = useState<'share' | 'study' | null>(isStudied ? 'study' : null);
  const { value: marks, failure } = useLater(
    useCallback(() => marksOf(ending, breathing()), [ending]),
  );
  const first = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => first.current?.focus(), []);
  useClock(projector, !isStudied);
  useTransportKeys(projector);
  const tally = { ...ending.result(), turns: ending.turn, speed: ending.speed };
  const hash = useMemo(() => ending.hash(), [ending]);
  const pauseFor = (dialog: typeof open): void => {
    isPlaying.value = false;
    setOpen(dialog);
  };
  const playOn = (): void => {
    setOpen(null);
    takeOver(profile, ending, projector.position.value).then(
      ({ name }) => location.assign(addressOfRun(ending.game.id, name)),
      (error: unknown) => notify(`The game cannot be taken over just now (${messageOf(error)}).`),
    );
  };
  return (
    <section class="transport" aria-label="Replay controls">
      <p class="small-print" data-check={ending.check()} data-hash={hash} data-outcome>
        Verified: {resultWords(terms, tally, ending.isFinished)} · <Seed seed={ending.start.seed} />
      </p>
      <SeekBar projector={projector} terms={terms}>
        <Marks marks={marks ?? []} projector={projector} />
      </SeekBar>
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
        <Button onPick={() => pauseFor('study')}>Study</Button>
        <Button onPick={() => pauseFor('share')}>Share</Button>
        <button type="button" class="button" data-pad="b" onClick={leave}>
          Back
        </button>
      </div>
      {open === 'share' && <Share terms={terms} run={ending} onClose={() => setOpen(null)} />}
      {open === 'study' && (marks || failure) && (
        <Moments
          marks={marks ?? []}
          projector={projector}
          terms={terms}
          onTakeOver={terms.pace === 'turns' && mayTakeOver(ending) ? playOn : undefined}
          onClose={() => setOpen(null)}
        />
      )}
    </section>
  );
}
