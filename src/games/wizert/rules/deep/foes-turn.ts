import type { Beat, Chant } from '../../content/deep/foe.ts';
import { beatOf, blowOf, fighter, rhythmOf, SHALLOWS, temperOf } from './beats.ts';
import { type Clash, fell, hurtFoe, hurtHero, note } from './blows.ts';
import { knack } from './hero.ts';
import type { Fighter } from './types.ts';

export const MOST_FOES = 3;

const NEXT_MARK: Readonly<Partial<Record<Fighter['mark'], Fighter['mark']>>> = {
  frozen: 'thawing',
  beguiled: 'dazed',
};

/** Each time round makes it angrier, so that waiting for ever is no plan. */
export function advance(clash: Clash, foe: Fighter): void {
  const { hero, table } = clash;
  foe.beat = (foe.beat + 1) % rhythmOf(foe, table).length;
  if (foe.beat > 0) return;
  foe.rounds++;
  if (foe.rounds % (1 + knack(hero, 'patience', table)) > 0) return;
  const temper = temperOf(foe.id, table);
  foe.anger += temper;
  note(clash, foe, 'angered', temper);
}

function heal(clash: Clash, foe: Fighter, amount: number): void {
  const healed = Math.min(amount, foe.maxHp - foe.hp);
  foe.hp += healed;
  if (healed > 0) note(clash, foe, 'healed', healed);
}

function chant(clash: Clash, foe: Fighter, name: string, what: Chant): void {
  const { hero, fight, table, events } = clash;
  events.push({ kind: 'chanted', foe: foe.id, name: table.foes[foe.id].name, chant: name });
  if (what.kind === 'pilfer') {
    if (hero.potions.pop()) note(clash, foe, 'pilfered');
  } else if (what.kind === 'summon') {
    if (fight.foes.length === MOST_FOES) return;
    const called = fighter(what.foe, 0, SHALLOWS, table);
    fight.foes = [...fight.foes, called];
    note(clash, called, 'summoned');
  } else if (what.kind === 'drain') {
    const drained = Math.min(hero.mp, what.amount);
    hero.mp -= drained;
    note(clash, foe, 'drained', drained);
  } else if (what.kind === 'heal') for (const each of fight.foes) heal(clash, each, what.amount);
  else {
    for (const each of fight.foes) {
      each.anger += what.amount;
      note(clash, each, 'roused', what.amount);
    }
  }
}

function strike(clash: Clash, foe: Fighter, beat: Beat, isBraced: boolean): void {
  const { hero, fight, table } = clash;
  const [blow, hits] = [blowOf(foe, beat), beat.hits ?? 1];
  const whole = blow * hits;
  if (foe.mark === 'turned') {
    hurtFoe(
      clash,
      fight.foes.find((each) => each !== foe && each.walled === 0) ?? foe,
      whole,
      'friend',
    );
  } else if (fight.wards > 0) {
    hurtHero(clash, foe, beat.name, 0, whole);
    if (whole > 1) hurtFoe(clash, foe, whole >> 1, 'rebound');
  } else {
    const meets = isBraced && !beat.pierces;
    const stopped = meets
      ? Math.min(blow, table.basics.brace + knack(hero, 'brace', table)) * hits
      : 0;
    hurtHero(clash, foe, beat.name, whole - stopped, stopped);
    const back = meets ? (beat.recoil ?? 0) + table.thorns + knack(hero, 'thorns', table) : 0;
    if (back > 0 && hero.hp > 0) hurtFoe(clash, foe, back, 'rebound');
  }
  if (!beat.bursts) return;
  note(clash, foe, 'burst');
  if (foe.hp > 0) fell(clash, foe);
  for (const other of fight.foes) hurtFoe(clash, other, whole, 'friend');
}

function act(clash: Clash, foe: Fighter, isBraced: boolean): void {
  if (foe.walled > 0 || foe.mark === 'frozen' || foe.mark === 'broken') return;
  const beat = beatOf(foe, clash.table);
  if (beat.staggersAt && foe.hurt >= beat.staggersAt) note(clash, foe, 'staggered');
  else if (beat.chant) chant(clash, foe, beat.name, beat.chant);
  else if (beat.damage) strike(clash, foe, beat, isBraced);
}

function recover(clash: Clash, foe: Fighter): void {
  const { regrows, cornered } = clash.table.foes[foe.id];
  if (foe.sting > 0) hurtFoe(clash, foe, foe.sting--, 'sting');
  else if (regrows && !foe.isScorched) heal(clash, foe, regrows);
  if (foe.hp === 0) return;
  if (cornered && !foe.isCornered && foe.hp * 2 <= foe.maxHp) {
    foe.isCornered = true;
    foe.beat = 0;
    note(clash, foe, 'cornered');
  } else if (foe.mark !== 'frozen' && foe.mark !== 'dazed') advance(clash, foe);
  foe.mark = NEXT_MARK[foe.mark] ?? 'none';
  foe.walled = Math.max(0, foe.walled - 1);
  foe.hurtBefore = foe.hurt;
  foe.hurt = 0;
  foe.isExposed = false;
  foe.isScorched = false;
}

/** They act in order. One that falls before its turn does nothing, nor one that has just come. */
export function foesTurn(clash: Clash, isBraced: boolean): void {
  const { hero, fight } = clash;
  const { foes } = fight;
  for (const foe of foes) if (foe.hp > 0 && hero.hp > 0) act(clash, foe, isBraced);
  for (const foe of foes) if (foe.hp > 0 && hero.hp > 0) recover(clash, foe);
  fight.turn++;
  fight.wards = Math.max(0, fight.wards - 1);
  fight.hasCastQuick = false;
  fight.hasDrunk = false;
}
