import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { GAMES } from '../../catalog.ts';
import { runsToSweep } from '../../core/records/deleting.ts';
import type { Header } from '../../core/storage/headers.ts';
import { counted } from '../../kit/prose.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';

const AGES = [
  [365, 'Over a year ago'],
  [30, 'Over a month ago'],
  [7, 'Over a week ago'],
  [0, 'At any time'],
] as const;

interface Props {
  readonly runs: readonly Header[];
  readonly now: number;
  readonly onDelete: (runs: readonly Header[]) => void;
  readonly onClose: () => void;
}

/** Deletes runs by game and by age. */
export function SweepDialog({ runs, now, onDelete, onClose }: Props): VNode {
  const [gameId, setGameId] = useState('');
  const [olderThanDays, setDays] = useState(30);
  const [unfinishedToo, setUnfinishedToo] = useState(false);
  const ofGame = runs.filter(({ game }) => gameId === '' || game === gameId);
  const doomed = runsToSweep(ofGame, { olderThanDays, unfinishedToo }, now);
  const what = counted(doomed.length, 'game');
  return (
    <Dialog title="Delete many games" class="settings" onClose={onClose}>
      <label class="setting">
        <span>Game</span>
        <select value={gameId} onChange={(event) => setGameId(event.currentTarget.value)}>
          <option value="">Every game</option>
          {GAMES.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <label class="setting">
        <span>Last played</span>
        <select
          value={olderThanDays}
          onChange={(event) => setDays(Number(event.currentTarget.value))}
        >
          {AGES.map(([days, words]) => (
            <option key={days} value={days}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <label class="setting">
        <span>Unfinished games too</span>
        <input
          type="checkbox"
          checked={unfinishedToo}
          onChange={(event) => setUnfinishedToo(event.currentTarget.checked)}
        />
      </label>
      <p aria-live="polite">
        {doomed.length > 0
          ? `That is ${what}. A deleted game and its replay cannot be brought back. High scores stay.`
          : 'No game fits that.'}
      </p>
      <div class="actions">
        <Button main first onPick={onClose}>
          Keep them
        </Button>
        {doomed.length > 0 && <Button onPick={() => onDelete(doomed)}>Delete {what}</Button>}
      </div>
    </Dialog>
  );
}
