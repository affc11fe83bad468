import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { GAME_IDS, manifestOf, REAL_TIME_IDS } from '../../catalog.ts';
import { type Play, playsBehindScores } from '../../core/records/endings.ts';
import { type Score, scoreLedger } from '../../core/records/scores.ts';
import { scoresTrouble } from '../../core/records/scoring.ts';
import { type Table, tablesOf } from '../../core/records/tables.ts';
import { SCORES_SHOWN, scoredWords, scoreWords } from '../../kit/results.ts';
import { addressOf } from '../../ui/address.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { Card, dateWords, Seed } from './card.tsx';

type PlayBehind = (score: Score) => Play | undefined;

function ScoreLink({
  score,
  play,
}: {
  readonly score: Score;
  readonly play: Play | undefined;
}): VNode {
  if (!play) return <strong>{scoreWords(score)}</strong>;
  const until = play.until === undefined ? undefined : { until: String(play.until) };
  return (
    <a href={addressOf('replay', { game: score.game, run: play.run, ...until })}>
      {scoreWords(score)}
    </a>
  );
}

function Ranking({
  table: { game, title, scores },
  playBehind,
}: {
  readonly table: Table;
  readonly playBehind: PlayBehind;
}): VNode {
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
            <ScoreLink score={score} play={playBehind(score)} />{' '}
            {index === 0 && <b>Personal best</b>}
            <p class="small-print">
              {score.name.trim() && (
                <>
                  <bdi>{score.name}</bdi> ·{' '}
                </>
              )}
              {scoredWords(manifest, score)} · {dateWords(score.at)} · <Seed seed={score.seed} />
            </p>
          </li>
        ))}
      </ol>
    </Card>
  );
}

export function HighScores({ profile: { store }, request }: PageProps): VNode | null {
  const { value } = useLater(
    useCallback(
      () =>
        Promise.all([scoreLedger(store).read(), playsBehindScores(store, REAL_TIME_IDS)]).catch(
          scoresTrouble,
        ),
      [store],
    ),
  );
  if (!value) return null;
  if (typeof value === 'string') return <p class="lead">{value}</p>;
  const [scores, playBehind] = value;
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
          <Ranking key={`${table.game} ${table.title}`} table={table} playBehind={playBehind} />
        ))}
      </ul>
    </>
  );
}
