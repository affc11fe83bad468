import type { Choice } from '../../../core/text/frame.ts';
import { RECORDS } from '../content/records.ts';
import type { View } from '../rules/view-types.ts';
import { deedOf } from './campaign.ts';
import { ROOM_NAMES } from './names.ts';

function choice(line: object, label: string): Choice {
  return { command: JSON.stringify(line), label };
}

function campaignChoices(view: View): Choice[] {
  const { campaign, rooms } = view;
  if (!campaign) return [];
  return [
    choice({ hold: ['skill'] }, 'Skill'),
    choice({ hold: ['trap'] }, 'Set a trap'),
    ...campaign.offers.flatMap((offer, index) =>
      offer.denial ? [] : choice({ choose: index + 1 }, deedOf(offer, view, RECORDS)),
    ),
    ...rooms
      .filter(({ id }) => campaign.reachable.includes(id))
      .map(({ id, kind }) => choice({ go: id }, `Go to ${ROOM_NAMES[kind]}`)),
  ];
}

/** In play there are endless lines, so these are a sample of what would be accepted. */
export function choices(view: View): Choice[] {
  const { killedBy, mode, perks, prompt, campaign } = view;
  if (campaign?.won)
    return [
      choice({ again: true }, 'Play again'),
      choice({ loop: true }, 'Go round again, harder'),
    ];
  if (killedBy) {
    const retry =
      mode === 'easy' || campaign?.assist ? [choice({ retry: true }, 'Restart the floor')] : [];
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
    ...campaignChoices(view),
  ];
}

export function menu({ perks }: View): string[] {
  return perks.map(({ name, effect }, index) => `${index + 1}. ${name}: ${effect}`);
}
