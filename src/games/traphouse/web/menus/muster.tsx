import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { lockOn } from '../../../../core/records/locks.ts';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import type { Profile } from '../../../../core/storage/store.ts';
import { at, keysOf } from '../../../../kit/lookup.ts';
import { addressOfDaily } from '../../../../ui/address.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { TierSelect } from '../../../../ui/tier-select.tsx';
import { useMore } from '../../../../ui/use-more.ts';
import { useShut } from '../../../../ui/use-shut.ts';
import { locks } from '../../campaign-locks.ts';
import { CHARACTERS } from '../../content/campaign/hunters.ts';
import { TIERS } from '../../content/campaign/tiers.ts';
import { RECORDS } from '../../content/records.ts';
import { characterLines, STORY } from '../../text/campaign/describe.ts';
import { tierWords } from '../../text/campaign/tiers.ts';
import { badgeOf } from '../../text/party.ts';
import { Icon } from '../hud/icon.tsx';
import { pictures } from '../pictures.ts';

interface Props {
  readonly profile: Profile;
  readonly players: number;
  readonly onBegin: (asked: AskedOptions) => void;
  readonly onClose: () => void;
}

/** The choice of hunters, a tier and Assist. Friends are guests, so no hunter is locked to them. */
export function Muster({ profile, players, onBegin, onClose }: Props): VNode {
  const shut = useShut(profile, locks) ?? locks.all;
  const [cast, setCast] = useState(keysOf(CHARACTERS).slice(0, players));
  const [seat, setSeat] = useState(0);
  const [character, ...friends] = cast;
  const shown = at(cast, seat);
  const [tier, setTier] = useState(0);
  const [assist, setAssist] = useState(false);
  const lock = lockOn(shut, { character, tier });
  const pickers = useMore<HTMLDivElement>();
  return (
    <Dialog title="The campaign" class="wide range" onClose={onClose}>
      <div class="pickers muster" ref={pickers}>
        {players > 1 && (
          <fieldset class="picker hunters whose" aria-label="Whose hunter">
            {cast.map((id, each) => (
              <button
                type="button"
                key={each}
                aria-pressed={each === seat}
                onClick={() => setSeat(each)}
              >
                <Icon of={pictures.badge(each, 'large')} />
                <span>
                  {badgeOf(each)} <small>{CHARACTERS[id].name}</small>
                </span>
              </button>
            ))}
          </fieldset>
        )}
        <fieldset
          class="picker hunters"
          aria-label={players > 1 ? `${badgeOf(seat)}'s hunter` : 'Your hunter'}
        >
          {keysOf(CHARACTERS).map((id) => (
            <button
              type="button"
              key={id}
              aria-pressed={id === shown}
              onClick={() => setCast(cast.with(seat, id))}
            >
              <Icon of={at(pictures.player(id).idle, 0)} />
              <span>
                {CHARACTERS[id].name}{' '}
                {seat === 0 && lockOn(shut, { character: id }) && <small>Locked</small>}
              </span>
            </button>
          ))}
        </fieldset>
        <p aria-live="polite">
          <b>{CHARACTERS[shown].blurb}</b> <small>{characterLines(shown, RECORDS).join(' ')}</small>
        </p>
        {players > 1 && shut.some(({ setting }) => setting === 'character') && (
          <small>Friends are guests, so only {badgeOf(0)} has hunters to unlock.</small>
        )}
        <label class="setting">
          <span>
            Assist <small>Half damage, weaker bosses, and retries</small>
          </span>
          <input type="checkbox" checked={assist} onChange={() => setAssist(!assist)} />
        </label>
        <label class="setting" for="tier">
          <span>
            Tier{' '}
            <small>
              {tierWords(at(TIERS, tier))}
              {tier > 1 && ' And all the tiers below.'}
            </small>
          </span>
          <TierSelect id="tier" tiers={TIERS} tier={tier} shut={shut} onPick={setTier} />
        </label>
        <p>{STORY.opening}</p>
      </div>
      {lock && (
        <p data-outcome>
          {lock.name} is locked. {lock.how}
        </p>
      )}
      <div class="actions">
        {!lock && (
          <Button
            main
            first
            onPick={() => onBegin({ mode: 'campaign', character, tier, assist, players, friends })}
          >
            Enter the house
          </Button>
        )}
        {players === 1 && (
          <a class="button" href={addressOfDaily(locks.game, { mode: locks.mode })}>
            Today's descent
          </a>
        )}
        <Button onPick={onClose}>Back</Button>
      </div>
    </Dialog>
  );
}
