import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import { type Mode, titleOf } from '../../catalog.ts';
import { counted } from '../../kit/prose.ts';
import { allStatistics, figuresOf, type Statistics } from '../../progress/statistics.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { stepName } from '../standings.ts';
import { useLogbook } from '../use-logbook.ts';
import { Card } from './card.tsx';
import { Backlog, Unloaded } from './picker.tsx';

interface Props {
  readonly mode: Mode;
  readonly statistics: Statistics;
}

/** Steps above the hardest that has been tried are left out, so that it fits a phone for longer. */
function Ladder({ mode, statistics: { ladder } }: Props): VNode | null {
  const tried = Math.max(
    -1,
    ...ladder.map(({ steps }) => steps.findLastIndex(({ runs }) => runs > 0)),
  );
  const steps = mode.manifest.ladder?.steps.slice(0, tried + 1) ?? [];
  if (steps.length === 0) return null;
  return (
    <table class="ladder">
      <caption>Wins / runs</caption>
      <thead>
        <tr>
          <td />
          {ladder.map(({ name }) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {steps.map((step, index) => (
          <tr key={step}>
            <th scope="row">{stepName(step)}</th>
            {ladder.map(({ name, steps: tallies }) => {
              const { wins = 0, runs = 0 } = tallies[index] ?? {};
              return (
                <td key={name} class={wins > 0 ? 'won' : undefined}>
                  {runs > 0 ? `${wins}/${runs}` : '–'}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Killers({ killers }: Statistics): VNode | null {
  const most = killers[0]?.deaths;
  if (!most) return null;
  return (
    <div>
      <h3>Causes of death</h3>
      <ol class="bars">
        {killers.map(({ name, deaths }) => (
          <li key={name} style={{ '--share': deaths / most }}>
            <bdi>{name}</bdi> <b>{deaths}</b>
          </li>
        ))}
      </ol>
    </div>
  );
}

function Latest({ latest }: Statistics): VNode | null {
  const most = Math.max(...latest.map(({ score }) => score));
  if (latest.length < 2 || most === 0) return null;
  const words = latest.map(({ score, won }) => `${score}${won ? ' won' : ''}`).join(', ');
  return (
    <div>
      <h3>
        The last {counted(latest.length, 'score')}{' '}
        <small>
          up to {most}
          {latest.some(({ won }) => won) && ', wins filled in'}
        </small>
      </h3>
      <div class="columns" role="img" aria-label={words}>
        {latest.map(({ score, won }, index) => (
          <span key={index} class={won ? 'won' : undefined} style={{ '--share': score / most }} />
        ))}
      </div>
    </div>
  );
}

function ModeCard({ mode, statistics }: Props): VNode {
  return (
    <Card manifest={mode.manifest}>
      <h2>{titleOf(mode)}</h2>
      <dl class="figures">
        {figuresOf(mode, statistics).map(([what, value]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="charts">
        <Ladder mode={mode} statistics={statistics} />
        <Killers {...statistics} />
        <Latest {...statistics} />
      </div>
    </Card>
  );
}

export function StatisticsPage({ profile }: PageProps): VNode | null {
  const logbook = useLogbook(profile, 'all');
  const { value, failure } = useLater(
    useCallback(async () => logbook && allStatistics(profile.store, logbook), [profile, logbook]),
  );
  if (!value) return failure ? <Unloaded /> : null;
  return (
    <>
      {value.length === 0 && (
        <p class="lead">
          Nothing to count yet. Finish a game, and its wins, bests and deaths will be here.
        </p>
      )}
      <Backlog />
      <ul class="panels statistics">
        {value.map((each) => (
          <ModeCard key={titleOf(each.mode)} {...each} />
        ))}
      </ul>
    </>
  );
}
