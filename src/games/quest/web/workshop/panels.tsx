import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Profile } from '../../../../core/storage/store.ts';
import { counted } from '../../../../kit/prose.ts';
import type { Finding } from '../../authoring/source.ts';
import { VERDICTS } from '../../authoring/verdicts.ts';
import { readingOf } from '../../rules/world/read.ts';
import { OwnPictures } from '../art.tsx';
import { Diagram } from './diagram.tsx';
import { Pictures } from './pictures.tsx';
import { Plan } from './plan.tsx';
import { Trial } from './trial.tsx';
import type { Check } from './use-check.ts';

const TABS = ['Map', 'Events', 'Play', 'Pictures'] as const;

interface Props {
  readonly profile: Profile;
  readonly check: Check;
  readonly onFinding: (finding: Finding) => void;
}

export function Panels({
  profile,
  check: { sketch, playable, findings, report },
  onFinding,
}: Props): VNode {
  const [tab, setTab] = useState<(typeof TABS)[number]>('Map');
  const [trial, setTrial] = useState<{
    readonly number: number;
    readonly world: object;
    readonly script: readonly string[];
    readonly isAfresh: boolean;
  }>();
  const play = (script: readonly string[]): void => {
    const isAfresh = trial?.world === playable;
    if (playable) setTrial({ number: (trial?.number ?? 0) + 1, world: playable, script, isAfresh });
    setTab('Play');
  };
  const world = sketch && readingOf(sketch).world;
  const steps = report?.walkthrough ?? [];
  return (
    <div class="panels">
      <section class={`verdict ${report?.verdict ?? ''}`} aria-label="The verdict">
        <p aria-live="polite">
          {report ? (
            <>
              <b>{report.verdict}</b>: {VERDICTS[report.verdict]}
            </>
          ) : (
            'Checking…'
          )}
        </p>
        {steps.length > 0 && (
          <button type="button" class="button" onClick={() => play(steps)}>
            {report?.verdict === 'dead-end' ? 'Replay the dead end' : 'Show how to win'} (
            {counted(steps.length, 'command')})
          </button>
        )}
        <ul>
          {findings.map((finding, index) => (
            <li key={index}>
              <button type="button" onClick={() => onFinding(finding)}>
                <b>Line {finding.line}:</b> {finding.message}
              </button>
            </li>
          ))}
        </ul>
      </section>
      <div class="tabs">
        {TABS.map((name) => (
          <button
            type="button"
            class="button"
            key={name}
            aria-pressed={name === tab}
            onClick={() => (name === 'Play' && !trial ? play([]) : setTab(name))}
          >
            {name}
          </button>
        ))}
        {tab === 'Play' && playable && (
          <button type="button" class="button restart" onClick={() => play([])}>
            {trial?.world === playable ? 'Restart' : 'Play the new text'}
          </button>
        )}
      </div>
      <div class="trial" hidden={tab !== 'Play'}>
        {trial ? (
          <Trial key={trial.number} profile={profile} {...trial} />
        ) : (
          <p>Mend the mistakes, and then you can play.</p>
        )}
      </div>
      {tab !== 'Play' && world && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus.
        <section class="sheet" tabIndex={0} aria-label={tab}>
          <OwnPictures.Provider value={world.pictures}>
            {tab === 'Map' && <Plan world={world} />}
            {tab === 'Events' && <Diagram world={world} />}
            {tab === 'Pictures' && <Pictures own={[...world.pictures.keys()]} />}
          </OwnPictures.Provider>
        </section>
      )}
    </div>
  );
}
