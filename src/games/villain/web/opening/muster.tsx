import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lockOn } from '../../../../core/records/locks.ts';
import { keysOf } from '../../../../kit/lookup.ts';
import { addressOfDaily } from '../../../../ui/address.ts';
import { Button } from '../../../../ui/button.tsx';
import { TierSelect } from '../../../../ui/tier-select.tsx';
import type { OpeningProps } from '../../../../ui/turns/parts.ts';
import { useKeys } from '../../../../ui/use-keys.ts';
import { useLater } from '../../../../ui/use-later.ts';
import { useShut } from '../../../../ui/use-shut.ts';
import { locks } from '../../campaign-locks.ts';
import { type CharacterId, ROSTER } from '../../content/campaign/roster.ts';
import { TIERS } from '../../content/campaign/tiers.ts';
import { Backdrop, Figure } from '../campaign/pictures.tsx';

const HOMES = { keeper: 'forest', chandler: 'town', leech: 'academy', mummer: 'castle' };

const fetchRules = (): Promise<typeof import('./rules.ts')> => import('./rules.ts');

interface Props extends Pick<OpeningProps, 'profile' | 'onBegin'> {
  /** Goes on with the march that is under way, if one is. */
  readonly onContinue: (() => void) | undefined;
  readonly onBack: () => void;
}

/** The choice of a villain and a tier. */
export function Muster({ profile, onBegin, onContinue, onBack }: Props): VNode {
  const shut = useShut(profile, locks) ?? locks.all;
  const rules = useLater(fetchRules).value;
  const [character, setCharacter] = useState<CharacterId>('keeper');
  const [tier, setTier] = useState(0);
  const lock = lockOn(shut, { character, tier });
  const nextLock = shut.find(({ setting }) => setting === 'tier');
  useKeys(({ key }) => {
    if (key === 'Escape') onBack();
    return key === 'Escape';
  });
  return (
    <>
      {onContinue && (
        <Button main onPick={onContinue}>
          Continue your march
        </Button>
      )}
      <fieldset class="villains" aria-label="Your villain">
        {keysOf(ROSTER).map((id) => {
          const { name, figure } = ROSTER[id];
          const own = lockOn(shut, { character: id });
          return (
            <button
              type="button"
              key={id}
              class={own ? 'poster locked' : 'poster'}
              aria-pressed={id === character}
              onClick={() => setCharacter(id)}
            >
              <span class="view">
                <Backdrop id={HOMES[id]} />
                <Figure id={figure} />
              </span>
              <b>{name}</b> {own && <em>Locked</em>}
            </button>
          );
        })}
      </fieldset>
      <div class="terms" aria-live="polite">
        <p>
          {ROSTER[character].blurb} <b>{rules?.knackWords(character)}</b>
        </p>
        <label for="tier">
          Tier
          <TierSelect id="tier" tiers={TIERS} tier={tier} shut={shut} onPick={setTier} />
        </label>
        <p>
          {rules?.tierWords(tier)} {nextLock?.value === tier + 1 && 'A win opens the next tier.'}
        </p>
      </div>
      <div class="actions">
        {lock ? (
          <p class="barred">
            {lock.name} is locked. {lock.how}
          </p>
        ) : (
          <Button
            main={!onContinue}
            onPick={() => onBegin({ mode: 'campaign', character, tier: String(tier) })}
          >
            {onContinue ? 'Begin another' : 'Begin the march'}
          </Button>
        )}
        <a class="button" href={addressOfDaily(locks.game, { mode: locks.mode })}>
          Today's march
        </a>
        <Button onPick={onBack}>Back</Button>
      </div>
    </>
  );
}
