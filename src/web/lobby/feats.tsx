import type { VNode } from 'preact';
import { useCallback, useState } from 'preact/hooks';
import { GAMES, type Manifest } from '../../catalog.ts';
import { fieldsOf } from '../../core/records/challenge.ts';
import { lockOn } from '../../core/records/locks.ts';
import type { Logbook } from '../../core/records/logbook.ts';
import { LOOKS } from '../../core/sim/review.ts';
import { at } from '../../kit/lookup.ts';
import { capitalised, listed } from '../../kit/prose.ts';
import { earnedIn, featsOf, type ListedFeat } from '../../progress/feats.ts';
import { shutIn } from '../../progress/locks.ts';
import { addressOf, readdress } from '../../ui/address.ts';
import { Cup } from '../../ui/cabinet/cup.tsx';
import { PALETTE } from '../../ui/cabinet/palette.ts';
import { Picture } from '../../ui/pixels/picture.tsx';
import { prefer, preferences } from '../../ui/preferences.ts';
import type { PageProps } from '../../ui/screen.ts';
import { useLater } from '../../ui/use-later.ts';
import { cabinetOf } from '../scenery.ts';
import { lookOf, looksOpen, plaqueOf } from '../standings.ts';
import { useLogbook } from '../use-logbook.ts';
import { Backlog, Unloaded } from './picker.tsx';

interface Of {
  readonly manifest: Manifest;
  readonly logbook: Logbook;
}

function FeatCard({
  feat,
  logbook,
  isShut,
}: {
  readonly feat: ListedFeat;
  readonly logbook: Logbook;
  readonly isShut: boolean;
}): VNode {
  const { name, text, rank, unlocks } = feat;
  const earned = earnedIn(logbook, feat);
  return (
    <li class={earned ? 'panel feat earned' : 'panel feat'}>
      <Cup rank={rank} label={capitalised(rank)} />
      <div>
        <h3>{name}</h3>
        <p>{text}</p>
        {unlocks.length > 0 && (
          <p class="report">
            {earned ? 'Unlocked' : 'Unlocks'} {listed(unlocks)}.
          </p>
        )}
        {earned && (
          <p class="small-print">
            Earned on {new Date(earned.at).toLocaleDateString(undefined, { dateStyle: 'medium' })}
          </p>
        )}
      </div>
      {!earned && !isShut && (
        <a
          class="button"
          href={addressOf(feat.game, { ...fieldsOf(feat.tryIn), new: '' })}
          aria-label={`Try ${name}`}
        >
          Try
        </a>
      )}
    </li>
  );
}

function Looks({ manifest: { id }, logbook }: Of): VNode {
  const open = looksOpen(id, logbook, preferences.value.unlockAll);
  const worn = lookOf(id, logbook, preferences.value);
  return (
    <fieldset class="tabs looks">
      <legend>Cabinet:</legend>
      {[undefined, ...LOOKS].map((look) => {
        const isShut = look !== undefined && !open.includes(look);
        return (
          <button
            key={look}
            type="button"
            class="button"
            disabled={isShut}
            aria-pressed={look === worn}
            onClick={() => prefer(({ looks }) => ({ looks: { ...looks, [id]: look ?? 'plain' } }))}
          >
            {capitalised(look ?? 'plain')}
            {isShut && ' (locked)'}
          </button>
        );
      })}
    </fieldset>
  );
}

function FeatList({ manifest, logbook, profile }: Of & Pick<PageProps, 'profile'>): VNode | null {
  const { value, failure } = useLater(
    useCallback(
      async () => ({ feats: await featsOf(manifest), shut: await shutIn(profile.store, manifest) }),
      [manifest, profile, logbook],
    ),
  );
  if (!value) return failure ? <Unloaded /> : null;
  const { feats, shut } = value;
  const earned = feats.filter((feat) => earnedIn(logbook, feat));
  return (
    <>
      <div class="heading-row">
        <h2>
          {manifest.title}{' '}
          <small>
            {earned.length} of {feats.length}
          </small>
        </h2>
        <Looks manifest={manifest} logbook={logbook} />
      </div>
      <ul class="panels two">
        {feats.map((feat) => (
          <FeatCard
            key={feat.id}
            feat={feat}
            logbook={logbook}
            isShut={lockOn(shut, feat.tryIn) !== undefined}
          />
        ))}
      </ul>
      <p class="small-print">
        A feat is earned within one game, and is told when that ends. Practice earns none.
      </p>
    </>
  );
}

export function Feats({ profile, request }: PageProps): VNode | null {
  const logbook = useLogbook(profile, 'all');
  const [chosen, choose] = useState(
    GAMES.find(({ id }) => id === request.asked.game) ?? at(GAMES, 0),
  );
  if (!logbook) return null;
  return (
    <>
      <fieldset class="tabs row-of-cabinets">
        <legend class="unseen">Game</legend>
        {GAMES.map((manifest) => {
          const { id, title } = manifest;
          const { trophies, finest = 'bronze' } = plaqueOf(id, [], logbook);
          const pick = (): void => {
            choose(manifest);
            readdress(addressOf('feats', { game: id }));
          };
          return (
            <button
              key={id}
              type="button"
              class="button"
              aria-label={`${title}: ${trophies} earned`}
              aria-pressed={manifest === chosen}
              onClick={pick}
            >
              <Picture
                bitmap={cabinetOf(id, lookOf(id, logbook, preferences.value))}
                palette={PALETTE}
              />
              <span>
                <span class="title">{title}</span>
                <span class="count">
                  <Cup rank={finest} /> {trophies}
                </span>
              </span>
            </button>
          );
        })}
      </fieldset>
      <Backlog />
      <FeatList key={chosen.id} manifest={chosen} logbook={logbook} profile={profile} />
    </>
  );
}
