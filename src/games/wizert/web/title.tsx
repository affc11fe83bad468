import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { lockOn } from '../../../core/records/locks.ts';
import { findLatest } from '../../../core/storage/find.ts';
import { at } from '../../../kit/lookup.ts';
import { addressOfDaily } from '../../../ui/address.ts';
import type { Bitmap } from '../../../ui/pixels/bitmap.ts';
import { remembered } from '../../../ui/pixels/canvas.ts';
import { Picture } from '../../../ui/pixels/picture.tsx';
import { TierSelect } from '../../../ui/tier-select.tsx';
import type { OpeningProps } from '../../../ui/turns/parts.ts';
import { useLater } from '../../../ui/use-later.ts';
import { useMore } from '../../../ui/use-more.ts';
import { useShut } from '../../../ui/use-shut.ts';
import { KITS } from '../content/deep/kits.ts';
import { TIERS } from '../content/deep/tiers.ts';
import { locks } from '../deep-locks.ts';
import { game } from '../index.ts';
import { tierWords } from '../text/deep/tiers.ts';
import { deepTitlePicture } from './art/deep/endings.ts';
import { foePicture } from './art/foes.ts';
import { PALETTE } from './art/palette.ts';
import { roomPicture } from './art/rooms.ts';
import { Choices, type Option } from './choices.tsx';
import { pictures } from './pictures.ts';
import './title.css';

const POSTERS = {
  classic: pictures.title,
  rabid: remembered(
    (): Bitmap => roomPicture('throne').stamp(foePicture('queen', 'strike'), 52, 20),
  ),
  deep: remembered(deepTitlePicture),
};

function poster(mode: keyof typeof POSTERS): VNode {
  return <Picture bitmap={POSTERS[mode]()} palette={PALETTE} />;
}

export function Title({ profile, onBegin, onBack }: OpeningProps): VNode | null {
  const shut = useShut(profile, locks);
  const { value: hasRun, failure } = useLater(
    useCallback(async () => Boolean((await findLatest(profile, game)).slot), [profile]),
  );
  const [tier, setTier] = useState(0);
  const [kit, setKit] = useState(at(KITS, 0));
  const page = useMore<HTMLDivElement>();
  if (onBack && hasRun === undefined && !failure) return null;
  const lock = shut && lockOn(shut, { tier, kit: kit.id });
  const rules = TIERS.slice(1, tier + 1).map(tierWords);
  const options: Option[] = [
    ...(onBack
      ? [{ key: '0', label: hasRun ? 'Continue' : 'Back', kind: 'wide', onPick: onBack }]
      : []),
    {
      key: '1',
      label: 'Enter the dungeon',
      detail: 'Classic: five gentle minutes. New here? Start with this.',
      icon: poster('classic'),
      kind: 'mode',
      onPick: () => onBegin({ mode: 'classic' }),
    },
    {
      key: '2',
      label: 'Rabid Hunt',
      detail: 'Three floors, and every choice counts.',
      icon: poster('rabid'),
      kind: 'mode',
      onPick: () => onBegin({ mode: 'rabid' }),
    },
    {
      key: '3',
      label: tier > 0 ? `The Deep, tier ${tier}` : 'The Deep',
      detail: lock ? `Locked. ${lock.how}` : 'The whole adventure: eight floors, by ear.',
      icon: poster('deep'),
      kind: 'mode',
      shut: Boolean(lock),
      onPick: () => !lock && onBegin({ mode: 'deep', tier, kit: kit.id }),
    },
    {
      key: '4',
      label: "Today's dungeon",
      onPick: () => location.assign(addressOfDaily('wizert', {})),
    },
    {
      key: '5',
      label: "Today's Deep",
      onPick: () => location.assign(addressOfDaily('wizert', { mode: 'deep' })),
    },
  ];
  return (
    <div class="opening" ref={page}>
      <div>
        <p class="title">The door has slammed behind you.</p>
        <p>You are the Wizert, a mighty sorcerer with no sense of direction.</p>
      </div>
      <Choices options={options} stage="title" />
      <div class="outfit">
        <p class="tiers">
          <label for="tier">Tier of the Deep</label>
          <TierSelect id="tier" tiers={TIERS} tier={tier} shut={shut ?? []} onPick={setTier} />
          <span role="note">{rules.join(' ')}</span>
        </p>
        <p class="tiers">
          <label for="kit">Kit for the Deep</label>
          <select
            id="kit"
            value={kit.id}
            onChange={({ currentTarget }) => setKit(at(KITS, currentTarget.selectedIndex))}
          >
            {KITS.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
                {lockOn(shut ?? [], { kit: id }) && ' (locked)'}
              </option>
            ))}
          </select>
          <span role="note">{kit.pitch}</span>
        </p>
      </div>
    </div>
  );
}
