import type { VNode } from 'preact';
import type { Score } from '../core/records/scores.ts';
import { FULL_SPEED } from '../core/sim/run.ts';

interface Props {
  readonly caption: string;
  /** Best first. */
  readonly scores: readonly Score[];
  readonly depthLabel: string;
  readonly rows: number;
  /** A run to mark, which is listed even if it ranks below the rest. */
  readonly run?: string;
}

export function ScoreTable({ caption, scores, depthLabel, rows, run }: Props): VNode {
  const listed = scores
    .map((score, index) => ({ ...score, rank: index + 1 }))
    .filter((score) => score.rank <= rows || score.run === run);
  return (
    <table class="scores">
      <caption>{listed.length > 0 ? caption : `${caption}: none yet`}</caption>
      {listed.length > 0 && (
        <thead>
          <tr>
            <th scope="col">Rank</th>
            <th scope="col">Name</th>
            <th scope="col">{depthLabel}</th>
            <th scope="col">Score</th>
          </tr>
        </thead>
      )}
      <tbody>
        {listed.map((score) => (
          <tr key={score.run} aria-current={score.run === run}>
            <td>{score.rank}</td>
            <td>
              <bdi>{score.name.trim() || 'Nameless'}</bdi>
            </td>
            <td>{score.depth}</td>
            <td>
              {score.score}
              {score.speed < FULL_SPEED && <small> at {score.speed}% speed</small>}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
