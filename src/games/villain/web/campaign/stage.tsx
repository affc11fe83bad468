import type { ComponentChildren, VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import { Gauge } from '../../../../ui/gauge.tsx';
import { keyOf } from '../../../../ui/keymap.ts';
import { SCREEN_ICONS } from '../../content/campaign/icons.ts';
import type { Table } from '../../content/campaign/table.ts';
import { STATUS_ICONS } from '../../content/icons.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { Event } from '../../rules/campaign/types.ts';
import type { Actor, Enemy, Follower, View } from '../../rules/campaign/view-types.ts';
import { followerWords, intentWords, previewWords } from '../../text/campaign/forecasts.ts';
import { habitOf, healthWords, markWords } from '../../text/campaign/menu.ts';
import { short } from '../../text/effects.ts';
import { statusesOf } from '../../text/labels.ts';
import { Icon } from '../pictures.tsx';
import { type Aim, aimAt, keyedLine } from './aiming.ts';
import { showingOf } from './blows.ts';
import { moodOf } from './card.tsx';
import { KEYMAP, TARGET_KEYS } from './keymap.ts';
import { Intent, NextMove, Peril, Result } from './overhead.tsx';
import { Backdrop, Emblem, Figure } from './pictures.tsx';

export type Fighter = Actor | Enemy | Follower;

export const isEnemy = (fighter: Fighter): fighter is Enemy => 'yieldsAt' in fighter;
export const isFollower = (fighter: Fighter): fighter is Follower => fighter.side === 'summon';

/** A spared hero is drawn facing left, and a summon that has been turned facing right. */
export function isTurned({ side, kind, figure }: Actor, table: Table): boolean {
  return side !== 'villain' && Object.hasOwn(table.heroes, figure)
    ? side === 'summon'
    : side === 'hero' && kind !== figure;
}

interface Props {
  readonly view: View;
  /** Before the latest reply, for those who have just left the field. */
  readonly before: View | undefined;
  readonly table: Table;
  readonly events: readonly Event[];
  readonly number: number;
  readonly aims: readonly Aim[];
  /** The one of them that is pointed at, or the only one. */
  readonly aim: Aim | undefined;
  readonly onPress: (uid: number) => void;
  readonly onPoint: (uid: number | undefined) => void;
}

interface ActorProps extends Props {
  readonly fighter: Fighter;
}

function Body({
  fighter,
  table,
  events,
  number,
  children,
}: ActorProps & { readonly children?: ComponentChildren }): VNode {
  const { floats, moved, hurt } = showingOf(events, fighter.uid);
  const played = events.find((event) => event.kind === 'played');
  const card = played && floats.length > 0 ? cardOf(table, played.card) : undefined;
  return (
    <span class="body">
      <span
        key={events.length > 0 ? number : 0}
        class={`pose${moved === undefined ? '' : ' moved'}${hurt === undefined ? '' : ' hurt'}`}
        style={{ '--moved': moved ?? 0, '--hurt': hurt ?? 0 }}
      >
        <Figure id={fighter.figure} isTurned={isTurned(fighter, table)} />
        {card && !card.beast && <Emblem icon={card.picture} mood={moodOf(card)} />}
        {floats.map(({ text, kind, beat }, index) => (
          <b key={index} class={`float chip ${kind}`} style={{ '--beat': beat, '--nth': index }}>
            {text}
          </b>
        ))}
      </span>
      {children}
    </span>
  );
}

function labelOf(fighter: Fighter, view: View, aim: Aim | undefined): string {
  const enemy = isEnemy(fighter) ? fighter : undefined;
  return [
    `${fighter.name}: ${healthWords(fighter)}.`,
    aim && `${aim.option.name}: ${previewWords(aim.option.input, view)}`,
    enemy?.isQuarry && "Your summons' target.",
    enemy && markWords(enemy) && `${capitalised(markWords(enemy))}.`,
    enemy && `Next: ${intentWords(enemy, view)}. ${habitOf(enemy, view)}`,
    isFollower(fighter) && `Next: ${followerWords(fighter, view)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function Standing(props: ActorProps): VNode {
  const { fighter, view, aims, aim, onPress, onPoint } = props;
  const { uid, side, name, hp, maxHp } = fighter;
  const enemy = isEnemy(fighter) ? fighter : undefined;
  const own = aimAt(aims, uid);
  const shown = own ?? aim;
  const fate = (aim?.preview.later ?? view.threat).find((each) => each.uid === uid);
  const key = TARGET_KEYS[keyedLine(!enemy, view).indexOf(uid)];
  const outcomes = new Set(aims.map(({ preview }) => preview.later[0]?.left));
  const habit = enemy && habitOf(enemy, view);
  const classes = [
    'actor',
    side,
    enemy?.isBoss && 'boss',
    own && 'aimable',
    own && own === aim && 'aimed',
  ];
  return (
    <button
      type="button"
      class={classes.filter(Boolean).join(' ')}
      aria-label={labelOf(fighter, view, own)}
      data-uid={uid}
      data-means={`fighter ${uid}`}
      onClick={() => onPress(uid)}
      onPointerEnter={() => onPoint(uid)}
      onPointerLeave={() => onPoint(undefined)}
      onFocus={() => onPoint(uid)}
      onBlur={() => onPoint(undefined)}
    >
      {enemy && <Intent enemy={enemy} view={view} />}
      {isFollower(fighter) && <NextMove summon={fighter} />}
      <Body {...props}>
        {shown && (
          <Result
            uid={uid}
            preview={shown.preview}
            view={view}
            isCompared={own !== undefined && outcomes.size > 1}
          />
        )}
        {!enemy && fate?.exit !== 'goes' && <Peril fate={fate} />}
        {enemy?.isQuarry && (
          <span class="quarry">
            <Icon name={SCREEN_ICONS.quarry} />
          </span>
        )}
        {own && key && <kbd>{keyOf(KEYMAP, key).name}</kbd>}
      </Body>
      <span class="plate">
        <span class="name">
          {habit && <Icon name={SCREEN_ICONS.habit} />}
          {name}
        </span>
        <span class="life" style={{ '--mark': (enemy?.yieldsAt ?? enemy?.changesAt ?? 0) / maxHp }}>
          <Gauge value={hp} most={maxHp} write={short} />
          {enemy?.yieldsAt ? <i class="mark" /> : null}
        </span>
        {habit && <span class="habit">{habit}</span>}
        <span class="statuses">
          {enemy?.yieldsAt ? <span class="chip">yields at {short(enemy.yieldsAt)}</span> : null}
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

/** Those who have just left keep their places until the next reply, unless the line is full. */
function withDeparted(now: readonly Fighter[], was: readonly Fighter[], most: number): Fighter[] {
  const line = [...now];
  for (const [place, fighter] of was.entries()) {
    if (line.length < most && !now.some(({ uid }) => uid === fighter.uid))
      line.splice(place, 0, fighter);
  }
  return line;
}

export function Stage(props: Props): VNode {
  const { view, before, table } = props;
  const line = (now: readonly Fighter[], was: readonly Fighter[] = [], most = 1): VNode[] =>
    withDeparted(now, was, most).map((fighter) =>
      now.includes(fighter) ? (
        <Standing key={fighter.uid} fighter={fighter} {...props} />
      ) : (
        <span key={fighter.uid} class={`actor gone ${fighter.side}`} aria-hidden="true">
          <Body fighter={fighter} {...props} />
        </span>
      ),
    );
  const crowd = view.party.length + view.enemies.length;
  return (
    <section class={crowd > 5 ? 'stage crowded' : 'stage'} aria-label="The field">
      <Backdrop id={view.area} />
      <div class="party">
        {line([view.self])}
        {line(view.party, before?.party, table.mostSlots)}
      </div>
      <div class="heroes">{line(view.enemies, before?.enemies, table.mostHeroes)}</div>
    </section>
  );
}
