import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { findLatest } from '../../../../core/storage/find.ts';
import { addressOfDaily } from '../../../../ui/address.ts';
import { Button } from '../../../../ui/button.tsx';
import type { OpeningProps } from '../../../../ui/turns/parts.ts';
import { useFocusWithin } from '../../../../ui/use-focus.ts';
import { useLater } from '../../../../ui/use-later.ts';
import { useMore } from '../../../../ui/use-more.ts';
import { game } from '../../index.ts';
import { Backdrop, Figure } from '../campaign/pictures.tsx';
import { useDigits } from '../campaign/use-digits.ts';
import { Muster } from './muster.tsx';
import './opening.css';

interface Mode {
  readonly name: string;
  readonly line: string;
  readonly badge?: string;
  readonly backdrop: string;
  readonly figures: readonly string[];
  readonly onPick: () => void;
}

export function Modes({ profile, onBegin, onBack, onResume }: OpeningProps): VNode | null {
  const [isMustering, setMustering] = useState(false);
  const { value: kept, failure } = useLater(
    useCallback(async () => {
      const latest = async (mode: string): Promise<string | undefined> =>
        (await findLatest(profile, game, mode)).slot?.name;
      return { march: await latest('campaign'), career: await latest('career') };
    }, [profile]),
  );
  const { march, career } = kept ?? {};
  const isKnown = kept !== undefined || failure !== undefined;
  const page = useMore(useFocusWithin<HTMLDivElement>(`${isKnown} ${isMustering}`, true));
  const resume = onBack ?? (march ? () => onResume(march) : undefined);
  const modes: Mode[] = [
    {
      name: 'The campaign',
      line: 'March through three acts with a grimoire of cards. The heroes you spare fight for you.',
      badge: march ? 'Your march is waiting' : career ? undefined : 'Start here',
      backdrop: 'palace',
      figures: ['bear', 'villain', 'lamplighter'],
      onPick: () => setMustering(true),
    },
    {
      name: 'The endless career',
      line: 'Raid, shop and grow stronger, with one villain for as long as you like.',
      badge: career && 'Your villain is waiting',
      backdrop: 'lair',
      figures: ['skeleton', 'villain', 'drake'],
      onPick: () => (career ? onResume(career) : onBegin({ mode: 'career' })),
    },
    {
      name: "Today's raid",
      line: 'One raid with a fixed kit, the same for everyone.',
      backdrop: 'castle',
      figures: ['wolf', 'villain', 'champion'],
      onPick: () => location.assign(addressOfDaily(game.id, { mode: 'daily' })),
    },
  ];
  useDigits(isKnown && !isMustering ? modes : [], ({ onPick }) => onPick());
  if (!isKnown) return null;
  return (
    <div class="foyer" ref={page}>
      {isMustering ? (
        <Muster
          profile={profile}
          onBegin={onBegin}
          onContinue={march ? () => onResume(march) : undefined}
          onBack={() => setMustering(false)}
        />
      ) : (
        <>
          {resume && (
            <Button main onPick={resume}>
              Continue
            </Button>
          )}
          <div class="modes">
            {modes.map(({ name, line, badge, backdrop, figures, onPick }) => (
              <button type="button" key={name} class="poster" onClick={onPick}>
                <span class="view">
                  <Backdrop id={backdrop} />
                  {figures.map((id) => (
                    <Figure key={id} id={id} />
                  ))}
                </span>
                <b>{name}</b> <span>{line}</span> {badge && <em>{badge}</em>}
              </button>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
