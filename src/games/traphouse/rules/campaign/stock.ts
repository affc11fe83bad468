// The part of the campaign's content that one house holds. Each time round is another house.

import { Dice } from '../../../../core/sim/dice.ts';
import { sample } from '../../../../kit/chance.ts';
import type { Descent } from '../../content/campaign/descent.ts';
import type { State } from '../state.ts';
import { floorsInHouse } from './depth.ts';

export function stockOf<Id>(
  what: keyof Descent['holds'],
  ids: readonly Id[],
  { houseSeed, level }: Pick<State, 'houseSeed' | 'level'>,
  descent: Descent | null | undefined,
): readonly Id[] {
  if (!descent) return ids;
  const round = Math.floor((level - 1) / floorsInHouse(descent));
  return sample(Dice.seeded(`${houseSeed}/${what}/${round}`), ids, descent.holds[what]);
}
