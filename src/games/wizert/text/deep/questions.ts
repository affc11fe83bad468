import type { Question } from '../../../../core/text/words.ts';
import type { Input } from '../../rules/deep/types.ts';
import type { View } from '../../rules/deep/view-types.ts';
import { commandOf } from './commands.ts';

function isNeedlesslyFatal(input: Input, view: View): boolean {
  const open = view.moves.filter(({ input, shut }) => !shut && input.verb !== 'aim');
  const fatal = open.filter(({ forecast }) => forecast?.isFatal);
  const command = fatal.length > 0 && commandOf(input, view);
  return (
    fatal.length < open.length && fatal.some((move) => commandOf(move.input, view) === command)
  );
}

function gainsOf(input: Input, view: View): readonly { readonly kind: string }[] {
  if (input.verb === 'take') return view.offers[input.index]?.gives ?? [];
  if (input.verb !== 'drink') return [];
  return view.potions.find(({ noise }) => noise === input.noise)?.known?.effects ?? [];
}

export function question(input: Input, view: View): Question | undefined {
  const no = 'Think again';
  if (isNeedlesslyFatal(input, view))
    return { text: 'That will be the death of you. Do it anyway?', yes: 'Do it', no };
  const { hp, maxHp, mp, maxMp, isKeen } = view;
  const isFull: Readonly<Record<string, boolean>> = {
    hp: hp === maxHp,
    mp: mp === maxMp,
    keen: isKeen,
  };
  const gains = gainsOf(input, view);
  if (gains.length === 0 || !gains.every(({ kind }) => isFull[kind])) return undefined;
  return {
    text: 'You have no need of that now, so it would be wasted. Have it anyway?',
    yes: 'Have it',
    no,
  };
}
