import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { WatchProps } from '../../../ui/screen.ts';
import type { Traphouse } from '../rules/types.ts';
import { Hud } from './hud/hud.tsx';
import { Dark } from './menus/dark.tsx';
import { Show } from './show.ts';
import { useRenderer } from './use-renderer.ts';

export function Watch({ projector }: WatchProps<Traphouse>): VNode {
  const surface = useRef<HTMLDivElement>(null);
  const renderer = useRenderer();
  const [show, setShow] = useState<Show>();
  useLayoutEffect(() => {
    if (!renderer || !surface.current) return undefined;
    const { replay, isPlaying, speed } = projector;
    const made = new Show(surface.current, renderer, replay.run.view(), replay.run.tuning);
    const stopListening = projector.listen((events, isJump) => {
      if (isJump) made.jump(replay.run.view());
      else made.advance(replay.run.view(), events, isPlaying.peek() && speed.peek() === 1);
    });
    let request = requestAnimationFrame(function frame(now): void {
      if (made.isDark.peek()) isPlaying.value = false;
      if (!isPlaying.peek() || speed.peek() !== 1) made.hush();
      if (!isPlaying.peek()) made.hold();
      made.draw(now, isPlaying.peek() ? speed.peek() : 0, projector.between);
      request = requestAnimationFrame(frame);
    });
    setShow(made);
    return () => {
      cancelAnimationFrame(request);
      stopListening();
      made.destroy();
    };
  }, [projector, renderer]);
  return (
    <main class="traphouse">
      <h1 class="unseen">Traphouse replay</h1>
      <div class="watched" inert>
        <div class="surface" ref={surface} />
        {show && <Hud show={show} />}
      </div>
      {show?.isDark.value && <Dark />}
    </main>
  );
}
