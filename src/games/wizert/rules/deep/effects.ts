import type { Effect } from '../../content/deep/spells.ts';
import { beatOf, blowOf, stanceOf } from './beats.ts';
import { type Clash, hurtFoe, hurtHero, note } from './blows.ts';
import { advance } from './foes-turn.ts';
import { change, knack } from './hero.ts';
import type { Fighter } from './types.ts';

type Damage = Extract<Effect, { kind: 'damage' }>;

export function breakChant(clash: Clash, foe: Fighter): void {
  const { hero, table } = clash;
  if (foe.hp === 0 || foe.walled > 0 || foe.mark === 'broken' || !beatOf(foe, table).chant) return;
  foe.mark = 'broken';
  note(clash, foe, 'broken');
  const bonus = knack(hero, 'onBreak', table);
  if (bonus > 0) hurtFoe(clash, foe, bonus, 'charm');
}

function blast(clash: Clash, foe: Fighter, effect: Damage, isSpell: boolean): void {
  const { hero, fight, table, events } = clash;
  const { isFire, eachTurn = 0, ofIntent = 0, refund } = effect;
  if (foe.walled > 0) return;
  const beat = beatOf(foe, table);
  const amount =
    effect.amount +
    eachTurn * fight.turn +
    ofIntent * blowOf(foe, beat) * (beat.hits ?? 1) +
    (isFire ? knack(hero, 'fire', table) : 0);
  if (isSpell && stanceOf(foe, table) === 'mirrored') hurtHero(clash, foe, 'mirror', amount);
  else hurtFoe(clash, foe, amount, isFire ? 'fire' : 'spell');
  if (refund && foe.hp === 0) change(hero, 'mp', refund, events);
}

function afflict(clash: Clash, foe: Fighter, effect: Effect): void {
  switch (effect.kind) {
    case 'sting':
      foe.sting = Math.max(foe.sting, effect.amount);
      note(clash, foe, 'stung', foe.sting);
      return;
    case 'wallUp':
      foe.walled = effect.amount;
      note(clash, foe, 'walled', effect.amount);
      return;
    case 'freeze':
      if (foe.mark === 'thawing') note(clash, foe, 'unfrozen');
      if (foe.mark === 'dazed' || foe.mark === 'thawing') return;
      foe.mark = 'frozen';
      note(clash, foe, 'frozen');
      return;
    case 'hurry':
      advance(clash, foe);
      note(clash, foe, 'hurried');
      return;
    case 'turn':
      if (foe.mark === 'dazed') return;
      foe.mark = 'turned';
      note(clash, foe, 'turned');
      return;
    case 'beguile':
      if (foe.mark === 'dazed') return;
      foe.mark = 'beguiled';
      note(clash, foe, 'beguiled');
      return;
    case 'expose':
      foe.isExposed = true;
      note(clash, foe, 'exposed');
      return;
    default:
  }
}

/** Whether it needs a foe that can be reached. */
export function isAimed(effect: Effect): boolean {
  if (effect.kind === 'damage') return !effect.toAll;
  return ['sting', 'wallUp', 'freeze', 'hurry', 'turn', 'beguile', 'expose'].includes(effect.kind);
}

/** A potion's effects are not a spell's, so no mirror turns them. */
export function applyEffects(clash: Clash, effects: readonly Effect[], isSpell: boolean): void {
  const { hero, fight, events } = clash;
  const target = fight.foes[fight.aim];
  for (const effect of effects) {
    if (hero.hp === 0) return;
    switch (effect.kind) {
      case 'damage':
        for (const foe of effect.toAll || !target ? fight.foes : [target])
          blast(clash, foe, effect, isSpell);
        break;
      case 'hp':
      case 'mp':
      case 'maxHp':
      case 'maxMp':
        change(hero, effect.kind, effect.amount, events);
        break;
      case 'whet':
      case 'ward':
        fight[effect.kind === 'whet' ? 'whet' : 'wards'] += effect.amount;
        events.push({ kind: 'changed', stat: effect.kind, by: effect.amount });
        break;
      case 'break':
        for (const foe of fight.foes) breakChant(clash, foe);
        break;
      case 'soothe':
        for (const foe of fight.foes) {
          foe.anger = 0;
          note(clash, foe, 'soothed');
        }
        break;
      case 'hide':
        for (const foe of fight.foes) {
          foe.walled ||= 1;
          note(clash, foe, 'baffled');
        }
        break;
      case 'daze':
        for (const foe of fight.foes) {
          foe.mark = 'dazed';
          note(clash, foe, 'dazed');
        }
        break;
      default:
        if (target && target.hp > 0 && target.walled === 0) afflict(clash, target, effect);
    }
  }
}
