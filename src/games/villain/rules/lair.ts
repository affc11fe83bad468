import type { Tuning } from '../content/tuning.ts';
import type { Situation } from './battle/field.ts';
import { nextLevel } from './menus/lair.ts';
import { capped } from './scale.ts';
import type { Event, Input, State, Villain } from './types.ts';
import { pageOf } from './villain.ts';
import { equip, gain, lose, nameOf, priceOf, salePriceOf, unequip, upgradePrice } from './wares.ts';

function trade(villain: Villain, { verb, id: ware = '' }: Input, tuning: Tuning): Event[] {
  const name = nameOf(ware, tuning);
  if (verb === 'sell') {
    const price = salePriceOf(ware, tuning);
    lose(villain, ware);
    villain.gold = capped(villain.gold + price);
    return [{ kind: 'sold', ware: name, price, gold: villain.gold }];
  }
  const price = priceOf(ware, tuning);
  villain.gold -= price;
  if (name.kind !== 'item') villain.stock = villain.stock.filter((each) => each !== ware);
  const receipt: Event = { kind: 'bought', ware: name, price, gold: villain.gold };
  const isEquipped = gain(villain, ware, tuning, true);
  return name.kind === 'item'
    ? [receipt]
    : [receipt, { kind: isEquipped ? 'equipped' : 'stored', ware: { ...name } }];
}

export function inLair(
  situation: Situation,
  state: State,
  input: Input,
  pending: Input | null,
): Event[] {
  const { tuning } = situation;
  const { villain } = state;
  const { verb, id = '' } = input;
  if (verb === 'buy' || verb === 'sell' || verb === 'choose') {
    state.screen = verb === 'choose' ? 'choose' : 'confirm';
    state.pending = { ...input };
    return [];
  }
  if ((verb === 'yes' || verb === 'no') && pending) {
    state.screen = pending.verb === 'sell' ? 'sell' : 'shop';
    return verb === 'yes' ? trade(villain, pending, tuning) : [{ kind: 'declined' }];
  }
  if (verb === 'equip' || verb === 'unequip') {
    state.pending = pending;
    if (verb === 'equip') equip(villain, id, tuning);
    else unequip(villain, id);
    return [{ kind: verb === 'equip' ? 'equipped' : 'unequipped', ware: nameOf(id, tuning) }];
  }
  if (verb === 'upgrade') {
    const level = nextLevel(situation, id, villain.owned[id] ?? 0) ?? 0;
    const price = upgradePrice(villain.owned[id] ?? 0, tuning);
    villain.owned[id] = level;
    villain.gold -= price;
    return [{ kind: 'upgraded', ware: nameOf(id, tuning), level, price, gold: villain.gold }];
  }
  const skill = tuning.pools.skills.find((each) => verb === 'train' && each === id);
  if (!skill) return pageOf(villain, Number(id), false, tuning);
  villain.skills[skill] = (villain.skills[skill] ?? 0) + 1;
  return [{ kind: 'trained', skill }];
}
