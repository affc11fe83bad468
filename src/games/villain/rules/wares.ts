import type { Dice } from '../../../core/sim/dice.ts';
import { sample, weighted } from '../../../kit/chance.ts';
import type { WareKind } from '../content/pools.ts';
import type { Tuning } from '../content/tuning.ts';
import { row } from './scale.ts';
import type { Villain, WareName } from './types.ts';

/** A ware is anything that can be owned, written as its kind and id: "spell hex". */
export function partsOf(ware: string): [WareKind, string] {
  const space = ware.indexOf(' ');
  return space < 0
    ? [ware as WareKind, '']
    : [ware.slice(0, space) as WareKind, ware.slice(space + 1)];
}

export function isItem(ware: string): boolean {
  return ware.startsWith('item ');
}

function tableOf(
  kind: WareKind,
  { gear, spells, summons, items }: Tuning,
): Readonly<Record<string, { readonly name: string }>> {
  return { gear, spell: spells, summon: summons, item: items }[kind];
}

export function waresOf(kind: WareKind, { pools }: Tuning): string[] {
  const { gear, spells, summons, items } = pools;
  return { gear, spell: spells, summon: summons, item: items }[kind].map((id) => `${kind} ${id}`);
}

export function nameOf(ware: string, tuning: Tuning): WareName {
  const [kind, id] = partsOf(ware);
  return { kind, name: row(tableOf(kind, tuning), id).name };
}

export function priceOf(ware: string, tuning: Tuning): number {
  const [kind, id] = partsOf(ware);
  if (kind === 'gear') return tuning.rarities[row(tuning.gear, id).rarity].price;
  return row<{ readonly price: number }>(
    kind === 'spell' ? tuning.spells : kind === 'item' ? tuning.items : tuning.summons,
    id,
  ).price;
}

export function salePriceOf(ware: string, tuning: Tuning): number {
  return Math.floor((priceOf(ware, tuning) * tuning.salePercent) / 100);
}

export function upgradePrice(level: number, { upgrade }: Tuning): number {
  return (upgrade.firstPrice * (level + 1) * (level + 2)) / 2;
}

export function isInUse({ worn, spells, summons }: Villain, ware: string): boolean {
  const [kind, id] = partsOf(ware);
  return { gear: Object.values(worn), spell: spells, summon: summons, item: [] as string[] }[
    kind
  ].includes(id);
}

export function canHold({ owned }: Villain, ware: string, tuning: Tuning): boolean {
  return isItem(ware) ? (owned[ware] ?? 0) < tuning.mostOfAnItem : !(ware in owned);
}

/** Gives true if it went straight into use, which it does when that puts nothing else out. */
export function gain(villain: Villain, ware: string, tuning: Tuning, mayEquip: boolean): boolean {
  const [kind, id] = partsOf(ware);
  villain.owned[ware] = kind === 'item' ? (villain.owned[ware] ?? 0) + 1 : 0;
  if (!mayEquip || kind === 'item' || !hasFreeHand(villain, ware, tuning)) return false;
  if (kind === 'gear' && villain.worn[row(tuning.gear, id).slot]) return false;
  equip(villain, ware, tuning);
  return true;
}

export function lose({ owned }: Villain, ware: string): void {
  if (isItem(ware) && (owned[ware] ?? 0) > 1) owned[ware] = (owned[ware] ?? 0) - 1;
  else delete owned[ware];
}

export function hasFreeHand({ spells, summons }: Villain, ware: string, tuning: Tuning): boolean {
  const [kind] = partsOf(ware);
  return kind === 'spell'
    ? spells.length < tuning.mostSpells
    : kind !== 'summon' || summons.length < tuning.mostSummonKinds;
}

export function equip(villain: Villain, ware: string, tuning: Tuning): void {
  const [kind, id] = partsOf(ware);
  if (kind === 'gear') villain.worn[row(tuning.gear, id).slot] = id;
  else villain[kind === 'spell' ? 'spells' : 'summons'].push(id);
}

export function unequip(villain: Villain, ware: string): void {
  const [kind, id] = partsOf(ware);
  const list = kind === 'spell' ? 'spells' : 'summons';
  villain[list] = villain[list].filter((each) => each !== id);
}

/** Something of this kind that the villain has room for. Gear comes by its rarity. */
export function drawWare(
  villain: Villain,
  kind: WareKind,
  dice: Dice,
  tuning: Tuning,
  except: readonly string[] = [],
): string | undefined {
  const wares = waresOf(kind, tuning).filter(
    (ware) => canHold(villain, ware, tuning) && !except.includes(ware),
  );
  if (wares.length === 0) return undefined;
  const weightOf = (ware: string): number =>
    kind === 'gear' ? tuning.rarities[row(tuning.gear, partsOf(ware)[1]).rarity].weight : 1;
  return weighted(
    dice,
    wares.map((ware) => ({ ware, weight: weightOf(ware) })),
  ).ware;
}

export function restock(villain: Villain, dice: Dice, tuning: Tuning): void {
  const stock: string[] = [];
  for (const kind of tuning.pools.stock) {
    const ware = drawWare(villain, kind, dice, tuning, stock);
    if (ware) stock.push(ware);
  }
  const { staple } = tuning;
  const others = waresOf('item', tuning).filter((ware) => ware !== staple);
  villain.stock = [...stock, staple, ...sample(dice, others, 1)];
}
