import { EDITIONS } from './table.ts';

/** Names of icons of game-icons.net, for the campaign's screen. */
export const SCREEN_ICONS = {
  map: 'treasure-map',
  grimoire: 'spell-book',
  relics: 'gem-pendant',
  log: 'scroll-unfurled',
  gold: 'two-coins',
  mercy: 'dove',
  dread: 'crowned-skull',
  yields: 'flying-flag',
  quarry: 'paw-print',
  habit: 'eye-target',
  health: 'hearts',
  battle: 'crossed-swords',
  strike: 'claw-slashes',
  sacrifice: 'sacrificial-dagger',
  undo: 'anticlockwise-rotation',
  end: 'hourglass',
  rest: 'night-sleep',
  improve: 'anvil-impact',
  erase: 'quill-ink',
  lock: 'padlock',
} as const;

export function campaignIcons(): string[] {
  const ofContent = Object.values(EDITIONS).flatMap(({ cards, relics }) => [
    ...Object.values(cards).flatMap(({ beast, picture }) => (beast ? [] : picture)),
    ...Object.values(relics).map(({ icon }) => icon),
  ]);
  return [...ofContent, ...Object.values(SCREEN_ICONS)];
}
