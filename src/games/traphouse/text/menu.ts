import type { Choice } from '../../../core/text/frame.ts';
import type { View } from '../rules/view-types.ts';

function choice(line: object, label: string): Choice {
  return { command: JSON.stringify(line), label };
}

/** In play there are endless lines, so these are a sample of what would be accepted. */
export function choices({ killedBy, mode, perks, prompt }: View): Choice[] {
  if (killedBy) {
    const retry = mode === 'easy' ? [choice({ retry: true }, 'Restart the floor')] : [];
    return [choice({ again: true }, 'Play again'), ...retry];
  }
  if (perks.length > 0)
    return perks.map(({ name, effect }, index) =>
      choice({ perk: index + 1 }, `${name}: ${effect}`),
    );
  return [
    choice({}, 'Wait'),
    choice({ move: [0, -1] }, 'North'),
    choice({ move: [0, 1] }, 'South'),
    choice({ move: [1, 0] }, 'East'),
    choice({ move: [-1, 0] }, 'West'),
    choice({ hold: ['fire'] }, 'Fire'),
    choice({ hold: ['melee'] }, 'Swing'),
    choice({ hold: ['dodge'] }, 'Dodge'),
    ...(prompt ? [choice({ hold: ['use'] }, 'Use')] : []),
  ];
}

export function menu({ perks }: View): string[] {
  return perks.map(({ name, effect }, index) => `${index + 1}. ${name}: ${effect}`);
}
