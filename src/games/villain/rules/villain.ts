import type { Tuning } from '../content/tuning.ts';
import type { Event, Options, Villain } from './types.ts';
import { equip, gain } from './wares.ts';

export function newVillain({ mode }: Options, tuning: Tuning): Villain {
  const villain: Villain = {
    gold: mode === 'daily' ? 0 : tuning.startingGold,
    experience: 0,
    skills: Object.fromEntries(tuning.pools.skills.map((skill) => [skill, 0])),
    owned: {},
    worn: Object.fromEntries(tuning.pools.slots.map((slot) => [slot, null])),
    spells: [],
    summons: [],
    stock: [...tuning.firstStock],
    pages: 0,
    verdicts: {},
    raids: 0,
    bestDepth: 0,
  };
  for (const ware of tuning.startingKit) gain(villain, ware, tuning, true);
  for (const ware of mode === 'daily' ? tuning.fixedKit : []) {
    if (!gain(villain, ware, tuning, true) && ware.startsWith('gear '))
      equip(villain, ware, tuning);
  }
  return villain;
}

export function experienceFor(level: number, { experienceStep }: Tuning): number {
  return experienceStep * (level - 1) * level;
}

export function levelOf({ experience }: Villain, tuning: Tuning): number {
  const guess = Math.floor(Math.sqrt(experience / tuning.experienceStep)) + 1;
  return experienceFor(guess, tuning) <= experience ? guess : guess - 1;
}

export function skillPoints(villain: Villain, tuning: Tuning): number {
  const spent = tuning.pools.skills.reduce(
    (sum, skill) => sum + (villain.skills[skill] ?? 0) * tuning.skills[skill].points,
    0,
  );
  return levelOf(villain, tuning) - 1 - spent;
}

export function pageOf(
  { verdicts }: Villain,
  index: number,
  isNew: boolean,
  { story }: Tuning,
): Event[] {
  const passage = story[index];
  if (!passage) return [];
  const balance = Object.values(verdicts).reduce(
    (sum, verdict) => sum + (verdict === 'spared' ? 1 : -1),
    0,
  );
  return [
    {
      kind: 'page',
      title: passage.title,
      text: (balance < 0 && passage.ifCruel) || passage.text,
      isNew,
    },
  ];
}
