// A first march brings in one idea at a time, each where it first matters.

import { prefer, preferences } from '../../../../ui/preferences.ts';
import type { Laws } from '../../content/campaign/powers.ts';
import { settingOf } from '../../rules/campaign/setting.ts';
import type { Input } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { tableOf } from '../../text/campaign/describe.ts';

export interface Tip {
  readonly id: string;
  readonly text: string;
  readonly matters: (view: View) => boolean;
  /** It stays until one of these is done. Without them, anything will do. */
  readonly until?: readonly Input['verb'][];
}

function lawsOf(view: View): Laws {
  return settingOf(view.plan, tableOf(view)).laws;
}

function can(verb: Input['verb']): Tip['matters'] {
  return ({ options }) => options.some(({ input, shut }) => input.verb === verb && !shut);
}

const TIPS: readonly Tip[] = [
  {
    id: 'road',
    text: 'Press a lit stop to march there. Look ahead: the roads fork.',
    matters: can('go'),
  },
  {
    id: 'play',
    text: 'Press a card to see what it would do, or drag it onto the field. Its gem is its price in mana.',
    matters: can('play'),
    until: ['play'],
  },
  {
    id: 'intents',
    text: 'Over each hero is exactly what it will do. The red number on you is what you will lose. A shield takes the blow.',
    matters: ({ threat: [own] }) => own !== undefined && own.left < own.hp,
  },
  {
    id: 'breaks',
    text: 'That move takes winding up. Take that much of its health this turn, and it is lost. Or shield yourself.',
    matters: ({ enemies }) => enemies.some(({ breaksIn, intent }) => breaksIn && !intent.stopped),
  },
  {
    id: 'payback',
    text: 'That hero pays you back all the health it loses this turn. Hit another, poison it, or shield yourself and save mana.',
    matters: ({ enemies }) => enemies.some(({ paysBack, intent }) => paysBack && !intent.stopped),
  },
  {
    id: 'strike',
    text: 'You may Strike once a turn, for no mana.',
    matters: can('strike'),
    until: ['strike', 'end'],
  },
  {
    id: 'end',
    text: 'End the turn when you are done. Mana that you do not spend is kept.',
    matters: (view) => can('end')(view) && (view.mana === 0 || !can('play')(view)),
    until: ['end'],
  },
  {
    id: 'yield',
    text: 'One hero will yield at the white mark on their health. Bring them to it without felling them.',
    matters: ({ round, enemies }) => round > 1 && enemies.some(({ yieldsAt }) => yieldsAt !== null),
  },
  {
    id: 'summons',
    text: 'Summons move as your turn ends, at the hero you last aimed at, who is marked with a paw. They stay for later battles.',
    matters: (view) => view.summons.length > 0 && !lawsOf(view).summonsLeave,
  },
  {
    id: 'undo',
    text: 'Try things out: Take back undoes any play that drew no card.',
    matters: ({ canUndo, depth }) => canUndo && depth > 1,
  },
  {
    id: 'sacrifice',
    text: 'A summon is about to fall. Sacrifice it for its last gift, and its card comes back.',
    matters: (view) =>
      can('sacrifice')(view) &&
      view.threat.some(({ side, exit }) => side === 'summon' && exit === 'falls'),
  },
  {
    id: 'fury',
    text: 'Fury is near: the heroes will grow stronger every turn. Finish this.',
    matters: ({ round, furyIn }) => round > 0 && furyIn <= 1,
  },
  {
    id: 'verdict',
    text: 'Either way can win. Mercy and dread each lead to an ending of their own.',
    matters: can('spare'),
  },
  {
    id: 'cards',
    text: 'Press a card to read it. A thin grimoire deals its best cards more often.',
    matters: ({ screen }) => screen === 'cards',
  },
];

const keyOf = ({ id }: Tip): string => `villain ${id}`;

export function tipFor(view: View): Tip | undefined {
  const { taught } = preferences.value;
  return TIPS.find((tip) => !taught.includes(keyOf(tip)) && tip.matters(view));
}

export function learn(tip: Tip, verb: Input['verb']): void {
  if (tip.until?.includes(verb) === false) return;
  prefer(({ taught }) => ({ taught: [...new Set([...taught, keyOf(tip)])] }));
}
