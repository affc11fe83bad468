import { dayNumber } from '../core/records/daily.ts';

/** Whose turn it is on a day, such as `2027-01-31`. `firstDay` is any that falls to the first. */
export function turnOn<Item>(day: string, rota: readonly Item[], firstDay?: string): Item {
  const days = dayNumber(day) - (firstDay ? dayNumber(firstDay) : 0);
  return rota.at(days % rota.length) as Item;
}
