import { at } from '../../../../kit/lookup.ts';
import type { SpellId } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import { stanceOf } from './beats.ts';
import { type Clash, hurtFoe, hurtHero } from './blows.ts';
import { applyEffects, breakChant, isAimed } from './effects.ts';
import type { Event } from './events.ts';
import { foesTurn } from './foes-turn.ts';
import { castingOf, change, knack, priceOf } from './hero.ts';
import type { Bout, Fight, FightInput, Hero, Refusal } from './types.ts';

export function refuseCost(bout: Bout, spell: SpellId, table: Table): Refusal | null {
  const { hero } = bout;
  const { cost, hpCost } = priceOf(bout, spell, table);
  if (hero.mp < cost) return { kind: 'short', of: 'mp', needs: cost };
  return hero.hp > hpCost ? null : { kind: 'short', of: 'hp', needs: hpCost + 1 };
}

export function pay(bout: Bout, spell: SpellId, table: Table, events: Event[]): void {
  const { hero } = bout;
  const { cost, hpCost } = priceOf(bout, spell, table);
  hero.mp -= cost;
  events.push({ kind: 'cast', spell, name: table.spells[spell].name, cost });
  if (hpCost) change(hero, 'hp', -hpCost, events);
}

export function refuseInFight(
  hero: Hero,
  fight: Fight,
  input: FightInput,
  table: Table,
): Refusal | null {
  const { foes, aim } = fight;
  const isWalled = at(foes, aim).walled > 0;
  switch (input.verb) {
    case 'brace':
      return null;
    case 'staff':
      return isWalled ? { kind: 'walled-up' } : null;
    case 'aim':
      return input.index < foes.length && input.index !== aim ? null : { kind: 'not-now' };
    case 'flee':
      return fight.hasWayOut && !foes.some(({ id }) => table.foes[id].clings)
        ? null
        : { kind: 'no-way-out' };
    case 'cast': {
      const { spell, door } = input;
      if (!hero.spells.includes(spell)) return { kind: 'not-now' };
      const { effects, isQuick } = castingOf(spell, hero.honed.includes(spell), table);
      if (door) return { kind: 'in-fight' };
      if (isQuick && fight.hasCastQuick) return { kind: 'one-quick' };
      if (isWalled && effects.some(isAimed)) return { kind: 'walled-up' };
      if (
        fight.lastSpell === spell &&
        (table.swallows || foes.some(({ id }) => table.foes[id].swallows))
      )
        return { kind: 'swallowed' };
      return refuseCost({ hero, fight }, spell, table);
    }
  }
}

function swing(clash: Clash): void {
  const { hero, fight, table } = clash;
  const foe = at(fight.foes, fight.aim);
  const pricks = stanceOf(foe, table) === 'bristling';
  hurtFoe(clash, foe, table.basics.staff + knack(hero, 'staff', table) + fight.whet, 'staff');
  if (pricks && foe.hp > 0) hurtHero(clash, foe, 'bristles', table.basics.bristles);
  breakChant(clash, foe);
}

/** Plays the Wizert's move and, unless it takes no turn, the foes' answer. It rolls no dice. */
export function playInFight(clash: Clash, input: FightInput): void {
  const { hero, fight, table, events } = clash;
  if (input.verb === 'aim') {
    fight.aim = input.index;
    return;
  }
  if (input.verb === 'staff') swing(clash);
  else if (input.verb === 'brace') events.push({ kind: 'braced' });
  else if (input.verb === 'cast') {
    const { effects, isQuick } = castingOf(input.spell, hero.honed.includes(input.spell), table);
    pay(clash, input.spell, table, events);
    fight.lastSpell = input.spell;
    applyEffects(clash, effects, true);
    if (isQuick) {
      fight.hasCastQuick = true;
      return;
    }
  }
  foesTurn(clash, input.verb === 'brace');
}

/** A copy to try a move on. It shares the lists that no fight changes. */
export function trial(hero: Hero, fight: Fight, table: Table): Clash {
  return {
    hero: { ...hero, potions: [...hero.potions] },
    fight: { ...fight, foes: fight.foes.map((foe) => ({ ...foe })) },
    table,
    events: [],
  };
}
