import type { Tuning } from '../../content/tuning.ts';
import { hasRoom, type Situation } from '../battle/field.ts';
import { boonTrait, kitOf, tally } from '../kit.ts';
import { newField } from '../raid.ts';
import { isBossLevel, row, scaled } from '../scale.ts';
import type { Input, Raid, State } from '../types.ts';
import type { Option } from '../view-types.ts';
import { lacking, plain } from './about.ts';
import { battleOptions, battleShortcuts, isSame } from './battle.ts';
import { lairOptions, lairShortcuts } from './lair.ts';

/** In the lair it is the villain alone, as a raid would begin. */
export function situationOf({ villain, raid }: State, tuning: Tuning): Situation {
  const kit = kitOf(villain, raid?.boons ?? [], tuning);
  return { field: raid?.field ?? newField(kit), kit, tuning };
}

export function isInBattle({ raid }: State): boolean {
  return raid !== null && raid.field.round > 0;
}

function roadOptions(situation: Situation, screen: State['screen'], raid: Raid): Option[] {
  const { tuning } = situation;
  if (screen === 'boon') {
    return raid.offers.map((id) => {
      const { name, icon } = row(tuning.boons, id);
      return {
        input: { verb: 'take', id },
        name,
        icon,
        count: tally(raid.boons).get(id) ?? 0,
        about: { trait: boonTrait(id, 1, tuning) },
      };
    });
  }
  if (screen === 'event') {
    return row(tuning.encounters, raid.encounter ?? '').answers.map(
      ({ label, cost, effects }, index) => ({
        input: { verb: 'answer', id: String(index) },
        name: label,
        // It promises no summon that there is no slot for.
        about: {
          effects: scaled(effects, 100).filter(
            (effect) => effect.do !== 'call' || hasRoom(situation, 'summon'),
          ),
        },
        ...(cost && { price: cost, ...lacking('gold', cost, raid.field.gold) }),
      }),
    );
  }
  const roads = raid.roads.map(({ area, twist, heroes }, index): Option => {
    const rule = twist && tuning.twists[twist];
    const road = {
      heroes: heroes.map((kind) => row(tuning.heroes, kind).name),
      isBoss: isBossLevel(raid.field.depth + 1, tuning),
      twistId: twist,
      twist: rule && { ...rule, effects: scaled(rule.effects ?? [], 100) },
    };
    return {
      input: { verb: 'go', id: String(index) },
      name: row(tuning.areas, area).name,
      figure: heroes[0] ?? '',
      about: { road },
    };
  });
  return [...roads, plain('retreat')];
}

export function optionsOf(situation: Situation, state: State): Option[] {
  if (!state.raid) return lairOptions(situation, state);
  return isInBattle(state)
    ? battleOptions(situation, state)
    : roadOptions(situation, state.screen, state.raid);
}

export function shortcutsOf(situation: Situation, state: State): Option[] {
  if (!state.raid) return lairShortcuts(situation, state);
  return isInBattle(state) ? battleShortcuts(situation, state) : [];
}

/** An input is allowed exactly when it is an option or a shortcut that is not shut. */
export function optionFor(situation: Situation, state: State, input: Input): Option | undefined {
  const matches = (option: Option): boolean => isSame(option.input, input);
  return optionsOf(situation, state).find(matches) ?? shortcutsOf(situation, state).find(matches);
}
