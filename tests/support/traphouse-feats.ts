// Ways of playing Traphouse that its feats ask for. Each is the skilled bot, with its hands tied or led.

import { Run } from '../../src/core/sim/run.ts';
import { aimFrom } from '../../src/games/traphouse/bots/aim.ts';
import { CampaignBot, SKILLS } from '../../src/games/traphouse/bots/campaign/skilled.ts';
import { SkilledBot } from '../../src/games/traphouse/bots/skilled.ts';
import { game as campaign } from '../../src/games/traphouse/campaign.ts';
import { game as endless } from '../../src/games/traphouse/index.ts';
import { distance } from '../../src/games/traphouse/rules/geometry.ts';
import { BUTTONS, tickOf } from '../../src/games/traphouse/rules/input.ts';
import { nearestOf } from '../../src/games/traphouse/rules/party.ts';
import { viewFrom } from '../../src/games/traphouse/rules/view.ts';

const without = (intent, buttons) => ({ ...intent, buttons: intent.buttons & ~buttons });

const STYLES = {
  usual: (bot, view) => bot.play(view),
  upright: (bot, view) => without(bot.play(view), BUTTONS.dodge),
  unarmed: (bot, view) =>
    without(bot.play(view), view.gates.length && BUTTONS.fire | BUTTONS.melee),
  blade(bot, view) {
    const rally = nearestOf(view.monsters, view.player);
    return without(bot.play(view, rally && { rally, isUrgent: true }), BUTTONS.fire);
  },
  /** It backs away as usual, and stands to swing at whatever comes near. */
  fencer(bot, view) {
    const { player, monsters } = view;
    const foe = nearestOf(monsters, player);
    const isCalm = foe && monsters.every(({ stance }) => stance !== 'winding');
    const intent = without(bot.play(view, foe && { rally: foe, isUrgent: isCalm }), BUTTONS.fire);
    return foe && view.perks.length === 0 ? { ...intent, aim: aimFrom(player, foe) } : intent;
  },
  batsman(bot, view) {
    const { player, missiles, monsters, campaign } = view;
    const rally = monsters.find(({ kind }) => kind === campaign.boss?.kind);
    const intent = bot.play(view, rally && { rally, isUrgent: true });
    const near = missiles.filter((shot) => distance(shot, player) < player.blade.reach + 16);
    if (near.length < 4) return rally ? without(intent, BUTTONS.melee) : intent;
    return { ...intent, aim: aimFrom(player, near[0]), buttons: BUTTONS.melee };
  },
  /** It is shown no room that it can do without. */
  hasty(bot, view) {
    const isFound = view.rooms.some(({ stairs }) => stairs);
    const rooms = view.rooms.filter(
      ({ visited, stairs, kind }) => visited || stairs || (kind === 'fight' && !isFound),
    );
    return bot.play({ ...view, rooms, campaign: { ...view.campaign, cracks: [] } });
  },
  pistol(bot, view) {
    const intent = without(bot.play(view), BUTTONS.swap);
    return view.player.gunSlot === 0 || view.perks.length > 0
      ? intent
      : { ...intent, buttons: BUTTONS.swap };
  },
};

/** It stops at an ending, on coming to a floor, or after so many ticks. */
export function hunt({ seed, style = 'usual', floor = 99, ticks = 200_000, skills, ...settings }) {
  const game = settings.mode ? endless : campaign;
  const run = Run.begin(game, String(seed), game.options(settings));
  const bots = run
    .view()
    .players.map(() =>
      settings.mode
        ? new SkilledBot(run.tuning)
        : new CampaignBot(run.tuning, { ...SKILLS, ...skills }),
    );
  while (!run.isFinished && run.turn < ticks && run.result().depth < floor) {
    const view = run.view();
    const intents = bots.map((bot, seat) => STYLES[style](bot, viewFrom(view, seat)));
    if (!run.play(tickOf(intents)).ok) throw new Error(`Tick ${run.turn} was refused.`);
  }
  return run;
}
