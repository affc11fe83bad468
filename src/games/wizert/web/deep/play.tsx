import type { VNode } from 'preact';
import type { Span } from '../../../../core/text/words.ts';
import { HOME } from '../../../../ui/address.ts';
import { Announcer, spokenOf, stopped } from '../../../../ui/announcer.tsx';
import { actionOf, initial, type Keymap } from '../../../../ui/keymap.ts';
import { Log } from '../../../../ui/log.tsx';
import type { PlayProps } from '../../../../ui/turns/parts.ts';
import { ARROWS, digitOf, useKeys } from '../../../../ui/use-keys.ts';
import { useMore } from '../../../../ui/use-more.ts';
import type { Exchange } from '../../../../ui/use-session.ts';
import type { Deep, View } from '../../rules/deep/view-types.ts';
import { commandOf } from '../../text/deep/commands.ts';
import { itemsOf } from '../../text/deep/items.ts';
import { detailOf, leadLines, menu } from '../../text/deep/menu.ts';
import { BLAME, SCORE, VERDICTS } from '../../text/deep/tell.ts';
import { Choices, type Option } from '../choices.tsx';
import { KEYMAP } from '../keymap.ts';
import { paragraphs } from '../story.tsx';
import { Foes } from './foes.tsx';
import { Icon, iconOf } from './icon.tsx';
import { listenAt } from './listening.ts';
import { Scene } from './scene.tsx';
import { Vitals } from './vitals.tsx';

const LETTERS = {
  game: 'wizert-deep',
  actions: {
    brace: initial('Brace', 'B'),
    pack: initial('Pack', 'P'),
    places: initial('Return', 'R'),
    listen: initial('Listen', 'L'),
  },
  fixed: '',
} satisfies Keymap;

/** The line that a key stands for. Arrows scroll the story while it has the focus. */
function lineFor(event: KeyboardEvent): string | undefined {
  const arrow = document.activeElement?.matches('.story') ? undefined : ARROWS[event.key];
  const action = actionOf(KEYMAP, event);
  if (event.key === 'Escape') return 'back';
  return action ?? arrow ?? digitOf(event) ?? actionOf(LETTERS, event);
}

/** In full, so that a second press can be seen to mean something else. */
function spelt(line: string, view: View): string | undefined {
  if (view.summary || (line === 'back' && !view.page)) return undefined;
  const item = itemsOf(view).find(({ key }) => String(key) === line);
  return item ? commandOf(item.input, view) : line;
}

function endingOptions({
  conversation: { send, run },
  onShare,
  onOpening,
  onBegin,
}: PlayProps<Deep>): Option[] {
  const { options, practice } = run.start;
  const tier = options.tier + 1;
  const next = run.result().status === 'won' && !practice ? run.tuning.tiers[tier] : undefined;
  return [
    { label: 'Play again', onPick: () => send('again') },
    ...(onOpening ? [{ label: next ? 'Choose a tier' : 'Modes', onPick: onOpening }] : []),
    { label: 'Share', onPick: onShare },
    next && onBegin
      ? { label: `Tier ${tier}: ${next.name}`, onPick: () => onBegin({ mode: 'deep', tier }) }
      : { label: 'Arcade', onPick: () => location.assign(HOME) },
  ].map((option, index) => ({ ...option, key: String(index + 1) }));
}

function optionsFor(view: View, send: (line: string) => void): Option[] {
  const options = itemsOf(view).map((item): Option => {
    const { input } = item;
    const door =
      input.verb === 'walk'
        ? view.doors.filter(({ direction }) => direction === input.door)
        : undefined;
    const isPage = input.verb === 'open' && !input.page?.includes('-');
    return {
      key: String(item.key),
      label: isPage && input.page === 'places' ? 'Return' : item.label,
      detail: isPage && !view.fight ? undefined : detailOf(item),
      shut: item.shut !== null,
      command: input.verb === 'open' && !input.page ? 'b' : commandOf(input, view),
      icon: <Icon id={iconOf(input, view)} />,
      kind: isPage ? 'brief' : item.detail.includes('YOU DIE') ? 'fatal' : '',
      onPick: () => send(commandOf(input, view)),
      onHeed: door && ((): void => listenAt(door)),
    };
  });
  if (view.fight || view.page) return options;
  return [
    ...options,
    {
      key: 'L',
      label: 'Listen',
      icon: <Icon id="ear" />,
      kind: 'brief',
      command: 'y',
      onPick: () => send('listen'),
    },
  ];
}

/** These stand above the choices, where they cannot scroll away. */
function isVerdict({ text, topic }: Span): boolean {
  return (
    topic === 'earned' ||
    text === VERDICTS.won ||
    text === VERDICTS.lost ||
    text.includes(BLAME) ||
    text.includes(SCORE)
  );
}

/** What leads up to the choices is shown only while they are. */
function linesOf({ reply }: Exchange<Deep>, isLatest: boolean): Span[] {
  const lead = isLatest ? leadLines(reply.frame.view) : [];
  return [...reply.lines, ...lead].filter((line) => line.tone !== 'aside' && !isVerdict(line));
}

/** A reply is read from its start if it begins a run or ends one. Of any other, the end is kept in sight. */
function Story({ exchanges }: { readonly exchanges: readonly Exchange<Deep>[] }): VNode {
  const latest = exchanges.at(-1);
  const shown = exchanges.filter((exchange) => linesOf(exchange, exchange === latest).length > 0);
  const newest = shown.at(-1);
  const isTale = newest?.reply.frame.turn === 0 || newest?.reply.frame.status === 'won';
  return (
    <Log
      class="story"
      label="The story so far"
      newest={latest?.number}
      shows={isTale ? 'start' : 'end'}
    >
      {shown.map((exchange) => (
        <div class="reply" key={exchange.number}>
          {paragraphs(linesOf(exchange, exchange === latest))}
        </div>
      ))}
    </Log>
  );
}

export function Play(props: PlayProps<Deep>): VNode {
  const { exchanges, send } = props.conversation;
  const latest = exchanges.at(-1);
  const view = latest?.reply.frame.view;
  const turn = useMore<HTMLDivElement>();
  useKeys((event) => {
    const line = view?.summary ? undefined : lineFor(event);
    if (line !== undefined) send((now) => spelt(line, now));
    return line !== undefined;
  });
  // Pressing a foe aims at it, or explains it if it is aimed at already.
  const onFoe = (index: number): void =>
    send(index === view?.fight?.aim ? `what ${view.enemy?.name}` : `aim ${index + 1}`);
  // The doors and the forecasts are the game, so they are read out with each reply.
  const spoken =
    view && !view.summary && !latest.reply.question
      ? menu(view)
          .filter((line) => line !== 'Press...')
          .map(stopped)
      : [];
  return (
    <>
      {latest && view && (
        <div class={view.summary ? 'depths over' : 'depths'}>
          <div class="side">
            <Scene exchange={latest} onFoe={onFoe} />
            <Vitals
              view={view}
              onPack={() =>
                send((now) => (now.summary ? undefined : now.page === 'pack' ? 'back' : 'pack'))
              }
            />
          </div>
          <Story exchanges={exchanges} />
          <div class="turn" ref={turn}>
            {view.summary && (
              <div data-outcome>{paragraphs(latest.reply.lines.filter(isVerdict))}</div>
            )}
            <Foes view={view} onFoe={onFoe} />
            <Choices
              options={view.summary ? endingOptions(props) : optionsFor(view, send)}
              stage={view.summary ? 'ended' : view.fight && !view.page ? 'fighting' : 'walking'}
              given={
                view.fight ? view.fight.foes.map(({ intent }) => intent.name).join() : view.scene
              }
            />
          </div>
        </div>
      )}
      <Announcer
        number={latest?.number ?? -1}
        text={[spokenOf(latest?.reply.lines), ...spoken].join(' ')}
      />
    </>
  );
}
