import type { Bot } from '../../../core/sim/bot.ts';
import type { Dice } from '../../../core/sim/dice.ts';
import { at } from '../../../kit/lookup.ts';
import type { Effect } from '../content/effects.ts';
import type { Tuning } from '../content/tuning.ts';
import type { Input } from '../rules/types.ts';
import type { Option, Revenge, View } from '../rules/view-types.ts';
import type { Build } from './builds.ts';
import { bestAction } from './tactics.ts';

const ERRANDS = ['shop', 'equipment', 'upgrade'] as const;
const STAPLES_WANTED = 2;

function worthOf(effect: Effect, view: View): number {
  if (effect.do === 'heal')
    return effect.to === 'summons'
      ? view.party.length
      : Math.min(effect.amount, view.maxHp - view.hp);
  if (effect.do === 'mana') return 0.15 * Math.min(effect.amount, view.stats.mana - view.mana);
  if (effect.do === 'bleed') return -effect.amount * (view.hp < view.maxHp / 2 ? 2 : 1);
  if (effect.do === 'find') return { boon: 16, item: 7, gear: 2, page: 0 }[effect.what];
  if (effect.do === 'grow') return effect.to === 'self' ? effect.amount : view.party.length * 2;
  if (effect.do === 'call')
    return view.party.length > 0 && view.party.length < view.stats.slots ? 10 : -3;
  return effect.do === 'status' && ['shield', 'might', 'thorns'].includes(effect.status) ? 6 : 0;
}

function best(options: readonly Option[], worth: (option: Option) => number): Input {
  return at(
    options.filter(({ shut }) => !shut).sort((a, b) => worth(b) - worth(a)),
    0,
  ).input;
}

/** Shops for one build, looks ahead in battle, and never retreats. */
export class SkilledBot implements Bot<Revenge> {
  private readonly build: Build;
  private readonly dice: Dice;
  private readonly tuning: Tuning;
  private errand = 0;
  private trained = 0;

  constructor(build: Build, dice: Dice, tuning: Tuning) {
    // It would wait for ever to train a skill that the edition lacks.
    this.build = {
      ...build,
      skills: build.skills.filter((id) => tuning.pools.skills.includes(id)),
    };
    this.dice = dice;
    this.tuning = tuning;
  }

  next(view: View): Input {
    const { screen, options } = view;
    const sum = (effects: readonly Effect[] = []): number =>
      effects.reduce((total, each) => total + worthOf(each, view), 0);
    if (view.round > 0) return bestAction(view, this.dice, this.tuning);
    if (screen === 'boon')
      return best(options, ({ input }) => -this.rank(this.build.boons, input.id));
    if (screen === 'event') return best(options, ({ about }) => sum(about?.effects));
    if (screen !== 'road') return this.inLair(view);
    return best(options, ({ about }) => {
      const twist = about?.road?.twist;
      if (!about?.road) return -1000;
      return (
        sum(twist?.effects) +
        (twist?.encounter ? 8 : 0) -
        (twist?.heroPercent ?? 0) / 2 -
        7 * about.road.heroes.length
      );
    });
  }

  private rank(list: readonly string[], id = ''): number {
    return list.includes(id) ? list.indexOf(id) : list.length;
  }

  private inLair(view: View): Input {
    if (view.screen === 'confirm') return { verb: 'yes' };
    const errand = view.mode === 'daily' ? undefined : ERRANDS[this.errand];
    if (!errand) {
      this.errand = 0;
      return { verb: 'raid' };
    }
    if (view.screen !== errand) return { verb: 'open', id: errand };
    const option =
      errand === 'shop'
        ? this.purchase(view)
        : errand === 'equipment'
          ? this.change(view)
          : this.upgrade(view);
    if (option) return option.input;
    this.errand++;
    return this.inLair(view);
  }

  private isBetter({ input, versus }: Option): boolean {
    const { wares } = this.build;
    const { pools, gear } = this.tuning;
    const worn = pools.gear.find((id) => gear[id]?.name === versus?.name);
    return this.rank(wares, input.id) < this.rank(wares, worn && `gear ${worn}`);
  }

  private purchase({ options }: View): Option | undefined {
    const open = options.filter(({ input, shut }) => input.verb === 'buy' && !shut);
    const staple = open.find(
      ({ input, count = 0 }) => input.id === this.tuning.staple && count < STAPLES_WANTED,
    );
    return open.find((option) => this.isBetter(option)) ?? staple;
  }

  private change({ shortcuts }: View): Option | undefined {
    const { wares } = this.build;
    const rank = ({ input }: Option): number => this.rank(wares, input.id);
    const spare = shortcuts.filter(
      (option) =>
        option.input.verb === 'equip' && option.shut?.kind !== 'worn' && this.isBetter(option),
    );
    const isOutranked = (option: Option): boolean =>
      spare.some(
        (other) =>
          other.input.id?.split(' ')[0] === option.input.id?.split(' ')[0] &&
          rank(other) < rank(option),
      );
    const unwanted = shortcuts
      .filter(
        (option) =>
          option.input.verb === 'unequip' && (rank(option) === wares.length || isOutranked(option)),
      )
      .sort((a, b) => rank(b) - rank(a));
    return spare.filter(({ shut }) => !shut).sort((a, b) => rank(a) - rank(b))[0] ?? unwanted[0];
  }

  private upgrade({ options }: View): Option | undefined {
    const { skills, wares } = this.build;
    const training = options.find(
      ({ input }) => input.verb === 'train' && input.id === skills[this.trained % skills.length],
    );
    if (training?.shut?.kind === 'at-best') this.trained++;
    else if (training && !training.shut) {
      this.trained++;
      return training;
    }
    return options
      .filter(
        ({ input, shut }) => input.verb === 'upgrade' && !shut && wares.includes(input.id ?? ''),
      )
      .sort((a, b) => (a.price ?? 0) - (b.price ?? 0))[0];
  }
}
