import { keysOf } from '../../../../kit/lookup.ts';
import { remembering } from '../../../../kit/memo.ts';
import type { Card } from '../../content/campaign/cards/card.ts';
import { flattened, ployIn } from '../../content/campaign/ploys.ts';
import type { Power } from '../../content/campaign/powers.ts';
import type { Effect } from '../../content/effects.ts';

const THEMES: Readonly<Record<string, readonly (readonly string[])[]>> = {
  // What feeds each theme, and what is paid by it.
  burn: [['+burn'], ['burn', 'burning', 'shatter', 'burnLasts', 'fester']],
  chill: [['+chill'], ['chilled', 'shatter', 'chillPercent']],
  poison: [['+poison'], ['poison', 'poisoned', 'poisonLasts', 'fester']],
  blood: [['+bleed'], ['bleed', 'bled', 'wounds', 'hurt']],
  pack: [
    ['+beast', '+call'],
    ['summons', 'summon', 'spur', 'spur-first', 'friendly', 'slots', 'eager', 'summonDiscount'],
  ],
  graves: [
    ['+call', 'resacrifice', 'devour'],
    ['loss', 'losses', 'bereaved', 'gifts', 'sacrifice', 'sacrifices', 'undying'],
  ],
  chain: [
    ['+free', 'conjure', 'draw'],
    ['played', 'late', 'play', 'trick', 'repeat'],
  ],
  hoard: [
    ['+mana', 'regen', 'cheapen'],
    ['mana', 'saving', 'mostMana', '+dear'],
  ],
  wall: [['+shield'], ['shield', 'shieldLasts']],
  thorns: [['+thorns'], ['thorns']],
  dread: [[], ['dread']],
  mercy: [[], ['mercy']],
};

function signsIn(effect: Effect): string[] {
  const ploy = ployIn(effect);
  if (ploy)
    return [
      ploy.is === 'if'
        ? ploy.condition
        : ploy.is === 'per'
          ? ploy.count
          : 'status' in ploy
            ? ploy.status
            : ploy.is,
    ];
  if (effect.do === 'status') return [`+${effect.status}`];
  return effect.do === 'double'
    ? [effect.status]
    : effect.do === 'hit'
      ? [effect.plus?.per ?? '']
      : [`+${effect.do}`];
}

export interface Themes {
  readonly feeds: readonly string[];
  readonly pays: readonly string[];
}

export const themesOf = remembering((thing: Partial<Card> & Power): Themes => {
  const { laws = {}, reactions = [] } = thing.pact ?? (thing.beast as Power | undefined) ?? thing;
  const effects = [
    thing.effects ?? [],
    ...(thing.beast?.moves ?? []).map((move) => move.effects),
    ...reactions.map((each) => each.effects),
  ];
  const signs = [
    ...flattened(effects.flat()).flatMap(signsIn),
    ...keysOf(laws),
    ...reactions.map(({ when }) => when),
    thing.beast && '+beast',
    thing.friendly && 'friendly',
    thing.cost === 0 && '+free',
    (thing.cost ?? 0) > 3 && '+dear',
  ];
  const having = (side: number): string[] =>
    Object.keys(THEMES).filter((theme) =>
      THEMES[theme]?.[side]?.some((sign) => signs.includes(sign)),
    );
  return { feeds: having(0), pays: having(1) };
});
