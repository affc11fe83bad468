import { SLOTS } from '../../content/gear.ts';
import { SKILLS } from '../../content/tuning.ts';
import type { Stage } from '../battle/field.ts';
import { row } from '../scale.ts';
import type { State, Villain } from '../types.ts';
import type { Option } from '../view-types.ts';
import { skillPoints } from '../villain.ts';
import {
  canHold,
  hasFreeHand,
  isInUse,
  isItem,
  nameOf,
  partsOf,
  priceOf,
  salePriceOf,
  upgradePrice,
} from '../wares.ts';
import { aboutWare, lacking, opening, plain, wareOption } from './about.ts';

export const SHELVES = [...SLOTS, 'spell', 'summon'] as const;

function shelfOf(ware: string, { tuning }: Stage): string {
  const [kind, id] = partsOf(ware);
  return kind === 'gear' ? row(tuning.gear, id).slot : kind;
}

function versusWorn(stage: Stage, villain: Villain, ware: string): Pick<Option, 'versus'> {
  const slot = SLOTS.find((each) => each === shelfOf(ware, stage));
  const worn = slot && villain.worn[slot] && `gear ${villain.worn[slot]}`;
  if (!worn || worn === ware) return {};
  return {
    versus: {
      name: nameOf(worn, stage.tuning).name,
      about: aboutWare(stage, worn, villain.owned[worn] ?? 0),
    },
  };
}

export function buying(stage: Stage, villain: Villain, ware: string): Option {
  const price = priceOf(ware, stage.tuning);
  return {
    ...wareOption(stage, { verb: 'buy', id: ware }, ware, villain.owned[ware]),
    ...versusWorn(stage, villain, ware),
    price,
    ...(canHold(villain, ware, stage.tuning)
      ? lacking('gold', price, villain.gold)
      : { shut: { kind: 'full-bag' } }),
  };
}

export function selling(stage: Stage, villain: Villain, ware: string): Option {
  return {
    ...wareOption(stage, { verb: 'sell', id: ware }, ware, villain.owned[ware]),
    price: salePriceOf(ware, stage.tuning),
  };
}

function spares(stage: Stage, villain: Villain): Option[] {
  return Object.keys(villain.owned)
    .filter((ware) => !isInUse(villain, ware))
    .map((ware) => selling(stage, villain, ware));
}

function equipping(stage: Stage, villain: Villain, ware: string): Option {
  const inUse = isInUse(villain, ware);
  const isGear = ware.startsWith('gear ');
  const option = wareOption(
    stage,
    { verb: inUse && !isGear ? 'unequip' : 'equip', id: ware },
    ware,
    villain.owned[ware],
  );
  if (inUse) return isGear ? { ...option, shut: { kind: 'worn' } } : option;
  if (!hasFreeHand(villain, ware, stage.tuning)) return { ...option, shut: { kind: 'full-hands' } };
  return { ...option, ...versusWorn(stage, villain, ware) };
}

function wardrobe(stage: Stage, villain: Villain, shelf?: string): Option[] {
  return Object.keys(villain.owned)
    .filter((ware) => !isItem(ware) && (shelf === undefined || shelfOf(ware, stage) === shelf))
    .map((ware) => equipping(stage, villain, ware));
}

function shelves(stage: Stage, villain: Villain): Option[] {
  return SHELVES.map((shelf) => {
    const wares = Object.keys(villain.owned).filter((ware) => shelfOf(ware, stage) === shelf);
    const names = (inUse: boolean): string[] =>
      wares
        .filter((ware) => isInUse(villain, ware) === inUse)
        .map((ware) => nameOf(ware, stage.tuning).name);
    const about = { holds: { used: names(true), spare: names(false) } };
    return {
      input: { verb: 'choose', id: shelf },
      name: shelf,
      about,
      ...(wares.length === 0 && { shut: { kind: 'nothing' } }),
    };
  });
}

function upgrades(stage: Stage, villain: Villain): Option[] {
  const { tuning } = stage;
  const skills = SKILLS.map((skill): Option => {
    const { points, stats } = tuning.skills[skill];
    const isFull =
      skill === 'slots' && tuning.base.slots + villain.skills.slots >= tuning.mostSlots;
    return {
      input: { verb: 'train', id: skill },
      name: skill,
      level: villain.skills[skill],
      points,
      about: { trait: { stats: { ...stats } } },
      ...(isFull
        ? { shut: { kind: 'at-best' } }
        : lacking('points', points, skillPoints(villain, tuning))),
    };
  });
  const wares = Object.entries(villain.owned)
    .filter(([ware]) => isInUse(villain, ware))
    .map(([ware, level]): Option => {
      const now = wareOption(stage, { verb: 'upgrade', id: ware }, ware, level);
      const about = aboutWare(stage, ware, level);
      // A small number may need several steps to round up, and gold is never taken for nothing.
      const next = nextLevel(stage, ware, level);
      if (next === undefined) return { ...now, shut: { kind: 'at-best' } };
      const price = upgradePrice(level, tuning);
      return {
        ...now,
        about: aboutWare(stage, ware, next),
        versus: { name: now.name, about },
        price,
        ...lacking('gold', price, villain.gold),
      };
    });
  return [...skills, ...wares];
}

/** The next level at which a ware is any better, if there is one. */
export function nextLevel(stage: Stage, ware: string, level: number): number | undefined {
  const now = JSON.stringify(aboutWare(stage, ware, level));
  for (let next = level + 1; next <= stage.tuning.upgrade.most; next++) {
    if (JSON.stringify(aboutWare(stage, ware, next)) !== now) return next;
  }
  return undefined;
}

/** Gear, spells and summons that are owned and not in use. */
function unworn(villain: Villain): string[] {
  return Object.keys(villain.owned).filter((ware) => !isItem(ware) && !isInUse(villain, ware));
}

function mainMenu({ tuning }: Stage, villain: Villain): Option[] {
  return [
    plain('raid'),
    opening('shop'),
    opening('equipment', { unused: unworn(villain).length }),
    opening('upgrade', { unused: skillPoints(villain, tuning) }),
    opening('journal'),
  ];
}

export function lairOptions(stage: Stage, { screen, villain, pending, mode }: State): Option[] {
  const back = plain('back');
  switch (screen) {
    case 'shop': {
      const sell = opening(
        'sell',
        spares(stage, villain).length === 0 ? { shut: { kind: 'nothing' } } : {},
      );
      return [...villain.stock.map((ware) => buying(stage, villain, ware)), sell, back];
    }
    case 'sell':
      return [...spares(stage, villain), back];
    case 'confirm':
      return [plain('yes'), plain('no')];
    case 'equipment':
      return [...shelves(stage, villain), back];
    case 'choose':
      return [...wardrobe(stage, villain, pending?.id), back];
    case 'upgrade':
      return [...upgrades(stage, villain), back];
    case 'journal': {
      const pages = stage.tuning.story.slice(0, villain.pages);
      return [
        ...pages.map(
          ({ title }, index): Option => ({
            input: { verb: 'read', id: String(index) },
            name: title,
          }),
        ),
        back,
      ];
    }
    case 'menu':
      return mainMenu(stage, villain);
    default:
      if (mode !== 'career') return screen === 'start' ? [plain('raid')] : [];
      return screen === 'start' ? [opening('menu')] : [opening('menu'), plain('raid')];
  }
}

export function lairShortcuts(stage: Stage, { screen, villain, mode }: State): Option[] {
  if (mode !== 'career' || screen === 'confirm' || screen === 'menu') return [];
  if (screen === 'shop') {
    const equippings = unworn(villain).map((ware) => equipping(stage, villain, ware));
    return [...mainMenu(stage, villain), ...spares(stage, villain), ...equippings];
  }
  const isDressing = screen === 'equipment' || screen === 'choose';
  return [
    ...mainMenu(stage, villain),
    ...(isDressing ? [...shelves(stage, villain), ...wardrobe(stage, villain)] : []),
  ];
}
