import { at } from '../../../../kit/lookup.ts';
import type { Term } from '../../content/deep/bargain.ts';
import type { Knack } from '../../content/deep/charms.ts';
import type { FoeId } from '../../content/deep/foe.ts';
import type { Craft, SpellId } from '../../content/deep/spells.ts';
import type { Table } from '../../content/deep/table.ts';
import { type Depths, fightWith, lairOf } from '../../rules/deep/beats.ts';
import type { Hero } from '../../rules/deep/types.ts';
import type { Offer, View } from '../../rules/deep/view-types.ts';
import { heroOf, type Plan, planFight } from './tactics.ts';

/** HP a floor, for what no trial fight shows. */
const CRAFTS: Readonly<Record<Craft, number>> = {
  lure: 5,
  lull: 3.5,
  keen: 1.5,
  dig: 1,
  unlock: 0.5,
  seal: 0,
};
const KNACKS: Readonly<Partial<Record<Knack, number>>> = {
  stairsHp: 4,
  potionHp: 4,
  keen: 2,
  stealth: 1,
};

const NO_BREWS = new Map();
const ROBUST = 150;

/** Judges fights and offers by trying them, as a player who knows the foes would in his head. */
export class Judge {
  private readonly table: Table;
  private readonly plans = new Map<string, Plan>();

  constructor(table: Table) {
    this.table = table;
  }

  /** What a fight would take from a Wizert who is in no danger of dying. */
  trial(
    hero: Hero,
    foes: readonly FoeId[],
    mpPrice: number,
    depths: Depths,
    isAsleep = false,
  ): Plan {
    const { spells, honed, charms, mp } = hero;
    const key = [
      spells,
      honed,
      charms,
      mp,
      foes,
      mpPrice,
      isAsleep,
      depths.alarm,
      depths.girth,
    ].join('|');
    let plan = this.plans.get(key);
    if (!plan) {
      const fight = fightWith({ ...lairOf([...foes]), isAsleep }, depths, false, this.table);
      const robust = { ...hero, hp: ROBUST, maxHp: ROBUST * 2, potions: [] };
      plan = planFight(robust, fight, this.table, {
        mp: mpPrice,
        potion: 0,
        brews: NO_BREWS,
        width: 3,
      });
      this.plans.set(key, plan);
    }
    return plan;
  }

  hpLost(plan: Plan): number {
    return plan.wins ? ROBUST - plan.hero.hp : ROBUST;
  }

  /** What the floors below would cost with this kit. */
  private burden(hero: Hero, floor: number): number {
    const { floors, spells, charms } = this.table;
    const left = floors.length - floor + 0.5;
    const below = at(floors, Math.min(floors.length - 1, floor + 1));
    const { leaders, seconds, pairs } = below;
    const lairs = leaders
      .slice(0, 5)
      .map((id, index) => (pairs * 5 > index ? [id, at(seconds, index % seconds.length)] : [id]));
    const usual = lairs.reduce(
      (sum, foes) => sum + this.trial({ ...hero, mp: 8 }, foes, 1, below).cost,
      0,
    );
    const boss = floors
      .slice(floor - 1)
      .find((plan, index) => plan.boss && (index > 0 || left < 1))?.boss;
    const climax = boss ? this.trial({ ...hero, mp: 16 }, [boss], 0.2, below).cost : 0;
    const craft = Math.max(...hero.spells.map((id) => CRAFTS[spells[id].craft ?? 'seal']));
    const knacks = hero.charms.reduce((sum, id) => sum + (KNACKS[charms[id].knack] ?? 0), 0);
    return left * (usual * 0.5 - craft - knacks) + climax * (1 + left / 4);
  }

  private termWorth(term: Term, sign: 1 | -1, view: View, offer: Offer, mpPrice: number): number {
    const { hp, maxHp, mp, maxMp, floor, floors } = view;
    const left = floors - floor + 1;
    const dear = 0.6 + (1 - hp / maxHp) * 1.4;
    switch (term.kind) {
      case 'hp':
        if (sign < 0 && hp - term.amount < maxHp / 3) return 99;
        return (sign > 0 ? Math.min(term.amount, maxHp - hp) : term.amount) * dear;
      case 'mp':
        return (sign > 0 ? Math.min(term.amount, maxMp - mp) : term.amount) * mpPrice;
      case 'maxHp':
        return term.amount * (1.2 + left * 0.25);
      case 'maxMp':
        return term.amount * (1 + left * 0.8);
      case 'potions':
        return (
          Math.min(term.amount, sign > 0 ? this.table.potionsCarried - view.potions.length : 1) * 6
        );
      case 'keys':
        return term.amount * 1.5;
      case 'alarm':
        return term.amount * (mpPrice < 1 ? 6 : 12);
      case 'fight': {
        const plan = this.trial(heroOf(view), [term.foe], mpPrice, view);
        return this.hpLost(plan) > hp / 2 ? 99 : plan.cost;
      }
      case 'descend':
        return offer.takes.length === 0 ? 99 : hp < maxHp / 3 ? 12 : 0;
      default:
        return { name: left, keen: 2, lull: mpPrice < 1 ? 0 : 14 }[term.kind as string] ?? 0;
    }
  }

  /** In HP. `picked` is the spell that it would hone or forget. */
  offerWorth(view: View, offer: Offer, picked: SpellId | undefined, mpPrice: number): number {
    const [before, after] = [heroOf(view), heroOf(view)];
    if (picked && offer.picks === 'hone') after.honed.push(picked);
    else after.spells = after.spells.filter((id) => id !== picked);
    if (offer.spell) after[offer.spell.isHoned ? 'honed' : 'spells'].push(offer.spell.id);
    for (const term of offer.gives) if (term.kind === 'charm') after.charms.push(term.charm);
    const changesKit = picked || offer.spell || offer.charm;
    const sum = (terms: readonly Term[], sign: 1 | -1): number =>
      terms.reduce(
        (total, term) => total + sign * this.termWorth(term, sign, view, offer, mpPrice),
        0,
      );
    return (
      (changesKit ? this.burden(before, view.floor) - this.burden(after, view.floor) : 0) +
      sum(offer.gives, 1) +
      sum(offer.takes, -1)
    );
  }
}
