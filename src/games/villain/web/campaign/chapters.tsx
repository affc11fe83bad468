// How an act begins and ends, and how the march does.

import type { VNode } from 'preact';
import { Button } from '../../../../ui/button.tsx';
import { actOf } from '../../rules/campaign/chart.ts';
import type { Event } from '../../rules/campaign/types.ts';
import { cardBehind } from '../../rules/campaign/view.ts';
import { row } from '../../rules/scale.ts';
import { powersInForce } from '../../text/campaign/help.ts';
import { labelOf, noteOf } from '../../text/campaign/labels.ts';
import { endingLines } from '../../text/campaign/tell.ts';
import { Rules } from './card.tsx';
import { News, noticesIn } from './news.tsx';
import type { SceneProps } from './props.ts';
import { Tableau } from './tableau.tsx';
import { useDigits } from './use-digits.ts';

export function ActOpening({
  onDone,
  ...props
}: SceneProps & { readonly onDone: () => void }): VNode {
  const { view, table } = props;
  const { name, opening } = actOf(view.act, table);
  const boss = view.map.rows.flat().find(({ kind }) => kind === 'boss')?.hero ?? undefined;
  // The arcade itself tells a run's twists as it begins.
  const isTwist = ({ name }: { readonly name: string }): boolean =>
    table.twists.some((twist) => twist.name === name);
  const powers = view.act === 1 ? powersInForce(view).filter((power) => !isTwist(power)) : [];
  useDigits(['onward'], onDone);
  return (
    <Tableau
      {...props}
      class="chapter"
      title={`Act ${view.act}: ${name}`}
      figure={boss}
      footer={
        <Button main onPick={onDone}>
          Take the road
        </Button>
      }
    >
      <News {...props} tip={undefined} />
      <p class="tale">
        {opening} {boss && <b>{row(table.heroes, boss).name} waits at the end.</b>}
      </p>
      {powers.map((power) => (
        <p key={power.name}>
          <b class="tone-title">{power.name}.</b> <Rules text={power.text} />
        </p>
      ))}
    </Tableau>
  );
}

interface FallProps extends SceneProps {
  readonly beaten: Event & { kind: 'beaten' };
  readonly onDone: () => void;
}

export function BossFall({ beaten: { hero, name, text }, onDone, ...props }: FallProps): VNode {
  useDigits(['onward'], onDone);
  return (
    <Tableau
      {...props}
      class="chapter beaten"
      title={`${name} is beaten`}
      figure={hero}
      footer={
        <Button main onPick={onDone}>
          See the spoils
        </Button>
      }
    >
      <p class="tale" data-outcome>
        {text}
      </p>
    </Tableau>
  );
}

const BACKDROPS = { mercy: 'dawn', dread: 'ruin' };

interface EndingProps extends SceneProps {
  readonly onAgain: () => void;
  readonly onShare: () => void;
  readonly onOpening: (() => void) | undefined;
}

export function Ending({ onAgain, onShare, onOpening, ...props }: EndingProps): VNode {
  const { view, reply, choose } = props;
  const [title = '', story, figures] = endingLines(view);
  const [onward] = view.options;
  const path = view.ending?.status === 'won' ? view.ending.path : undefined;
  const killer = view.plan.field.fighters.find(
    ({ side, name }) => side === 'hero' && name === view.ending?.killer,
  );
  const praise = [...reply.lines.filter(({ topic }) => topic === 'earned'), ...noticesIn(reply)];
  useDigits(['again', ...view.options], (choice) =>
    typeof choice === 'string' ? onAgain() : choose(choice),
  );
  return (
    <Tableau
      {...props}
      class={path ? 'chapter won' : 'chapter lost'}
      title={title}
      backdrop={path && BACKDROPS[path]}
      figure={killer && (cardBehind(killer) ? undefined : killer.kind)}
      footer={
        <>
          <Button main onPick={onAgain}>
            Play again
          </Button>
          {onward && <Button onPick={() => choose(onward)}>{labelOf(onward, view)}</Button>}
          <Button onPick={onShare}>Share</Button>
          {onOpening && <Button onPick={onOpening}>Change villain</Button>}
        </>
      }
    >
      <p class="tone-title" data-outcome>
        {path ? 'You have won.' : 'You have fallen.'} {figures}
      </p>
      {praise.length > 0 && (
        <p class="tone-good">
          <b>{praise.map(({ text }) => text).join(' ')}</b>
        </p>
      )}
      <p class="tale">{story}</p>
      {onward && <p class="small-print">If you march on: {noteOf(onward, view)}</p>}
    </Tableau>
  );
}
