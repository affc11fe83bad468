import type { ComponentChildren, VNode } from 'preact';
import { Gauge } from '../../../ui/gauge.tsx';
import { STATUS_ICONS } from '../content/icons.ts';
import type { Change, Event } from '../rules/types.ts';
import type { Combatant, Enemy, Option, View } from '../rules/view-types.ts';
import { short, signed } from '../text/effects.ts';
import { aimWords, idleEffects, intentMarks, intentWords } from '../text/forecasts.ts';
import { statusesOf, statusWords } from '../text/labels.ts';
import { Chips, gathered, marksIn } from './chips.tsx';
import { Backdrop, Figure, Icon } from './pictures.tsx';

function Plan({ enemy, view }: { readonly enemy: Enemy; readonly view: View }): VNode {
  const { name, stunned, insteadOf } = enemy.intent;
  if (stunned) return <b class="intent">Stunned</b>;
  // What thorns do to the hero is left to its words, as it would read as a second blow.
  const marks = intentMarks(enemy, view).filter(
    ({ kind, whom }) => kind !== 'hit' || whom !== 'itself',
  );
  const idle = marksIn(idleEffects(enemy)).map((mark) => ({ ...mark, whom: 'if needed' }));
  return (
    <span class="intent">
      <b>{name}</b>
      <Chips marks={[...gathered(marks, 2, 'summons'), ...idle]} />
      {insteadOf ? <b class="onward">on {aimWords(enemy).replace('at', 'to')}</b> : aimWords(enemy)}
    </span>
  );
}

/** The net change in a fighter's health, from the hits and heals that name it. */
function healthChange(changes: readonly Change[], uid: number): number {
  return changes.reduce((sum, change) => {
    if (!('left' in change) || change.to.uid !== uid) return sum;
    if (change.kind === 'hit') return sum - (change.amount - change.absorbed);
    return sum + (change.kind === 'bled' ? -change.amount : change.amount);
  }, 0);
}

/** A blow is no threat if the summons or a burn will stop it, whichever card is played. */
function healthAtWorst({ uid, hp }: Combatant, { threat, options }: View): number {
  const leastIn = (fates: View['threat']): number =>
    fates.find((fate) => fate.uid === uid)?.least ?? hp;
  const byCard = options.flatMap(({ outlook }) => (outlook ? leastIn(outlook) : []));
  const isThreatened = byCard.length > 0 && leastIn(threat) < hp;
  return isThreatened
    ? Math.min(hp, Math.max(leastIn(threat), Math.min(...byCard)))
    : leastIn(threat);
}

/** The health that a hero would have after the card being aimed, or a friend after the intents. */
function healthAhead(fighter: Combatant, view: View, aiming: Option | undefined): number {
  const { uid, side, hp } = fighter;
  if (side !== 'hero') return healthAtWorst(fighter, view);
  const lefts = aiming?.forecast?.flatMap((change) =>
    'left' in change && change.to.uid === uid ? change.left : [],
  );
  return lefts?.at(-1) ?? hp;
}

interface ActorProps {
  readonly fighter: Combatant | Enemy;
  readonly view: View;
  readonly events: readonly Event[];
  readonly number: number;
  /** While a target is being chosen, what choosing this one would do. */
  readonly aiming: Option | undefined;
  readonly onPress: (fighter: Combatant | Enemy, aiming: Option | undefined) => void;
}

function Actor({ fighter, view, events, number, aiming, onPress }: ActorProps): VNode {
  const { uid, name, kind, hp, maxHp, side } = fighter;
  const moves = events.filter((event) => event.kind === 'move');
  const ailing = events.reduce(
    (sum, event) => sum + (event.kind === 'suffered' && event.who.uid === uid ? event.amount : 0),
    0,
  );
  const change =
    healthChange(
      moves.flatMap(({ changes }) => changes),
      uid,
    ) - ailing;
  const order = moves.findIndex(({ by }) => by?.uid === uid);
  const ahead = healthAhead(fighter, view, aiming);
  const enemy = 'intent' in fighter ? fighter : undefined;
  const foretold = signed(ahead - hp);
  const label = [
    `${name}: ${hp} of ${maxHp} health`,
    statusWords(fighter),
    enemy && `next, ${intentWords(enemy, view)}`,
    !enemy && ahead !== hp && `stands to ${ahead === 0 ? 'fall' : `end the round on ${ahead}`}`,
  ];
  const classes = [
    'actor',
    side,
    enemy?.isBoss && 'boss',
    aiming && !aiming.shut && 'aimable',
    order >= 0 && 'acted',
    change < 0 && 'hurt',
  ];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(' ')}
      style={{ '--order': Math.max(0, order) }}
      title={label.filter(Boolean).join('; ')}
      onClick={() => onPress(fighter, aiming)}
    >
      <span class="unseen">{label.filter(Boolean).join('; ')}</span>
      <span class="looks" aria-hidden="true">
        {enemy && <Plan enemy={enemy} view={view} />}
        {!enemy && ahead !== hp && (
          <b class={ahead === 0 ? 'peril fatal' : 'peril'}>
            {ahead === 0 ? 'Will fall' : `${foretold} next`}
          </b>
        )}
        <span class="body" key={events.length > 0 ? number : 0}>
          <Figure id={kind} />
          {change !== 0 && (
            <b class={change < 0 ? 'float' : 'float gain'}>
              {change > 0 ? `+${short(change)}` : short(change)}
            </b>
          )}
          {enemy && ahead !== hp && <b class="forecast">{ahead === 0 ? 'Falls' : foretold}</b>}
        </span>
        <span class="statuses">
          {statusesOf(fighter).map(([status, amount]) => (
            <span key={status} class={`chip ${status}`}>
              <Icon name={STATUS_ICONS[status]} />
              {short(amount)}
            </span>
          ))}
        </span>
        <span class="name">{name}</span>
        <Gauge value={hp} most={maxHp} write={short} />
      </span>
    </button>
  );
}

interface Props extends Pick<ActorProps, 'view' | 'events' | 'number' | 'onPress'> {
  /** Stands where the heroes would. */
  readonly children: ComponentChildren;
}

export function Stage({ children, ...shared }: Props): VNode {
  const { self, party, enemies, area, encounter, screen, options } = shared.view;
  const actor = (fighter: Combatant | Enemy): VNode => {
    const aiming =
      screen === 'target' ? options.find(({ input }) => input.target === fighter.uid) : undefined;
    return <Actor key={fighter.uid} fighter={fighter} aiming={aiming} {...shared} />;
  };
  return (
    <section class="stage" aria-label={self ? 'The field' : 'The lair'}>
      <Backdrop id={area?.id ?? 'lair'} />
      {self ? (
        <div class="party">{[self, ...party].map(actor)}</div>
      ) : (
        <div class="at-home">
          <Figure id="villain" />
        </div>
      )}
      <div class="heroes">
        {encounter ? <Figure id={encounter.figure} /> : enemies.map(actor)}
        {children}
      </div>
    </section>
  );
}
