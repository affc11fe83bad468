import type { VNode } from 'preact';
import { useCallback } from 'preact/hooks';
import type { Manifest } from '../catalog.ts';
import { CUT_SHORT, Misuse, ofLink } from '../core/base/problems.ts';
import { queryOf } from '../core/records/challenge.ts';
import { isDaily } from '../core/records/daily.ts';
import { type Duel, ownOutcome, readDuel, settingsIn } from '../core/records/duel.ts';
import { duelName, keepRival, type Outcome } from '../core/records/rivals.ts';
import { scoresOrNone } from '../core/records/scores.ts';
import { inMode } from '../core/sim/modes.ts';
import { dayOf } from '../core/sim/seed.ts';
import { twistsOf } from '../core/sim/twists.ts';
import { BELIED, rivalName } from '../kit/duels.ts';
import { addressOf, HOME } from '../ui/address.ts';
import { breathing } from '../ui/breathe.ts';
import { Button } from '../ui/button.tsx';
import { PALETTE } from '../ui/cabinet/palette.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { notify } from '../ui/notices.tsx';
import { Picture } from '../ui/pixels/picture.tsx';
import type { PageProps } from '../ui/screen.ts';
import { Tidings } from '../ui/tidings.tsx';
import { useFocusWithin } from '../ui/use-focus.ts';
import { useLater } from '../ui/use-later.ts';
import { useMore } from '../ui/use-more.ts';
import { Versus } from '../ui/versus.tsx';
import { cabinetOf, scenery } from './scenery.ts';
import './duel.css';

interface Props extends PageProps {
  readonly manifest: Manifest;
}

interface Invitation extends Duel {
  readonly own: Outcome | undefined;
  readonly isTodays: boolean;
}

async function accept({ profile, request, manifest }: Props): Promise<Invitation> {
  const { store, host } = profile;
  const { asked, seed, edition } = request;
  try {
    if (request.isDamaged) throw new Misuse(CUT_SHORT);
    const duel = await readDuel(
      await manifest.load(),
      { ...asked, seed, edition },
      { now: host.now(), breathe: breathing(), makeReady: inMode(manifest, asked.mode).makeReady },
    );
    await keepRival(store, duelName(manifest.id, duel.start), duel.rival).catch(() =>
      notify('This duel cannot be stored, so the ending will not compare your results.'),
    );
    const isTodays =
      dayOf(duel.start.seed) === host.today() && isDaily(duel.game, duel.start, manifest.daily);
    return { ...duel, own: ownOutcome(duel, await scoresOrNone(store)), isTodays };
  } catch (error) {
    throw ofLink(error);
  }
}

function Card({
  invitation,
  manifest,
  request,
}: Props & { readonly invitation: Invitation }): VNode {
  const { game, start, rival, own, isBelied, isTodays } = invitation;
  const asked = settingsIn(request.asked);
  const address = addressOf(game.id, { ...queryOf(start.edition, asked, start.seed), new: '' });
  return (
    <main class="invitation" style={scenery()} ref={useMore<HTMLElement>()}>
      <section class="reading">
        <header>
          <Picture bitmap={cabinetOf(game.id)} palette={PALETTE} />
          <div>
            <h1>
              <bdi>{rivalName(rival)}</bdi> {own ? 'has played too' : 'challenges you'}
            </h1>
            <p>
              {manifest.title}: <bdi>{game.labelOf(start.options)}</bdi>
            </p>
            {rival.inputs && manifest.pace === 'real-time' && (
              <p>Their ghost will run beside you.</p>
            )}
          </div>
        </header>
        <Versus terms={inMode(manifest, asked.mode)} rival={rival} own={own} />
        {isTodays && !own && (
          <p class="caution">This is today's challenge, and will be your first try at it.</p>
        )}
        {isBelied && (
          <p class="caution" role="alert">
            {BELIED}
          </p>
        )}
        <Tidings of={twistsOf(game, start.options)} />
        <nav
          class="actions closer"
          aria-label="Ways on"
          ref={useFocusWithin<HTMLElement>(address, true)}
        >
          <Button main onPick={() => location.assign(address)}>
            {own ? 'Play it again' : 'Take up the duel'}
          </Button>
          <a class="button" href={HOME} data-pad="b">
            Arcade
          </a>
        </nav>
      </section>
    </main>
  );
}

/** Where a duel's link opens: who sent it, and what there is to beat. */
export function DuelPage({ profile, request, manifest }: Props): VNode {
  const { value, failure } = useLater(
    useCallback(() => accept({ profile, request, manifest }), [profile, request, manifest]),
  );
  if (failure) return <DeadEnd message={failure} />;
  if (!value) return <main class="interlude">Checking the duel…</main>;
  return <Card invitation={value} profile={profile} request={request} manifest={manifest} />;
}
