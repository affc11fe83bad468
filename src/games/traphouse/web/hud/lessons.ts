import { keyOf } from '../../../../ui/keymap.ts';
import type { Event } from '../../rules/events.ts';
import { distance } from '../../rules/geometry.ts';
import { isUnderfoot } from '../../rules/trap-bites.ts';
import type { View } from '../../rules/view-types.ts';
import { device } from '../controls/controls.ts';
import type { Device } from '../controls/intent.ts';
import { KEYMAP } from '../keymap.ts';

export interface Lesson {
  readonly id: string;
  readonly does: string;
  /** In its place beside a touch button, whose name it would only repeat. */
  readonly byTouch?: string;
  /** `{dodge}` stands for whichever key dodges. */
  readonly how: Readonly<Record<Device, string>>;
  /** Where it differs in a mode that has skills and traps to set. */
  readonly withKit?: Partial<Lesson['how']>;
  readonly needsKit?: true;
  /** It tells of a use, and not of a control of its own, so the list of controls leaves it out. */
  readonly isTip?: true;
  /** Whether the control matters just now. */
  matters(view: View): boolean;
  /** The event that shows that it has been learnt, or else a test of the view. */
  readonly learnt: Event['kind'] | ((view: View) => boolean);
}

const isPeaceful = ({ gates, monsters }: View): boolean => gates.length + monsters.length === 0;

/** Every control, in the order that a new player is shown them. */
const LESSONS: readonly Lesson[] = [
  {
    id: 'move',
    does: 'Move',
    how: { keyboard: '{north} {west} {south} {east}', gamepad: 'Left stick', touch: 'Left thumb' },
    matters: () => true,
    learnt: ({ player }) => player.vx !== 0 || player.vy !== 0,
  },
  {
    id: 'fire',
    does: 'Aim and fire',
    how: {
      keyboard: 'Mouse, left click or {fire}',
      gamepad: 'Right stick, RT',
      touch: 'Right thumb',
    },
    matters: () => true,
    learnt: 'shot',
  },
  {
    id: 'claim',
    isTip: true,
    does: 'It will spare you, and bite them',
    how: {
      keyboard: 'Walk over a resting trap',
      gamepad: 'Walk over a resting trap',
      touch: 'Walk over a resting trap',
    },
    needsKit: true,
    matters: ({ traps }) =>
      traps.some(({ kind, hunter }) => hunter === null && isUnderfoot({ kind })),
    learnt: 'claimed',
  },
  {
    id: 'drink',
    does: 'Drink a potion',
    how: { keyboard: '{drink}, or 1 to 5', gamepad: 'D-pad up', touch: 'Tap it' },
    matters: ({ player, gates }) =>
      player.potions.some(Boolean) && gates.length > 0 && player.hp < player.maxHp * 0.7,
    learnt: 'drank',
  },
  {
    id: 'dodge',
    does: 'Dodge through attacks',
    byTouch: 'Roll through attacks',
    how: { keyboard: '{dodge}', gamepad: 'LB or B', touch: 'Dodge' },
    withKit: { gamepad: 'LB' },
    matters: ({ monsters }) => monsters.some(({ stance }) => stance !== 'asleep'),
    learnt: 'dodged',
  },
  {
    id: 'trap',
    does: 'Set a trap in their way',
    byTouch: 'Throw one in their way',
    how: { keyboard: '{trap} or middle click', gamepad: 'LT', touch: 'Trap' },
    needsKit: true,
    matters: ({ monsters, player }) =>
      monsters.length > 0 && player.belt.some(({ ready }) => ready === 1),
    learnt: 'gadget-set',
  },
  {
    id: 'skill',
    does: 'Your skill, which also stops shots',
    byTouch: 'Use it in a crowd. It stops shots too',
    how: { keyboard: '{skill}', gamepad: 'B', touch: 'Skill' },
    needsKit: true,
    matters: ({ player, monsters }) => player.skill === 1 && monsters.length > 3,
    learnt: 'skill-used',
  },
  {
    id: 'shove',
    isTip: true,
    does: 'Knock them into walls, pits and traps',
    how: { keyboard: 'Right click or {melee}', gamepad: 'RB', touch: 'Swing' },
    needsKit: true,
    matters: ({ player, monsters }) => monsters.some((monster) => distance(monster, player) < 160),
    learnt: 'slammed',
  },
  {
    id: 'travel',
    isTip: true,
    does: 'Go to any room that you have been in',
    how: { keyboard: '{map}', gamepad: 'Back', touch: 'Tap the minimap' },
    needsKit: true,
    matters: ({ campaign }) => (campaign?.reachable.length ?? 0) > 3,
    learnt: 'travelled',
  },
  {
    id: 'swing',
    does: 'Swing, and bat shots away',
    byTouch: 'Hit them, and bat shots away',
    how: { keyboard: 'Right click or {melee}', gamepad: 'RB', touch: 'Swing' },
    matters: ({ player, monsters }) => monsters.some((monster) => distance(monster, player) < 160),
    learnt: 'swung',
  },
  {
    id: 'swap',
    does: 'Next gun',
    how: { keyboard: '{swap}', gamepad: 'Y', touch: 'Tap a gun' },
    matters: ({ player }) => player.gunSlot > 0,
    learnt: ({ player }) => player.guns.length > 1 && player.gunSlot === 0,
  },
  {
    id: 'reload',
    does: 'Reload',
    how: { keyboard: '{reload}', gamepad: 'X', touch: 'Tap the gun in hand' },
    matters: (view) =>
      isPeaceful(view) && view.player.clip < (view.player.guns[view.player.gunSlot]?.clipSize ?? 0),
    learnt: ({ player }) => player.reload !== null && player.clip > 0,
  },
  {
    id: 'sprint',
    does: 'Sprint',
    how: { keyboard: 'Hold {sprint}', gamepad: 'Hold LT', touch: 'Left thumb, further' },
    withKit: { gamepad: 'Press the left stick' },
    matters: (view) => isPeaceful(view) && view.kills > 0,
    learnt: ({ player }) => player.sprinting,
  },
];

export const USE: Readonly<Record<Device, string>> = {
  keyboard: '{use}',
  gamepad: 'A',
  touch: 'Tap',
};

export const WAIL: Lesson['how'] = { keyboard: 'Click', gamepad: 'RT', touch: 'Right thumb' };

/** The controls that the HUD itself names, for the help page. */
export const OTHER_CONTROLS: readonly Pick<Lesson, 'does' | 'how'>[] = [
  { does: 'Open, take, go down', how: { ...USE, touch: 'Tap the prompt' } },
  {
    does: 'Choose a potion',
    how: { keyboard: 'Wheel', gamepad: 'D-pad left, right', touch: 'A tap drinks it' },
  },
  { does: 'Map', how: { keyboard: '{map}', gamepad: 'Back', touch: 'Tap the minimap' } },
  { does: 'Pause', how: { keyboard: 'Esc or {pause}', gamepad: 'Start', touch: 'Pause' } },
];

/** How a control is worked on the devices in use. */
export function howTo(how: Lesson['how'], devices: readonly Device[] = [device.value]): string {
  const ways = new Set(devices.map((each) => how[each]));
  return [...ways].join(' · ').replace(/\{(\w+)\}/g, (_, action) => keyOf(KEYMAP, action).name);
}

export function lessonsFor(hasKit: boolean): Lesson[] {
  if (!hasKit) return LESSONS.filter(({ needsKit }) => !needsKit);
  return LESSONS.map((lesson) => ({ ...lesson, how: { ...lesson.how, ...lesson.withKit } }));
}
