import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Settings as GameSettings } from '../../../../core/contract.ts';
import type { Store } from '../../../../core/store.ts';
import { HOME } from '../../../../ui/address.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';
import type { Seat } from '../../../../ui/seating.ts';
import type { Traphouse } from '../../rules/types.ts';
import { titlePicture } from '../art/title.ts';
import { Icon } from '../hud/icon.tsx';
import { Choice } from './choice.tsx';
import { Help } from './help.tsx';
import { RangeMenu } from './range.tsx';
import { HighScores } from './scores.tsx';
import { Settings } from './settings.tsx';

interface Props {
  readonly store: Store;
  readonly unfinished: Seat<Traphouse> | null;
  readonly onContinue: (seat: Seat<Traphouse>) => void;
  readonly onBegin: (settings: GameSettings) => void;
}

const poster = remembered(titlePicture);

export function Title({ store, unfinished, onContinue, onBegin }: Props): VNode {
  const [open, setOpen] = useState<'range' | 'scores' | 'settings' | 'help' | null>(null);
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => menu.current?.querySelector('button')?.focus(), []);
  const close = (): void => setOpen(null);
  return (
    <div class="title">
      <h1>Traphouse</h1>
      <Icon of={poster()} />
      <nav ref={menu} aria-label="Traphouse">
        {unfinished && (
          <Choice main onPick={() => onContinue(unfinished)}>
            Continue on floor {unfinished.keeper.run.result().depth}
          </Choice>
        )}
        <Choice main={!unfinished} onPick={() => onBegin({ mode: 'run' })}>
          {unfinished ? 'New game' : 'Play'}
        </Choice>
        <Choice onPick={() => onBegin({ mode: 'easy' })}>
          <span>
            Easy <small>half damage, and floors can be retried</small>
          </span>
        </Choice>
        <div>
          <Choice onPick={() => setOpen('range')}>Firing range</Choice>
          <Choice onPick={() => setOpen('scores')}>High scores</Choice>
          <Choice onPick={() => setOpen('help')}>Help</Choice>
          <Choice onPick={() => setOpen('settings')}>Settings</Choice>
          <a class="button" href={HOME}>
            Arcade
          </a>
        </div>
      </nav>
      {open === 'range' && <RangeMenu onBegin={onBegin} onClose={close} />}
      {open === 'scores' && <HighScores store={store} onClose={close} />}
      {open === 'settings' && <Settings onClose={close} />}
      {open === 'help' && <Help onClose={close} />}
    </div>
  );
}
