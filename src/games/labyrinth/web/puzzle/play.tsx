import type { VNode } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { minutesAndSeconds } from '../../../../core/base/time.ts';
import { capitalised, counted } from '../../../../kit/prose.ts';
import { Announcer, spokenOf, useAside } from '../../../../ui/announcer.tsx';
import type { PlayProps } from '../../../../ui/turns/parts.ts';
import type { Exchange } from '../../../../ui/use-session.ts';
import type { Puzzle } from '../../rules/puzzle/view-types.ts';
import { marksIn } from '../../text/puzzle/proofs.ts';
import { Camera } from '../board/camera.ts';
import { Surface } from '../board/surface.tsx';
import { Controls } from './controls.tsx';
import { showOf } from './enact.ts';
import { subjectOf } from './framing.ts';
import { chosenWords, News } from './news.tsx';
import { paint } from './paint.ts';
import { useHands } from './use-hands.ts';

const CLOSER = 2;

export function Play(props: PlayProps<Puzzle>): VNode | null {
  const latest = props.conversation.exchanges.at(-1);
  return latest ? <Solve {...props} latest={latest} /> : null;
}

function Solve({
  conversation,
  latest,
  ...ways
}: PlayProps<Puzzle> & { readonly latest: Exchange<Puzzle> }): VNode {
  const { view, events } = latest.reply.frame;
  const [aside, say] = useAside(latest.number);
  const hands = useHands(latest, conversation.send, say);
  const { cursor, isLooking, wasTapped } = hands;
  const hasNewMarks =
    !isLooking &&
    events.some(({ kind }) => kind === 'hinted' || kind === 'lost' || kind === 'solved');
  const subject = useMemo(
    () =>
      subjectOf(
        view,
        cursor ?? marksIn(view)[0]?.place ?? [view.row, view.col],
        hasNewMarks,
        wasTapped,
      ),
    [view, cursor, hasNewMarks, wasTapped],
  );
  const camera = useRef(new Camera(subject)).current;
  const show = useMemo(() => showOf(view, events), [view, events]);
  const { spentMs } = conversation.run;
  return (
    <div class="hunt puzzle">
      <ul class="pack" aria-label="The puzzle">
        <li>
          {view.otyughsLeft === null
            ? 'Otyughs uncounted'
            : `${counted(view.otyughsLeft, 'Otyugh')} left`}
          ,
        </li>
        <li>{counted(view.pits, 'pit')}</li>
        <li class="score">
          {view.isPractice && !view.loss
            ? 'Practice'
            : view.grade
              ? capitalised(view.grade)
              : `Lesson ${view.lesson?.number}`}
          {view.hints > 0 && `, ${counted(view.hints, 'hint')}`}
          {view.summary && !view.isPractice && spentMs > 0 && `, ${minutesAndSeconds(spentMs)}`}
        </li>
      </ul>
      <div class="map">
        <Surface
          camera={camera}
          subject={subject}
          show={show}
          paint={(brush, now) => paint(brush, view, cursor, show, now)}
          onClick={hands.click}
        />
      </div>
      <News key={`${latest.number} ${cursor}`} reply={latest.reply} hands={hands} />
      <Controls {...ways} view={view} hands={hands} onZoom={() => camera.toggleZoom(CLOSER)} />
      <Announcer
        number={latest.number}
        text={
          aside ?? spokenOf(cursor && isLooking ? chosenWords(view, cursor) : latest.reply.lines)
        }
      />
    </div>
  );
}
