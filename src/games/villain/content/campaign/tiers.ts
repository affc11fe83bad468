import { give, hit } from '../effects.ts';
import { conjure } from './ploys.ts';
import { on, type Power } from './powers.ts';

export interface Tier extends Power {
  readonly name: string;
}

/** Each holds at its own tier and at all above. */
export const TIERS: readonly Tier[] = [
  { name: 'The Open Road' },
  { name: 'Forewarned', reactions: [on('battle', give('shield', 12, 'foes'))] },
  { name: 'Cold Camps', laws: { restPercent: -15 } },
  { name: 'Avengers', reactions: [on('kill', give('might', 1, 'foes'))] },
  { name: 'Short Tempers', laws: { furyFrom: -2 } },
  { name: 'War Prices', laws: { pricePercent: 25 } },
  { name: 'Paperwork', reactions: [on('shuffle', conjure('Writ', 1, 'deck'))] },
  { name: 'Old Wounds', laws: { recoveryPercent: -65 } },
  { name: 'Caltrops', reactions: [on('turn', hit(1, { to: 'summons' }))] },
  { name: 'Thin Pickings', laws: { offers: -1 } },
  { name: 'Crusade', reactions: [{ ...on('turn', give('might', 1, 'foes')), every: 2 }] },
];
