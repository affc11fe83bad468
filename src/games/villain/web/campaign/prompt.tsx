import type { VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { deedsWords } from '../../text/campaign/deeds.ts';
import { tableOf } from '../../text/campaign/describe.ts';
import { fatesWords, isLethal, previewWords, threatWords } from '../../text/campaign/forecasts.ts';
import { shutWords } from '../../text/campaign/labels.ts';
import { tell } from '../../text/campaign/tell.ts';
import { type Aim, type Held, optionsFor } from './aiming.ts';
import { noticesIn } from './news.tsx';
import type { SceneProps } from './props.ts';

function giftWords(uid: number | undefined, view: View): string {
  const table = tableOf(view);
  const summon = view.party.find((each) => each.uid === uid);
  const gift = summon && cardOf(table, summon.kind).beast?.sacrifice;
  return gift ? `${summon.name}'s last gift: ${deedsWords(gift, table)}. ` : '';
}

/** What is said while something is held. */
export function holdingWords(
  held: Held,
  aims: readonly Aim[],
  aim: Aim | undefined,
  view: View,
  /** One press on a summon has been made, and the next will sacrifice it. */
  isArmed = aims.length === 1,
): string {
  const [first] = optionsFor(held, view);
  if (!first) return 'You have no summon to sacrifice.';
  if (aims.length === 0 && first.shut) return `${first.name} ${shutWords(first.shut)}.`;
  if (!aim)
    return held === 'sacrifice'
      ? 'Choose a summon, to see its last gift. Its card comes back to you.'
      : `${first.name}: choose a target.`;
  const { input } = aim.option;
  const { isFinal, later } = aim.preview;
  const warning = isFinal ? ' No taking back.' : '';
  if (held === 'sacrifice')
    return `${isArmed ? 'Press again. ' : ''}${giftWords(input.target, view)}If the turn then ends: ${fatesWords(later)}.${warning}`;
  return `${capitalised(`${aims.length === 1 ? 'press again: ' : ''}${previewWords(input, view)}`)}${warning}`;
}

interface Props extends Pick<SceneProps, 'view' | 'reply' | 'tip'> {
  readonly holding: string | undefined;
}

const WORTH_SAYING = ['told', 'phase', 'fury', 'yielded', 'reprieved'];

/** One thing at a time, the most pressing first. */
export function Prompt({ view, reply, tip, holding }: Props): VNode {
  const news = [
    ...reply.frame.events.filter(({ kind }) => WORTH_SAYING.includes(kind)).flatMap(tell),
    ...noticesIn(reply),
  ].map(({ text }) => text);
  const said = [...new Set(news)].join(' ');
  const [kind, text] = holding
    ? ['holding', holding]
    : isLethal(view)
      ? ['danger', `${threatWords(view)} ${said}`]
      : said
        ? ['notice', said]
        : tip
          ? ['tip', tip]
          : ['', threatWords(view)];
  return (
    <p class={`prompt ${kind}`} data-outcome>
      {text}
    </p>
  );
}
