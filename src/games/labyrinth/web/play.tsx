import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { keysOf } from '../../../kit/lookup.ts';
import { Announcer, useAside } from '../../../ui/announcer.tsx';
import { keyOf } from '../../../ui/keymap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { PlayProps } from '../../../ui/turns/parts.ts';
import type { Exchange } from '../../../ui/use-session.ts';
import { hasLoot, kindsIn } from '../rules/purse.ts';
import type { Labyrinth, View } from '../rules/types.ts';
import { marksIn } from '../text/hints.ts';
import { carrying } from '../text/menu.ts';
import { scoreInBrief } from '../text/score.ts';
import { gemPicture, quiverPicture } from './art/features.ts';
import { PALETTE } from './art/palette.ts';
import { type Aim, Board } from './board/board.tsx';
import { Controls } from './controls.tsx';
import { Duel } from './duel.tsx';
import { KEYMAP } from './keymap.ts';
import { HintLegend, Legend } from './legend.tsx';
import { News, reportOf } from './news.tsx';
import { useHands } from './use-hands.ts';

const gem = remembered(gemPicture);
const quiver = remembered(quiverPicture);

/** Each control is named when it first matters, until it has been used. */
function tipFor(view: View, aim: Aim, hasPicked: boolean): string | undefined {
  if (view.fight || view.summary) return undefined;
  if (aim && view.arrows === 0) return 'Your quiver is empty.';
  if (aim?.direction && !view.exits.includes(aim.direction)) return 'That way is a wall.';
  if (aim) return aim.direction ? 'How many caves? Tunnels do not count.' : 'Shoot which way?';
  if (view.moves === 0) return 'Move with the arrows, or press a cell next to you.';
  if (view.stench === 'strong' && view.shots.length === 0)
    return 'An Otyugh is close. Shoot before you step!';
  return hasLoot(view) && !hasPicked
    ? `Press your own cell, or ${keyOf(KEYMAP, 'pick').name}, to pick up.`
    : undefined;
}

export function Play(props: PlayProps<Labyrinth>): VNode {
  const { exchanges } = props.conversation;
  const latest = exchanges.at(-1);
  // Nothing of one run, such as a half-aimed shot, may outlive it.
  const runNumber = useRef(0);
  runNumber.current = exchanges.findLast(({ reply }) => reply.began)?.number ?? runNumber.current;
  const number = latest?.number ?? -1;
  const [aside, say] = useAside(number);
  return (
    <>
      {latest && <Hunt key={runNumber.current} {...props} latest={latest} onSay={say} />}
      <Announcer number={number} text={aside ?? (latest ? spoken(latest) : '')} />
    </>
  );
}

function spoken({ reply }: Exchange<Labyrinth>): string {
  const { outcome, standing } = reportOf(reply);
  return [...[...outcome, ...standing].map(({ text }) => text), carrying(reply.frame.view)].join(
    ' ',
  );
}

interface HuntProps extends PlayProps<Labyrinth> {
  readonly latest: Exchange<Labyrinth>;
  readonly onSay: (words: string) => void;
}

function Hunt({ conversation, latest, onShare, onSay }: HuntProps): VNode {
  const { view, events, score, turn, practice } = latest.reply.frame;
  const hands = useHands(view, conversation.send);
  const marks = useMemo(() => marksIn(latest.reply.frame), [latest]);
  const hasPicked = useRef(kindsIn(view.gems).length > 0);
  hasPicked.current ||= events.some(({ kind }) => kind === 'picked');
  // A hint says what to do, and a tip might say otherwise.
  const isHint = latest.reply.frame.understood === 'hint';
  const tip = isHint && !hands.aim ? undefined : tipFor(view, hands.aim, hasPicked.current);
  // Aiming brings no reply, so its questions have to be said.
  const asked = hands.aim ? tip : undefined;
  useEffect(() => {
    if (asked) onSay(asked);
  }, [asked]);
  return (
    <div class={view.summary ? 'hunt over' : 'hunt'}>
      <ul class="pack" aria-label="What you carry">
        <li>
          <Picture bitmap={quiver()} palette={PALETTE} label="Arrows" /> {view.arrows}
        </li>
        {keysOf(view.gems).map((kind) => (
          <li key={kind}>
            <Picture bitmap={gem(kind)} palette={PALETTE} label={kind} /> {view.gems[kind]}
          </li>
        ))}
        <li class="score">
          {practice ? 'Practice' : 'Score'} {score}
        </li>
        {!view.summary && <li class="sum">{scoreInBrief(view)}</li>}
      </ul>
      <div class="map">
        <Board view={view} events={events} marks={marks} aim={hands.aim} onClick={hands.click} />
        {marks.length > 0 && <HintLegend marks={marks} />}
        {view.fight && <Duel fight={view.fight} events={events} turn={turn} />}
      </div>
      <News key={latest.number} reply={latest.reply} tip={tip} />
      <Legend />
      <Controls
        view={view}
        turn={turn}
        tuning={conversation.run.tuning}
        hands={hands}
        onShare={onShare}
      />
    </div>
  );
}
