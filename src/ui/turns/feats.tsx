import type { VNode } from 'preact';
import type { Earnings } from '../../core/records/logging.ts';
import { RANKS } from '../../core/sim/review.ts';
import { counted } from '../../kit/prose.ts';
import { addressOf } from '../address.ts';
import { Cup } from '../cabinet/cup.tsx';
import { Dialog } from '../dialog.tsx';
import { Tidings } from '../tidings.tsx';

type Props = Pick<Earnings, 'feats'>;

/** It stands in the bar, where it hides nothing of the ending. */
export function FeatsButton({ feats, onPick }: Props & { readonly onPick: () => void }): VNode {
  const finest = RANKS.findLast((rank) => feats.some((feat) => feat.rank === rank)) ?? 'bronze';
  return (
    <button type="button" class="won-feats" onClick={onPick}>
      <Cup rank={finest} />
      {counted(feats.length, 'feat')}!
    </button>
  );
}

export function FeatsEarned({
  gameId,
  feats,
  onClose,
}: Props & { readonly gameId: string; readonly onClose: () => void }): VNode {
  return (
    <Dialog title="Feats earned" closer="Back" onClose={onClose}>
      <Tidings of={feats} />
      <a class="button" href={addressOf('feats', { game: gameId })}>
        All the feats
      </a>
    </Dialog>
  );
}
