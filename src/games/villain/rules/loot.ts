import type { Dice } from '../../../core/sim/dice.ts';
import type { WareKind } from '../content/pools.ts';
import type { Tuning } from '../content/tuning.ts';
import { type Fight, living, statsOf, summonOf, villainOf } from './battle/field.ts';
import { kitOf } from './kit.ts';
import { capped, percentOf, row } from './scale.ts';
import type { Event, Raid, State } from './types.ts';
import { levelOf, pageOf } from './villain.ts';
import { drawWare, gain, isItem, nameOf } from './wares.ts';

/** A raid in progress, with all that it needs. */
export interface Venture {
  readonly state: State;
  readonly raid: Raid;
  readonly dice: Dice;
  readonly tuning: Tuning;
  /** Then what comes after the raid, such as the shop's new stock, need not be worked out. */
  readonly isRehearsal?: boolean;
}

export function fightOf({ state, raid, dice, tuning }: Venture): Fight {
  return {
    field: raid.field,
    kit: kitOf(state.villain, raid.boons, tuning),
    tuning,
    dice,
    events: [],
  };
}

export function openBoons({ raid, tuning }: Venture): string[] {
  return tuning.pools.boons.filter((id) => !row(tuning.boons, id).once || !raid.boons.includes(id));
}

/** Whatever it adds to most health or mana is there at once. */
export function takeBoon(venture: Venture, id: string): Event {
  const { raid, tuning } = venture;
  const before = fightOf(venture);
  raid.boons.push(id);
  const after = fightOf(venture);
  raid.field.mana += after.kit.stats.mana - before.kit.stats.mana;
  for (const fighter of [villainOf(raid.field), ...living(raid.field, 'summon')]) {
    const healthIn = (fight: Fight): number =>
      fighter.side === 'villain' ? fight.kit.stats.health : summonOf(fight, fighter.kind).health;
    fighter.maxHp += healthIn(after) - healthIn(before);
    fighter.hp += healthIn(after) - healthIn(before);
  }
  return { kind: 'boon', name: row(tuning.boons, id).name };
}

export function findPage({ state: { villain, mode }, tuning }: Venture): Event[] {
  if (mode === 'daily' || villain.pages >= tuning.story.length) return [];
  return pageOf(villain, villain.pages++, true, tuning);
}

/** A daily raid banks nothing, so it finds only what it can use on the way. */
export function findWare({ state, raid, dice, tuning }: Venture, kind: WareKind): Event[] {
  const wanted = state.mode === 'daily' ? undefined : drawWare(state.villain, kind, dice, tuning);
  const ware = wanted ?? drawWare(state.villain, 'item', dice, tuning);
  if (!ware) return [];
  gain(state.villain, ware, tuning, false);
  if (!isItem(ware)) raid.found.push(nameOf(ware, tuning).name);
  return [{ kind: 'dropped', ware: nameOf(ware, tuning) }];
}

function bountyFor(venture: Venture, fight: Fight, fell: Event & { kind: 'fell' }): Event[] {
  const { state, raid, dice, tuning } = venture;
  const { bounty, dropPercent, twists } = tuning;
  const worth = (base: number): number =>
    (base + Math.floor(bounty.perLevel * raid.field.depth)) * (fell.isBoss ? bounty.boss : 1);
  const extra =
    statsOf(fight).goldPercent + ((raid.road.twist && twists[raid.road.twist].goldPercent) || 0);
  const level = levelOf(state.villain, tuning);
  fell.gold = percentOf(worth(bounty.gold), 100 + extra);
  fell.experience = worth(bounty.experience);
  raid.field.gold = capped(raid.field.gold + fell.gold);
  raid.kills++;
  raid.experience = capped(raid.experience + fell.experience);
  if (state.mode !== 'daily')
    state.villain.experience = capped(state.villain.experience + fell.experience);
  const events: Event[] = [];
  if (levelOf(state.villain, tuning) > level)
    events.push({ kind: 'levelled', level: levelOf(state.villain, tuning) });
  if (fell.isBoss)
    return [
      ...events,
      ...findWare(venture, dice.pick(tuning.pools.bossDrops)),
      ...findPage(venture),
    ];
  const roll = dice.between(1, 100);
  if (roll > dropPercent.item + dropPercent.gear) return events;
  return [...events, ...findWare(venture, roll > dropPercent.item ? 'gear' : 'item')];
}

/** The events of a fight, each followed by the gold, drops and finds that it brings. */
export function withSpoils(venture: Venture, fight: Fight): Event[] {
  return fight.events.flatMap((event) => {
    if (event.kind === 'fell') return [event, ...bountyFor(venture, fight, event)];
    if (event.kind !== 'move') return [event];
    const finds = event.changes.flatMap((change) => {
      if (change.kind !== 'find') return [];
      if (change.what === 'boon') return [takeBoon(venture, venture.dice.pick(openBoons(venture)))];
      return change.what === 'page' ? findPage(venture) : findWare(venture, change.what);
    });
    return [event, ...finds];
  });
}
