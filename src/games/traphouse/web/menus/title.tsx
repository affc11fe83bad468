import type { TargetedMouseEvent, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { OpenedRun } from '../../../../core/records/begin.ts';
import type { AskedOptions } from '../../../../core/sim/contract.ts';
import { newestEdition, tuningFor } from '../../../../core/sim/editions.ts';
import type { Profile } from '../../../../core/storage/store.ts';
import { addressOf, addressOfDaily, HOME } from '../../../../ui/address.ts';
import { Button } from '../../../../ui/button.tsx';
import { padInHand } from '../../../../ui/gamepad-menus.ts';
import { remembered } from '../../../../ui/pixels/canvas.ts';
import { QuestionDialog } from '../../../../ui/question.tsx';
import type { Tuning } from '../../content/tuning.ts';
import { game } from '../../index.ts';
import type { Mode } from '../../rules/settings.ts';
import type { Traphouse } from '../../rules/types.ts';
import { percent } from '../../text/figures.ts';
import { runWords } from '../../text/party.ts';
import { partyEmblem } from '../art/party.ts';
import { titlePicture } from '../art/title.ts';
import type { Holder } from '../controls/intent.ts';
import { Icon } from '../hud/icon.tsx';
import { pictures } from '../pictures.ts';
import { Help } from './help.tsx';
import { Muster } from './muster.tsx';
import { Party } from './party.tsx';
import { RangeMenu } from './range.tsx';
import { Settings } from './settings.tsx';

interface Props {
  readonly profile: Profile;
  readonly unfinished: OpenedRun<Traphouse> | null;
  readonly onContinue: (opened: OpenedRun<Traphouse>) => void;
  readonly onBegin: (asked: AskedOptions) => void;
}

const UNSAVED = {
  text: 'Your game could not be saved, so it will be lost if you go on without it.',
  yes: 'Lose it',
  no: 'Keep it',
};

const poster = remembered(titlePicture);
const emblem = remembered(partyEmblem);

/** The table that a run begun from here will have. */
function newestTable(mode: Mode): Tuning {
  const options = game.options({ mode });
  return tuningFor(game, newestEdition(game, options), options);
}

export function Title({ profile, unfinished, onContinue, onBegin }: Props): VNode {
  const [open, setOpen] = useState<'campaign' | 'party' | 'range' | 'settings' | 'help' | null>(
    null,
  );
  const [party, setParty] = useState<readonly Holder[]>([]);
  const menu = useRef<HTMLElement>(null);
  useLayoutEffect(() => menu.current?.querySelector('button')?.focus(), []);
  const [leaving, setLeaving] = useState<{ go(): void } | null>(null);
  // A saved game waits in History, so only one that could not be saved is asked about.
  const isAtRisk = (): boolean => unfinished?.slot.isSaved === false;
  const begin = (asked: AskedOptions): void => {
    const go = (): void => onBegin(asked);
    setOpen(null);
    if (isAtRisk()) setLeaving({ go });
    else go();
  };
  const follow = (event: TargetedMouseEvent<HTMLAnchorElement>): void => {
    if (!isAtRisk()) return;
    const { href } = event.currentTarget;
    event.preventDefault();
    setLeaving({ go: () => location.assign(href) });
  };
  const answer = (agrees: boolean): void => {
    setLeaving(null);
    if (agrees) leaving?.go();
  };
  const gather = (next: 'campaign' | 'party', holders: readonly Holder[]): void => {
    setParty(holders);
    setOpen(next);
  };
  const setOut = (mode: Mode, holders: readonly Holder[]): void =>
    mode === 'campaign' ? gather(mode, holders) : begin({ mode, players: holders.length });
  const close = (): void => setOpen(null);
  const { easyDamageFactor } = newestTable('easy').player;
  const easyShare = easyDamageFactor === 1 / 2 ? 'half' : percent(easyDamageFactor);
  return (
    <div class="title">
      <h1>Traphouse</h1>
      <Icon of={poster()} />
      <nav ref={menu} aria-label="Traphouse">
        {unfinished && (
          <Button main onPick={() => onContinue(unfinished)}>
            <span>
              Continue on floor {unfinished.slot.run.result().depth}{' '}
              <small>{runWords(unfinished.slot.run.start.options)}</small>
            </span>
          </Button>
        )}
        <Button main={!unfinished} onPick={() => gather('campaign', [])}>
          <Icon of={pictures.loot('snare')} />
          <span>
            The campaign <small>turn the house on its monsters</small>
          </span>
        </Button>
        <Button onPick={() => begin({ mode: 'run' })}>
          <Icon of={pictures.loot('desert-eagle')} />
          <span>
            Endless <small>go down until you fall</small>
          </span>
        </Button>
        <Button onPick={() => begin({ mode: 'easy' })}>
          <Icon of={pictures.loot('health')} />
          <span>
            Endless on Easy <small>{easyShare} damage, and retries</small>
          </span>
        </Button>
        <Button onPick={() => gather('party', [padInHand() ?? 'keys'])}>
          <Icon of={emblem()} />
          <span>
            Play together <small>two to four, or with a bot</small>
          </span>
        </Button>
        <div>
          <a class="button" href={addressOfDaily('traphouse', {})} onClick={follow}>
            Today's house
          </a>
          <Button onPick={() => setOpen('range')}>Firing range</Button>
          <a class="button" href={addressOf('scores', { game: 'traphouse' })} onClick={follow}>
            High scores
          </a>
          <Button onPick={() => setOpen('help')}>Help</Button>
          <Button onPick={() => setOpen('settings')}>Settings</Button>
          <a class="button" href={HOME} onClick={follow}>
            Arcade
          </a>
        </div>
      </nav>
      {open === 'campaign' && (
        <Muster
          profile={profile}
          players={party.length || 1}
          onBegin={begin}
          onClose={() => setOpen(party.length > 0 ? 'party' : null)}
        />
      )}
      {open === 'party' && <Party first={party} onBegin={setOut} onClose={close} />}
      {open === 'range' && (
        <RangeMenu tuning={newestTable('range')} onBegin={onBegin} onClose={close} />
      )}
      {open === 'settings' && <Settings onClose={close} />}
      {leaving && <QuestionDialog question={UNSAVED} onAnswer={answer} />}
      {open === 'help' && <Help onClose={close} />}
    </div>
  );
}
