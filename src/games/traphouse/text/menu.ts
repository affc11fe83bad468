import type { Choice } from '../../../core/text/frame.ts';
import { RECORDS } from '../content/records.ts';
import { isGentleIn, viewFrom } from '../rules/view.ts';
import type { View } from '../rules/view-types.ts';
import { deedOf } from './campaign/describe.ts';
import { ROOM_NAMES } from './names.ts';
import { whose } from './party.ts';

type Offered = readonly [line: object, label: string];

function choice([line, label]: Offered): Choice {
  return { command: JSON.stringify(line), label };
}

function campaignChoices(view: View): Offered[] {
  const { campaign, rooms } = view;
  if (!campaign) return [];
  return [
    [{ hold: ['skill'] }, 'Skill'],
    [{ hold: ['trap'] }, 'Set a trap'],
    ...campaign.offers.flatMap((offer, index): Offered[] =>
      offer.denial ? [] : [[{ choose: index + 1 }, deedOf(offer, view, RECORDS)]],
    ),
    ...rooms
      .filter(({ id }) => campaign.reachable.includes(id))
      .map(({ id, kind }): Offered => [{ go: id }, `Go to ${ROOM_NAMES[kind]}`]),
  ];
}

const WALKS: readonly Offered[] = [
  [{ move: [0, -1] }, 'North'],
  [{ move: [0, 1] }, 'South'],
  [{ move: [1, 0] }, 'East'],
  [{ move: [-1, 0] }, 'West'],
];

function hunterChoices(view: View): Offered[] {
  const { player, prompt } = view;
  if (player.ghost) return [...WALKS, [{ hold: ['fire'] }, 'Wail']];
  const use: Offered = [
    { hold: ['use'] },
    prompt?.kind === 'friend' ? deedOf(prompt, view, RECORDS) : 'Use',
  ];
  return [
    ...WALKS,
    [{ hold: ['fire'] }, 'Fire'],
    [{ hold: ['melee'] }, 'Swing'],
    [{ hold: ['dodge'] }, 'Dodge'],
    ...(prompt ? [use] : []),
    ...campaignChoices(view),
  ];
}

/** In a party, each is one hunter's doing while the others wait. */
function forEachHunter(view: View, offered: (own: View) => Offered[]): Choice[] {
  const { players } = view;
  return players.flatMap(({ seat }) =>
    offered(viewFrom(view, seat)).map(([line, label]) =>
      choice([
        players.length === 1
          ? line
          : { players: players.map((each) => (each.seat === seat ? line : {})) },
        whose(seat, players.length) + label,
      ]),
    ),
  );
}

/** In play there are endless lines, so these are a sample of what would be accepted. */
export function choices(view: View): Choice[] {
  const { killedBy, campaign } = view;
  const again = choice([{ again: true }, 'Play again']);
  if (campaign?.won) return [again, choice([{ loop: true }, 'Go round again, harder'])];
  if (killedBy)
    return isGentleIn(view) ? [again, choice([{ retry: true }, 'Restart the floor'])] : [again];
  const perks = forEachHunter(view, (own) =>
    own.perks.map(({ name, effect }, index) => [{ perk: index + 1 }, `${name}: ${effect}`]),
  );
  return perks.length > 0 ? perks : [choice([{}, 'Wait']), ...forEachHunter(view, hunterChoices)];
}

export function menu({ players }: View): string[] {
  return players.flatMap(({ seat, perksOffered }) =>
    perksOffered.map(
      ({ name, effect }, index) => `${whose(seat, players.length)}${index + 1}. ${name}: ${effect}`,
    ),
  );
}
