import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Span } from '../../../core/words.ts';
import { downloadReplay } from '../../../ui/download.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import type { Conversation, Exchange } from '../../../ui/use-sitting.ts';
import { GEMS } from '../content/tuning.ts';
import type { Labyrinth, View } from '../rules/types.ts';
import { surroundings } from '../text/menu.ts';
import { gemPicture, quiverPicture } from './art/features.ts';
import { PALETTE } from './art/palette.ts';
import { type Aim, Board } from './board/board.tsx';
import { Controls } from './controls.tsx';
import { Duel } from './duel.tsx';
import { Key } from './key.tsx';
import { useHands } from './use-hands.ts';

const gem = remembered(gemPicture);
const quiver = remembered(quiverPicture);

/** The reply and the surroundings. Of a long walk, only the last step is worth telling. */
export function linesOf({ reply }: Exchange<Labyrinth>): Span[] {
  const told = reply.lines.filter(
    ({ tone }, index) =>
      tone !== 'caption' && (tone !== 'quiet' || reply.lines[index + 1]?.tone !== 'quiet'),
  );
  return [...told, ...surroundings(reply.frame.view)];
}

/** Each control is named when it first matters, until it has been used. */
function tipFor(view: View, aim: Aim): string | undefined {
  if (view.fight || view.summary) return undefined;
  if (aim && view.arrows === 0) return 'Your quiver is empty.';
  if (aim?.direction && !view.exits.includes(aim.direction)) return 'That way is a wall.';
  if (aim) return aim.direction ? 'How many caves? Tunnels do not count.' : 'Shoot which way?';
  if (view.moves === 0) return 'Move with the arrows, or press a cell next to you.';
  if (view.stench === 'strong' && view.shots.length === 0)
    return 'An Otyugh is close. Shoot before you step!';
  const hasPicked =
    view.arrows + view.shots.length !== 3 || GEMS.some((kind) => view.gems[kind] > 0);
  return view.here.arrows + view.here.gems > 0 && !hasPicked
    ? 'Press your own cell, or P, to pick up.'
    : undefined;
}

interface Props {
  readonly conversation: Conversation<Labyrinth>;
  readonly latest: Exchange<Labyrinth>;
}

export function Play({ conversation, latest }: Props): VNode {
  const { view, events, score, turn, practice } = latest.reply.frame;
  const hands = useHands(view, conversation.send);
  const runNumber = useRef(0);
  if (latest.reply.began) runNumber.current = latest.number;
  const tip = tipFor(view, hands.aim);
  return (
    <div class="hunt">
      <ul class="pack" aria-label="What you carry">
        <li>
          <Picture bitmap={quiver()} palette={PALETTE} label="Arrows" /> {view.arrows}
        </li>
        {GEMS.map((kind) => (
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
      <section class="news" key={latest.number} tabIndex={0} aria-label="What is happening">
        {linesOf(latest).map(({ text, tone }) => (
          <p key={text} class={tone}>
            {text}
          </p>
        ))}
        {tip && <p class="tip">{tip}</p>}
      </section>
      <Key />
      <Controls view={view} hands={hands} onSaveReplay={() => downloadReplay(conversation.run)} />
    </div>
  );
}
