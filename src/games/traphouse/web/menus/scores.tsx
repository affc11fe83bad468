import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf, Unreadable } from '../../../../core/problems.ts';
import { ranked, type Score, scoreLedger } from '../../../../core/scores.ts';
import type { Store } from '../../../../core/store.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { ScoreTable } from '../../../../ui/score-table.tsx';
import { game } from '../../index.ts';
import { Choice } from './choice.tsx';

export const TABLES = { run: 'High scores', easy: 'High scores on Easy' } as const;

export function scoresTrouble(error: unknown): string {
  const cause = error instanceof Unreadable ? `their record ${error.message}` : messageOf(error);
  return `High scores cannot be kept just now (${cause}).`;
}

export function HighScores({
  store,
  onClose,
}: {
  readonly store: Store;
  readonly onClose: () => void;
}): VNode {
  const [scores, setScores] = useState<readonly Score[] | string>([]);
  useEffect(() => void scoreLedger(store).read().catch(scoresTrouble).then(setScores), [store]);
  return (
    <Dialog title="Hall of fame" onClose={onClose}>
      {typeof scores === 'string' ? (
        <p>{scores}</p>
      ) : (
        Object.entries(TABLES).map(([mode, caption]) => (
          <ScoreTable
            key={mode}
            caption={caption}
            scores={ranked(scores, game.id, mode)}
            depthLabel="Floor"
            rows={10}
          />
        ))
      )}
      <div class="actions">
        <Choice main onPick={onClose}>
          Done
        </Choice>
      </div>
    </Dialog>
  );
}
