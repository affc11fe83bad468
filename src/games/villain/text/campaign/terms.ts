import { twistsIn } from '../../../../kit/twists.ts';
import { STATUSES } from '../../content/effects.ts';
import { settingOf } from '../../rules/campaign/setting.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { statusMeaning } from '../effects.ts';
import { tableOf } from './describe.ts';

/** Every word of the campaign's own, in lower case, with what it means as things stand. */
export function termsOf(view: Pick<View, 'edition' | 'plan'>): Record<string, string> {
  const table = tableOf(view);
  const { laws } = settingOf(view.plan, table);
  const { each, most } = table.dreadPercent;
  const fading = laws.heroShieldsLast
    ? "Only a summon's fades, when your next turn comes."
    : "It fades when its bearer's next turn comes.";
  const staying = laws.summonsLeave
    ? 'It goes home after the battle.'
    : 'It stays from battle to battle with its wounds.';
  return {
    ...Object.fromEntries(STATUSES.map((status) => [status, statusMeaning(status, laws)])),
    shield: `${statusMeaning('shield', laws)} ${fading}`,
    taunt: 'Draws every aimed blow for that many turns. Cards can still choose.',
    mana: `Pays for cards. You gain ${laws.regen} a turn. What you do not spend is kept within a battle, up to ${laws.mostMana}.`,
    strike: `A blow of ${laws.strikeDamage} damage for no mana, once a turn.`,
    summon: `It moves by itself as your turn ends, at the hero you last aimed at. ${staying} You have room for ${laws.slots}.`,
    sacrifice:
      'Free, once a turn: a summon gives its last gift and goes, and its card comes back to you. A blow that was meant for it comes to you.',
    resting: "A slain summon's card stays out of battles until a camp or the next act.",
    yields:
      'One hero in a band may waver. Bring them to the marked health without felling them, and they give up. After the battle you spare them or finish them.',
    breaks:
      "Some moves take winding up. Take the shown amount from the hero's health this turn, past any shield, and the move is lost. Your summons' blows count. Burn and poison come too late.",
    payback:
      "Some moves hit you for all the health that the hero loses in the turn that they are shown. Your summons' blows count. Burn and poison come too late to be paid back.",
    mercy:
      'One for each hero you spare, who joins you as a card. It opens some events and relics. With more mercy than dread, the story ends kindly.',
    dread: `One for each hero you finish. Each takes ${each}% from the health of all heroes, up to ${most}%. It opens some events and relics.`,
    fury: 'When a battle drags on, the heroes gain might every turn, and more each time.',
    hand: `You are dealt ${laws.hand} cards a turn, and can hold ${table.mostInHand}.`,
    pact: 'It holds for the rest of the battle. What a pact or a relic does to one hero goes to the hero concerned, or else to the one you last aimed at.',
    once: 'It can be played once in a battle.',
    lingers: 'It stays in your hand when the turn ends.',
    junk: 'A useless card. Those that heroes give you are gone after the battle.',
    strips: 'Takes away shield, taunt, might and thorns.',
    shatter: `Chill puts out a fighter's burn, for ${laws.shatter} damage a point.`,
    piercing: 'It passes through shields.',
    ...Object.fromEntries(
      twistsIn(view.plan, table.twists).map(({ name, text }) => [name.toLowerCase(), text]),
    ),
  };
}

export const RULES_IN_BRIEF = [
  'March through three acts to the Lamplighter. Choose each stop on the map. Your health carries over, so every blow counts.',
  'Each turn deals you a hand. Play what your mana pays for, Strike once for no mana, and end the turn. Then your summons move, at the hero you last aimed at, and then the heroes.',
  'What a hero shows is exactly what it will do if the turn ends now. Shield yourself from a big blow, or stop it. On a quiet turn, attack or save mana.',
  'A hero who yields can be spared, and joins you as a card, or finished, for gold and dread.',
  'A play that draws no card can be taken back until the turn ends.',
];
