import type { Aim, Effect, Hit, StatusId } from '../../content/effects.ts';
import { capped, percentOf } from '../scale.ts';
import type { Fighter } from '../types.ts';
import {
  type Act,
  alliesOf,
  enter,
  foesOf,
  type Ground,
  hasRoom,
  living,
  statsOf,
  villainOf,
  who,
} from './field.ts';

export const AILMENTS: readonly StatusId[] = ['burn', 'poison', 'chill', 'curse', 'stun'];
const BLESSINGS: readonly StatusId[] = ['shield', 'taunt', 'might', 'thorns'];

export function setStatus({ statuses }: Fighter, status: StatusId, amount: number): void {
  if (amount > 0) statuses[status] = capped(amount);
  else delete statuses[status];
}

function aimedAt({ fight: { field }, actor, target }: Act, aim: Aim): Fighter[] {
  switch (aim) {
    case 'target':
      return target && target.hp > 0 ? [target] : [];
    case 'self':
      return actor.hp > 0 ? [actor] : [];
    case 'foes':
      return foesOf(field, actor);
    case 'allies':
      return alliesOf(field, actor);
    case 'summons':
      return living(field, 'summon');
    case 'villain':
      return living(field, 'villain');
    case 'neediest':
      return alliesOf(field, actor)
        .sort((a, b) => a.hp / a.maxHp - b.hp / b.maxHp)
        .slice(0, 1);
  }
}

export function cursed({ tuning }: Ground, { statuses }: Fighter, amount: number): number {
  return statuses.curse ? percentOf(amount, 100 + tuning.cursePercent) : amount;
}

function extraFor({ field }: Ground, actor: Fighter, victim: Fighter, { plus }: Hit): number {
  if (!plus) return 0;
  const { per, each } = plus;
  if (per === 'summon') return each * living(field, 'summon').length;
  return Math.floor(
    each * (per === 'mana' ? field.mana : ((per === 'shield' ? actor : victim).statuses[per] ?? 0)),
  );
}

/** The damage of one blow before any shield. It is never less than 1. */
function damageOf(
  situation: Ground,
  actor: Fighter,
  victim: Fighter,
  hit: Hit,
  isEcho = false,
): number {
  let amount =
    hit.amount +
    extraFor(situation, actor, victim, hit) +
    (isEcho ? 0 : (actor.statuses.might ?? 0));
  if (hit.finishes && victim.hp * 2 <= victim.maxHp) amount *= 2;
  if (actor.statuses.chill) amount = percentOf(amount, 100 - situation.tuning.chillPercent);
  amount = cursed(situation, victim, amount);
  if (victim.side === 'villain' && !hit.pierces) amount -= statsOf(situation).defence;
  return Math.max(1, capped(amount));
}

/** Gives the health that was lost. */
function wound(
  { changes }: Act,
  victim: Fighter,
  amount: number,
  pierces: boolean,
  cause?: 'thorns' | 'shatter',
): number {
  const absorbed = pierces ? 0 : Math.min(amount, victim.statuses.shield ?? 0);
  setStatus(victim, 'shield', (victim.statuses.shield ?? 0) - absorbed);
  const lost = Math.min(victim.hp, amount - absorbed);
  victim.hp -= lost;
  changes.push({
    kind: 'hit',
    to: who(victim),
    amount,
    absorbed,
    left: victim.hp,
    ...(cause && { cause }),
  });
  return lost;
}

function mend({ changes }: Act, patient: Fighter, most: number): void {
  const amount = Math.min(most, patient.maxHp - patient.hp);
  if (amount === 0 || patient.hp === 0) return;
  patient.hp += amount;
  changes.push({ kind: 'healed', to: who(patient), amount, left: patient.hp });
}

function strike(act: Act, victim: Fighter, hit: Hit): void {
  const { fight, actor, isEcho } = act;
  for (let blow = 0; blow < (hit.times ?? 1) && victim.hp > 0; blow++) {
    if (actor.hp === 0 && fight.tuning.thornsCutShort) return;
    const lost = wound(
      act,
      victim,
      damageOf(fight, actor, victim, hit, isEcho),
      hit.pierces ?? false,
    );
    if (hit.drains) mend(act, actor, Math.floor(lost / 2));
    const { thorns } = victim.statuses;
    if (thorns && hit.to === 'target' && !isEcho && actor.hp > 0)
      wound(act, actor, thorns, false, 'thorns');
  }
}

function afflict(act: Act, victim: Fighter, status: StatusId, amount: number): void {
  const { tuning } = act.fight;
  const { statuses } = victim;
  if (status === 'stun' && (statuses.wary || statuses.stun || victim.side === 'villain')) {
    act.changes.push({ kind: 'resisted', to: who(victim) });
    return;
  }
  setStatus(victim, status, (statuses[status] ?? 0) + amount);
  act.changes.push({ kind: 'status', to: who(victim), status, amount });
  if (status !== 'chill') return;
  if (statuses.burn) {
    wound(
      act,
      victim,
      cursed(act.fight, victim, capped(statuses.burn * tuning.shatter)),
      false,
      'shatter',
    );
    setStatus(victim, 'burn', 0);
  }
  if ((statuses.chill ?? 0) >= tuning.freezesAt && victim.side !== 'villain' && victim.hp > 0) {
    setStatus(victim, 'chill', 1);
    afflict(act, victim, 'stun', 1);
  }
}

function strip(
  act: Act,
  fighter: Fighter,
  statuses: readonly StatusId[],
  kind: 'cleansed' | 'dispelled',
): void {
  if (!statuses.some((status) => fighter.statuses[status])) return;
  for (const status of statuses) setStatus(fighter, status, 0);
  act.changes.push({ kind, to: who(fighter) });
}

function land(act: Act, effect: Effect & { readonly to: Aim }, fighter: Fighter): void {
  if (effect.do === 'hit') strike(act, fighter, effect);
  else if (effect.do === 'status') afflict(act, fighter, effect.status, effect.amount);
  else if (effect.do === 'heal') mend(act, fighter, effect.amount);
  else if (effect.do === 'cleanse') strip(act, fighter, AILMENTS, 'cleansed');
  else if (effect.do === 'dispel') strip(act, fighter, BLESSINGS, 'dispelled');
  else if (effect.do === 'double') {
    const amount = fighter.statuses[effect.status];
    if (amount) afflict(act, fighter, effect.status, amount);
  } else if (effect.do === 'grow') {
    fighter.maxHp += effect.amount;
    fighter.hp += effect.amount;
    act.changes.push({ kind: 'grew', to: who(fighter), amount: effect.amount, left: fighter.hp });
  }
}

/** The one interpreter of effects. `strike` and `rally` are further moves, which the round makes. */
export function apply(act: Act, effect: Effect): void {
  const { fight, actor, changes } = act;
  const { field } = fight;
  if (effect.do === 'ploy') fight.house?.ploy(act, effect);
  else if ('to' in effect) {
    for (const fighter of aimedAt(act, effect.to)) land(act, effect, fighter);
  } else if (effect.do === 'mana' || effect.do === 'gold') {
    const before = field[effect.do];
    const most = effect.do === 'mana' ? fight.kit.stats.mana : Number.POSITIVE_INFINITY;
    field[effect.do] = capped(Math.max(0, Math.min(most, before + effect.amount)));
    if (field[effect.do] !== before)
      changes.push({ kind: effect.do, amount: field[effect.do] - before });
  } else if (effect.do === 'bleed' && actor.hp > 0) {
    const amount = Math.min(effect.amount, actor.hp - 1);
    actor.hp -= amount;
    changes.push({ kind: 'bled', to: who(actor), amount, left: actor.hp });
  } else if (effect.do === 'call') {
    const side = actor.side === 'hero' ? 'hero' : 'summon';
    if (hasRoom(fight, side))
      changes.push({ kind: 'called', to: who(enter(fight, side, effect.kind)) });
    else if (!act.isEcho)
      changes.push({ kind: 'no-room', to: { ...who(villainOf(field)), name: effect.name } });
  } else if (effect.do === 'gamble') {
    const won = fight.dice.between(1, 100) <= effect.percent;
    changes.push({ kind: 'gambled', won });
    for (const each of won ? effect.win : effect.lose) apply(act, each);
  } else if (effect.do === 'find') changes.push({ kind: 'find', what: effect.what });
  else if (effect.do === 'perish') actor.hp = 0;
}
