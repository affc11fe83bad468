import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { GAME_IDS, manifestOf } from '../../catalog.ts';
import { scoreLedger, type Table, tablesOf } from '../../core/records/scores.ts';
import { scoresTrouble } from '../../core/records/scoring.ts';
import { endingWords, SCORES_SHOWN, scoreWords } from '../../kit/results.ts';
import { addressOf } from '../../ui/address.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { Card, dateWords, Seed } from './card.tsx';

function Ranking({ table: { game, title, scores } }: { readonly table: Table }): VNode {
  const manifest = manifestOf(game);
  return (
    <Card manifest={manifest}>
      <h2>
        {manifest.title}{' '}
        <small>
          <bdi>{title}</bdi>
        </small>
      </h2>
      <ol class="ranking">
        {scores.slice(0, SCORES_SHOWN).map((score, index) => (
          <li key={score.run}>
            <a href={addressOf('replay', { game, run: score.run })}>{scoreWords(score)}</a>{' '}
            {index === 0 && <b>Personal best</b>}
            <p class="small-print">
              {score.name.trim() && (
                <>
                  <bdi>{score.name}</bdi> ·{' '}
                </>
              )}
              {endingWords(manifest, score, true)} · {dateWords(score.at)} ·{' '}
              <Seed seed={score.seed} />
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function HighScores({ profile, request }: PageProps): VNode | null {
  const { value: scores } = useLater(
    useCallback(() => scoreLedger(profile.store).read().catch(scoresTrouble), [profile]),
  );
  if (!scores) return null;
  if (typeof scores === 'string') return <p class="lead">{scores}</p>;
  // The game that the player came from goes first.
  const order = GAME_IDS.toSorted(
    (a, b) => Number(b === request.asked.game) - Number(a === request.asked.game),
  );
  const tables = tablesOf(scores, order);
  return (
    <>
      <p class="lead">
        {tables.length > 0
          ? 'Press a score to watch its replay.'
          : 'No scores yet. Finish a game to set one.'}
      </p>
      <ul class="panels two">
        {tables.map((table) => (
          <Ranking key={`${table.game} ${table.title}`} table={table} />
        ))}
      </ul>
    </>
  );
}
