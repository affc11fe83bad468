import type { VNode } from 'preact';
import { HOME } from '../../../ui/address.ts';
import { Announcer, spokenOf } from '../../../ui/announcer.tsx';
import { actionOf, keyNames } from '../../../ui/keymap.ts';
import type { PlayProps } from '../../../ui/turns/parts.ts';
import { ARROWS, digitOf, useKeys } from '../../../ui/use-keys.ts';
import type { Exchange } from '../../../ui/use-session.ts';
import type { View, Wizert } from '../rules/types.ts';
import { detail, isOpen, menuItems } from '../text/menu.ts';
import { read } from '../text/read.ts';
import { Choices, type Option } from './choices.tsx';
import { KEYMAP } from './keymap.ts';
import { Scene } from './scene.tsx';
import { linesOf, Story } from './story.tsx';
import { Vitals } from './vitals.tsx';

/** The line that a key stands for. Arrows scroll the story while it has the focus. */
function lineFor(event: KeyboardEvent): string | undefined {
  const arrow = document.activeElement?.matches('.story') ? undefined : ARROWS[event.key];
  const action = actionOf(KEYMAP, event);
  // The reader knows when that initial means Ward.
  return action === 'west' ? 'w' : (action ?? arrow ?? digitOf(event));
}

/** In full, so that a second press can be seen to mean something else. */
function spelt(line: string, view: View): string {
  const reading = read(line, view);
  return reading.kind === 'play' ? reading.understood : line;
}

function optionsFor(view: View, { conversation: { send }, onShare }: PlayProps<Wizert>): Option[] {
  const options: Option[] = menuItems(view).map((item) => ({
    key: item.key,
    label: item.label,
    detail: detail(item, view),
    shut: !isOpen(item, view),
    command: item.command,
    onPick: () => send(item.command),
  }));
  if (!view.summary) return options;
  return [
    ...options,
    { key: String(options.length + 1), label: 'Share', onPick: onShare },
    { key: String(options.length + 2), label: 'Arcade', onPick: () => location.assign(HOME) },
  ];
}

const named = keyNames(KEYMAP);

/** The keys are named until each kind of move has been made. */
function tipFor(view: View, exchanges: readonly Exchange<Wizert>[]): string | undefined {
  const earlier = exchanges.slice(0, -1).map(({ reply }) => reply.frame.view);
  if (view.hunt) return undefined;
  if (view.enemy)
    return earlier.some(({ enemy }) => enemy)
      ? undefined
      : `a number, or ${named('attack', 'heal', 'flee')}`;
  return earlier.length > 0 || view.summary
    ? undefined
    : `a number, ${named('north', 'south', 'east', 'west')}, or an arrow key`;
}

export function Play(props: PlayProps<Wizert>): VNode {
  const { conversation } = props;
  const { exchanges } = conversation;
  const latest = exchanges.at(-1);
  const view = latest?.reply.frame.view;
  useKeys((event) => {
    const line = view?.summary ? undefined : lineFor(event);
    // A quick press may meet a later view than the one on show, and must not answer an ending.
    if (line !== undefined)
      conversation.send((now) => (now.summary ? undefined : spelt(line, now)));
    return line !== undefined;
  });
  return (
    <>
      {latest && view && (
        <div class={view.summary?.hunt ? 'console charted' : 'console'}>
          <Scene exchange={latest} />
          <Vitals view={view} score={latest.reply.frame.score} />
          <Story exchanges={exchanges} />
          <Choices
            options={optionsFor(view, props)}
            stage={view.summary ? 'ended' : view.enemy ? 'fighting' : 'walking'}
            tip={tipFor(view, exchanges)}
            given={view.hunt?.next?.beat}
          />
        </div>
      )}
      <Announcer number={latest?.number ?? -1} text={spokenOf(latest && linesOf(latest))} />
    </>
  );
}
