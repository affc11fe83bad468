import type { Tuning } from '../../content/tuning.ts';
import { type Situation, spellOf, summonOf } from '../battle/field.ts';
import { strengthAt } from '../kit.ts';
import { row, scaled, scaledTrait } from '../scale.ts';
import type { Input } from '../types.ts';
import type { About, Option } from '../view-types.ts';
import { isItem, nameOf, partsOf } from '../wares.ts';

export function aboutWare(situation: Situation, ware: string, level: number): About {
  const { tuning } = situation;
  const [kind, id] = partsOf(ware);
  const strength = strengthAt(level, tuning);
  if (kind === 'item') return { effects: scaled(row(tuning.items, id).effects, 100) };
  if (kind === 'spell') {
    const { effects, mana } = spellOf(situation, id, strength);
    return { effects, mana };
  }
  if (kind === 'summon') {
    const { mana, health, moves, sacrifice } = summonOf(situation, id, strength);
    return { mana, summon: { health, moves, sacrifice } };
  }
  const gear = row(tuning.gear, id);
  const { slot, rarity, strike } = gear;
  return {
    slot,
    rarity,
    trait: scaledTrait(gear, strength),
    ...(strike && { strike: scaled(strike, strength) }),
  };
}

function pictureOf(ware: string, tuning: Tuning): Pick<Option, 'icon' | 'figure'> {
  const [kind, id] = partsOf(ware);
  if (kind === 'summon') return { figure: id };
  return {
    icon: row<{ readonly icon: string }>(
      kind === 'gear' ? tuning.gear : kind === 'item' ? tuning.items : tuning.spells,
      id,
    ).icon,
  };
}

/** `owned` is its level, or for an item how many are held. */
export function wareOption(situation: Situation, input: Input, ware: string, owned = 0): Option {
  return {
    input,
    name: nameOf(ware, situation.tuning).name,
    ...pictureOf(ware, situation.tuning),
    ...(isItem(ware) ? { count: owned } : { level: owned }),
    about: aboutWare(situation, ware, isItem(ware) ? 0 : owned),
  };
}

export function opening(id: string, more: Partial<Option> = {}): Option {
  return { input: { verb: 'open', id }, name: id, ...more };
}

export function plain(verb: Input['verb']): Option {
  return { input: { verb }, name: verb };
}

export function lacking(
  kind: 'gold' | 'mana' | 'points',
  cost: number,
  held: number,
): Pick<Option, 'shut'> {
  return cost > held ? { shut: { kind, missing: cost - held } } : {};
}
