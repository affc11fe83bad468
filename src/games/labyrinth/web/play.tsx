import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Span } from '../../../core/text/words.ts';
import { keysOf } from '../../../kit/lookup.ts';
import { Announcer } from '../../../ui/announcer.tsx';
import { keyOf } from '../../../ui/keymap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { PlayProps } from '../../../ui/turns/parts.ts';
import type { Exchange } from '../../../ui/use-session.ts';
import { hasLoot, kindsIn } from '../rules/purse.ts';
import type { Labyrinth, View } from '../rules/types.ts';
import { carrying, surroundings } from '../text/menu.ts';
import { recap } from '../text/tell.ts';
import { gemPicture, quiverPicture } from './art/features.ts';
import { PALETTE } from './art/palette.ts';
import { type Aim, Board } from './board/board.tsx';
import { Controls } from './controls.tsx';
import { Duel } from './duel.tsx';
import { KEYMAP } from './keymap.ts';
import { Legend } from './legend.tsx';
import { useHands } from './use-hands.ts';

const gem = remembered(gemPicture);
const quiver = remembered(quiverPicture);

/** The reply and the surroundings. Of a long walk, only the last step is worth telling. */
function linesOf({ reply }: Exchange<Labyrinth>): Span[] {
  const { view, events } = reply.frame;
  // An ending stays on show, whatever is pressed after it.
  if (view.summary && !events.some(({ kind }) => kind === 'ended'))
    return [...reply.lines.filter(({ tone }) => tone === 'notice'), ...recap(view)];
  const told = reply.lines.filter(
    ({ tone }, index) =>
      tone !== 'caption' && (tone !== 'quiet' || reply.lines[index + 1]?.tone !== 'quiet'),
  );
  return [...told, ...surroundings(view)];
}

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
  const latest = props.conversation.exchanges.at(-1);
  const spoken = latest
    ? [...linesOf(latest).map(({ text }) => text), carrying(latest.reply.frame.view)]
    : [];
  return (
    <>
      {latest && <Hunt {...props} latest={latest} />}
      <Announcer number={latest?.number ?? -1} text={spoken.join(' ')} />
    </>
  );
}

interface HuntProps extends PlayProps<Labyrinth> {
  readonly latest: Exchange<Labyrinth>;
}

function Hunt({ conversation, latest, onShare }: HuntProps): VNode {
  const { view, events, score, turn, practice } = latest.reply.frame;
  const hands = useHands(view, conversation.send);
  const runNumber = useRef(0);
  if (latest.reply.began) runNumber.current = latest.number;
  const hasPicked = useRef(kindsIn(view.gems).length > 0);
  hasPicked.current ||= events.some(({ kind }) => kind === 'picked');
  const tip = tipFor(view, hands.aim, hasPicked.current);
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
          {view.par !== null && (
            <small>
              · {view.moves} of par {view.par} · hints {view.hints}
            </small>
          )}
        </li>
      </ul>
      <div class="map">
        <Board
          key={runNumber.current}
          view={view}
          events={events}
          aim={hands.aim}
          onClick={hands.click}
        />
        {view.fight && <Duel fight={view.fight} events={events} turn={turn} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus. */}
      <section class="news reading" key={latest.number} tabIndex={0} aria-label="What is happening">
        {linesOf(latest).map(({ text, tone }) => (
          <p key={text} class={tone}>
            {text}
          </p>
        ))}
        {tip && <p class="tip">{tip}</p>}
      </section>
      <Legend />
      <Controls view={view} tuning={conversation.run.tuning} hands={hands} onShare={onShare} />
    </div>
  );
}
