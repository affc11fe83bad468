import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Dialog } from '../../../../../ui/dialog.tsx';
import { optional } from '../../../../../ui/optional.ts';
import { withValue } from '../../../authoring/editing/manuscript.ts';
import { COLOURS, DOT_COLOURS, readDrawing } from '../../../rules/world/drawing.ts';
import { ARROWS } from '../arrows.ts';
import { useDesk } from '../desk.ts';
import { type Dot, type Dots, flooded, stroked } from './dots.ts';
import { dotsIn } from './gallery.ts';

const RUBBER = '.';

interface Props {
  readonly name: string;
  readonly onUndo: (() => void) | undefined;
  readonly onClose: () => void;
}

/** Each stroke goes into the story as it ends, so it is saved and can be undone. */
export function Painter({ name, onUndo, onClose }: Props): VNode | null {
  const { story, edit } = useDesk();
  const [letter, setLetter] = useState('r');
  const [isFilling, setFilling] = useState(false);
  const [cursor, setCursor] = useState<Dot>({ x: 7, y: 7 });
  const stroke = useRef<{ rows: Dots; last: Dot }>(undefined);
  const kept = dotsIn(story, name);
  if (!kept) return null;
  const rows = stroke.current?.rows ?? kept;
  const { width, height, shapes } = readDrawing(rows.join('\n'));
  const dab = (dot: Dot): void => {
    const { rows: before = kept, last = dot } = stroke.current ?? {};
    stroke.current = {
      rows: isFilling ? flooded(before, dot, letter) : stroked(before, last, dot, letter),
      last: dot,
    };
    setCursor(dot);
  };
  const lift = (): void => {
    const done = stroke.current?.rows;
    stroke.current = undefined;
    if (done) edit((each) => withValue(each, ['pictures', name], `${done.join('\n')}\n`));
  };
  const follow = (event: PointerEvent & { currentTarget: Element }): void => {
    if (!event.isPrimary || (event.type === 'pointermove' && (!stroke.current || isFilling)))
      return;
    const box = event.currentTarget.getBoundingClientRect();
    optional(() => event.currentTarget.setPointerCapture(event.pointerId));
    dab({
      x: Math.floor(((event.clientX - box.left) / box.width) * width),
      y: Math.floor(((event.clientY - box.top) / box.height) * height),
    });
  };
  const press = (event: KeyboardEvent): void => {
    const way =
      ARROWS[event.key] ??
      (event.key === ' ' || event.key === 'Enter' ? { x: 0, y: 0 } : undefined);
    if (!way) return;
    event.preventDefault();
    const dot = {
      x: Math.max(0, Math.min(width - 1, cursor.x + way.x)),
      y: Math.max(0, Math.min(height - 1, cursor.y + way.y)),
    };
    setCursor(dot);
    if (event.key in ARROWS && !event.shiftKey) return;
    dab(dot);
    lift();
  };
  return (
    <Dialog title="Paint" class="paper painter" closer="Done" onClose={onClose}>
      <button
        type="button"
        class="easel"
        style={{ '--across': width, '--down': height }}
        aria-label={`The picture. Arrow keys move, and Space paints. Dot ${cursor.x + 1} across, ${cursor.y + 1} down: ${DOT_COLOURS[rows[cursor.y]?.[cursor.x] ?? ''] ?? 'clear'}.`}
        data-means="paint"
        onPointerDown={follow}
        onPointerMove={follow}
        onPointerUp={lift}
        onPointerCancel={lift}
        onPointerLeave={lift}
        onKeyDown={press}
      >
        <svg viewBox={`0 0 ${width} ${height}`} shape-rendering="crispEdges" aria-hidden="true">
          {shapes.map(({ attributes }) => (
            <path key={attributes.fill} {...attributes} />
          ))}
          <rect class="cursor" x={cursor.x} y={cursor.y} width={1} height={1} />
        </svg>
      </button>
      <div class="paints">
        {Object.entries(DOT_COLOURS).map(([each, colour]) => (
          <button
            type="button"
            key={each}
            class="pot"
            style={{ background: COLOURS[colour] }}
            aria-label={colour}
            aria-pressed={each === letter}
            onClick={() => setLetter(each)}
          />
        ))}
        <button type="button" aria-pressed={letter === RUBBER} onClick={() => setLetter(RUBBER)}>
          Rub out
        </button>
        <button type="button" aria-pressed={isFilling} onClick={() => setFilling(!isFilling)}>
          Fill
        </button>
        <button type="button" disabled={!onUndo} onClick={onUndo}>
          Undo
        </button>
      </div>
    </Dialog>
  );
}
