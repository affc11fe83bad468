import type { VNode } from 'preact';
import { Gauge } from '../../../ui/gauge.tsx';
import type { Effect } from '../content/effects.ts';
import { OTHER_ICONS, STATUS_ICONS } from '../content/icons.ts';
import type { Change, Event } from '../rules/types.ts';
import type { Combatant, Enemy, Intent, Option, View } from '../rules/view-types.ts';
import { short } from '../text/effects.ts';
import { heroWords, intentWords, statusesOf, statusWords } from '../text/labels.ts';
import { Backdrop, Figure, Icon } from './pictures.tsx';

function Chip({ effect }: { readonly effect: Effect }): VNode {
  if (effect.do !== 'hit' && effect.do !== 'status' && effect.do !== 'heal') {
    return <span class="chip">{heroWords([effect]).replace(/ (?:and|from) .*/, '')}</span>;
  }
  const icon = effect.do === 'status' ? STATUS_ICONS[effect.status] : OTHER_ICONS[effect.do];
  const times = effect.do === 'hit' && effect.times ? `×${effect.times}` : '';
  return (
    <span class={`chip ${effect.do === 'status' ? effect.status : effect.do}`}>
      <Icon name={icon ?? ''} />
      {short(effect.amount)}
      {times}
      {(effect.to === 'foes' || effect.to === 'allies') && ' all'}
    </span>
  );
}

function Plan({ intent }: { readonly intent: Intent }): VNode {
  const { name, effects, target, stunned } = intent;
  return (
    <span class="intent">
      <b>{stunned ? 'Stunned' : name}</b>
      <span>
        {!stunned && effects.map((effect, index) => <Chip key={index} effect={effect} />)}
      </span>
      {!stunned && target && <span>at {target === 'You' ? 'you' : target}</span>}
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

interface ActorProps {
  readonly fighter: Combatant | Enemy;
  readonly events: readonly Event[];
  readonly number: number;
  /** While a target is being chosen, what choosing this one would do. */
  readonly aiming: Option | undefined;
  readonly onPress: (fighter: Combatant | Enemy, aiming: Option | undefined) => void;
}

function Actor({ fighter, events, number, aiming, onPress }: ActorProps): VNode {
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
  const forecast = aiming?.forecast && healthChange(aiming.forecast, uid);
  const intent = 'intent' in fighter ? fighter.intent : undefined;
  const label = [
    `${name}: ${hp} of ${maxHp} health`,
    statusWords(fighter),
    intent && `next, ${intentWords(intent)}`,
  ];
  const classes = [
    'actor',
    side,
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
        {intent && <Plan intent={intent} />}
        <span class="body" key={events.length > 0 ? number : 0}>
          <Figure id={kind} />
          {change !== 0 && (
            <b class={change < 0 ? 'float' : 'float gain'}>
              {change > 0 ? `+${short(change)}` : short(change)}
            </b>
          )}
          {Boolean(forecast) && (
            <b class="forecast">{hp + (forecast ?? 0) <= 0 ? 'Falls' : short(forecast ?? 0)}</b>
          )}
        </span>
        <span class="name">{name}</span>
        <Gauge value={hp} most={maxHp} write={short} />
        <span class="statuses">
          {statusesOf(fighter).map(([status, amount]) => (
            <span key={status} class={`chip ${status}`}>
              <Icon name={STATUS_ICONS[status]} />
              {short(amount)}
            </span>
          ))}
        </span>
      </span>
    </button>
  );
}

interface Props extends Pick<ActorProps, 'events' | 'number' | 'onPress'> {
  readonly view: View;
}

export function Stage({ view, ...shared }: Props): VNode {
  const { self, party, enemies, area, encounter, screen, options } = view;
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
      {self && (
        <div class="heroes">
          {encounter ? <Figure id={encounter.figure} /> : enemies.map(actor)}
        </div>
      )}
    </section>
  );
}
