import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Announcer, spokenOf, stopped, useAside } from '../../../../ui/announcer.tsx';
import { actionOf } from '../../../../ui/keymap.ts';
import { speaker } from '../../../../ui/sound/speaker.ts';
import type { PlayProps } from '../../../../ui/turns/parts.ts';
import { useKeys } from '../../../../ui/use-keys.ts';
import type { Exchange } from '../../../../ui/use-session.ts';
import type { Campaign, View } from '../../rules/campaign/view-types.ts';
import { tableOf } from '../../text/campaign/describe.ts';
import { commandOf, headingOf, labelOf } from '../../text/campaign/labels.ts';
import { fieldLines } from '../../text/campaign/menu.ts';
import { endingLines } from '../../text/campaign/tell.ts';
import { Battle } from './battle.tsx';
import { ActOpening, BossFall, Ending } from './chapters.tsx';
import { KEYMAP } from './keymap.ts';
import { Lore } from './lore.tsx';
import { MapScreen } from './map.tsx';
import type { SceneProps, Topic } from './props.ts';
import { LIFT } from './sounds.ts';
import { BOOKS, Standing } from './standing.tsx';
import { learn, tipFor } from './tips.ts';
import { Wayside } from './wayside.tsx';

/** A choice that was made at one moment is not played at another. */
function momentOf({ depth, screen, round }: View): string {
  return `${depth} ${screen} ${round}`;
}

interface MarchProps extends PlayProps<Campaign> {
  readonly latest: Exchange<Campaign>;
  readonly onSay: (words: string) => void;
}

function March({ conversation, latest, onShare, onOpening, onSay }: MarchProps): VNode {
  const { exchanges, run, slot, send } = conversation;
  const { reply, number } = latest;
  const { view } = reply.frame;
  const [topics, setTopics] = useState<readonly Topic[]>([]);
  const [opened, setOpened] = useState('');
  // A replay has no slot, and teaches nothing.
  const tip = slot && tipFor(view);
  const props: SceneProps = {
    view,
    table: tableOf(view),
    reply,
    number,
    tip: tip?.text,
    choose(option): void {
      setTopics([]);
      if (tip && !option.shut) learn(tip, option.input.verb);
      send((now) => (momentOf(now) === momentOf(view) ? commandOf(option, view) : undefined));
    },
    lookUp(topic): void {
      speaker.play(LIFT);
      setTopics([...topics, topic]);
    },
  };
  useKeys((event) => {
    const book = BOOKS.find((each) => each === actionOf(KEYMAP, event));
    if (book) props.lookUp({ is: book });
    return book !== undefined;
  });

  const act = `${run.start.seed} ${view.act}`;
  const before = exchanges.at(-2)?.reply.frame.view;
  const beaten = reply.frame.events.find((event) => event.kind === 'beaten');
  // Turning the page brings no reply, so what is now on offer has to be said.
  const turnPage = (page: string): void => {
    setOpened(page);
    onSay(
      [headingOf(view), ...view.options.map((option) => stopped(labelOf(option, view)))].join(' '),
    );
  };
  const scene = (): VNode => {
    const fall = `${act} fall ${number}`;
    if (beaten && opened !== fall)
      return <BossFall {...props} beaten={beaten} onDone={() => turnPage(fall)} />;
    switch (view.screen) {
      case 'battle': {
        const isSame = before?.screen === 'battle' && reply.frame.events[0]?.kind !== 'undone';
        return <Battle {...props} before={isSame ? before : undefined} onSay={onSay} />;
      }
      case 'ending':
        return (
          <Ending
            {...props}
            onAgain={() => send('again')}
            onShare={onShare}
            onOpening={onOpening}
          />
        );
      case 'map':
        return view.map.trail.length === 0 && opened !== act ? (
          <ActOpening {...props} onDone={() => turnPage(act)} />
        ) : (
          <MapScreen {...props} />
        );
      default:
        return <Wayside key={view.screen} {...props} />;
    }
  };
  return (
    <div class="campaign">
      <Standing {...props} />
      {scene()}
      {topics.map((topic, index) => (
        <Lore
          key={index}
          {...props}
          topic={topic}
          exchanges={exchanges}
          onClose={() => setTopics(topics.slice(0, index))}
        />
      ))}
    </div>
  );
}

function spokenAfter({ reply }: Exchange<Campaign>): string {
  const { view } = reply.frame;
  const standing = view.ending
    ? endingLines(view).map(stopped)
    : [...fieldLines(view), headingOf(view)];
  return [spokenOf(reply.lines), ...(reply.question ? [] : [...standing, tipFor(view)?.text])].join(
    ' ',
  );
}

export function Play(props: PlayProps<Campaign>): VNode {
  const latest = props.conversation.exchanges.at(-1);
  const number = latest?.number ?? -1;
  const [aside, say] = useAside(number);
  const told = useMemo(() => (latest ? spokenAfter(latest) : ''), [latest]);
  return (
    <>
      {latest && <March {...props} latest={latest} onSay={say} />}
      <Announcer number={number} text={aside ?? told} />
    </>
  );
}
