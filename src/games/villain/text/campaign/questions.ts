import type { Question } from '../../../../core/text/words.ts';
import type { Input } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { isLethal } from './forecasts.ts';

export function question({ verb }: Input, view: View): Question | undefined {
  const canPlay = view.options.some(({ input, shut }) => !shut && input.verb !== 'end');
  if (verb === 'end' && isLethal(view) && (canPlay || view.canUndo))
    return {
      text: 'You will fall if the turn ends now. End it anyway?',
      yes: 'End it',
      no: 'Think again',
    };
  if (verb === 'leave' && view.screen === 'camp' && canPlay)
    return { text: 'Leave the camp without using it?', yes: 'Leave', no: 'Stay' };
  return undefined;
}
