import type { VNode } from 'preact';
import type { PlacedMark } from '../../core/records/reviewing.ts';
import { momentWords, type Terms } from '../../kit/results.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import type { Projector } from '../../ui/projector.ts';

/** A blow is shown from a little before it, while it could still be avoided. */
const LEAD_IN = { turns: 1, 'real-time': 120 } as const;

interface Props {
  readonly marks: readonly PlacedMark[];
  readonly projector: Projector;
}

/** Drawn along the bar. They are too close together to press, so `Moments` lists them. */
export function Marks({ marks, projector }: Props): VNode {
  return (
    <div class="marks" aria-hidden="true">
      {marks.map(({ kind, turn }, index) => (
        <span
          key={index}
          class={`mark ${kind}`}
          style={{ '--at': turn / projector.replay.length }}
        />
      ))}
    </div>
  );
}

interface MomentsProps extends Props {
  readonly terms: Terms;
  /** Absent where a game cannot be taken over. */
  readonly onTakeOver: (() => void) | undefined;
  readonly onClose: () => void;
}

export function Moments({ marks, projector, terms, onTakeOver, onClose }: MomentsProps): VNode {
  const goTo = ({ kind, turn }: PlacedMark): void => {
    projector.seek(kind === 'blow' ? turn - LEAD_IN[terms.pace] : turn);
    onClose();
  };
  const lists = [
    ['The worst blows', marks.filter(({ kind }) => kind === 'blow')],
    ['Fights and bosses', marks.filter(({ kind }) => kind !== 'blow')],
  ] as const;
  return (
    <Dialog title="Study" class="moments" closer="Back" onClose={onClose}>
      {onTakeOver && (
        <Button onPick={onTakeOver}>
          Take over from {momentWords(terms, projector.position.value)}, as practice
        </Button>
      )}
      {marks.length === 0 && <p>This game had no fights and no blows.</p>}
      {lists.map(
        ([heading, some]) =>
          some.length > 0 && (
            <section key={heading}>
              <h3>{heading}</h3>
              {some.map((mark, index) => (
                <button key={index} type="button" class="button" onClick={() => goTo(mark)}>
                  <span class={`mark ${mark.kind}`} />
                  <bdi>
                    {mark.label}
                    {mark.isFatal && ' (fatal)'}
                  </bdi>
                  <small>{momentWords(terms, mark.turn)}</small>
                </button>
              ))}
            </section>
          ),
      )}
    </Dialog>
  );
}
