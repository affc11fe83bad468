import type { Choice } from '../../../core/text/frame.ts';
import { type Span, say } from '../../../core/text/words.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import type { Blow } from '../content/tuning.ts';
import { hasLoot } from '../rules/purse.ts';
import type { View } from '../rules/types.ts';
import { goods, named, SIGNAL_LINES } from './phrases.ts';

interface Answer {
  readonly key: string;
  readonly command: Blow | 'auto';
  readonly label: string;
}

export function answersOf({ blows }: View): Answer[] {
  return [...blows, 'auto' as const].map((command, index) => ({
    key: String(index + 1),
    command,
    label: capitalised(command),
  }));
}

/** What the player's senses say of this cell, or of the Shadow in it. */
export function surroundings(view: View): Span[] {
  const { fight, here } = view;
  if (view.summary) return [];
  if (fight) {
    const health = `You have ${fight.hp} HP, and the Shadow has ${fight.shadowHp}.`;
    return [say(health), say(SIGNAL_LINES[fight.signal], 'notice')];
  }
  const exits = `Exits: ${listed(view.exits)}${view.exits.length === 1 ? ' only' : ''}.`;
  const lines = [say(`You are in a ${view.kind}, at ${named([view.row, view.col])}. ${exits}`)];
  const lying = goods(here.gemKinds, here.arrows);
  if (lying) lines.push(say(`Lying here: ${lying}.`, 'good'));
  if (here.pit) lines.push(say('You stand at the edge of a pit.', 'notice'));
  if (here.otyugh === 'wounded') lines.push(say('A wounded Otyugh sulks beside you.', 'bad'));
  if (here.otyugh === 'dead') lines.push(say('An Otyugh lies dead here.', 'quiet'));
  if (view.stench === 'faint') lines.push(say('There is a faint stench.', 'notice'));
  if (view.stench === 'strong') lines.push(say('There is a strong stench!', 'bad'));
  if (view.breeze) lines.push(say('You feel a breeze.', 'magic'));
  return lines;
}

export function carrying({ arrows, gems }: View): string {
  return `You carry ${counted(arrows, 'arrow')}, and ${goods(gems) || 'no gems'}.`;
}

export function optionsLine(view: View): string {
  if (view.fight)
    return answersOf(view)
      .map(({ key, label }) => `${key} ${label}`)
      .join(', ');
  if (!view.summary) return 'Move, Pick, Shoot or Quit? (M, P, S, Q)';
  const reveal = view.revealed ? '' : ' "reveal" to see all of this one,';
  return `Type "again" for a new dungeon, "reset" to retry,${reveal} or "quit".`;
}

export function menu(view: View): string[] {
  const carried = view.summary || view.fight ? [] : [carrying(view)];
  return [...surroundings(view).map(({ text }) => text), ...carried, optionsLine(view)];
}

export function choices(view: View): Choice[] {
  if (view.summary) {
    const reveal = view.revealed ? [] : [{ command: 'reveal', label: 'Show the dungeon' }];
    return [{ command: 'again', label: 'Play again' }, ...reveal];
  }
  if (view.fight) return answersOf(view).map(({ command, label }) => ({ command, label }));
  const distances = Array.from(
    { length: view.arrows > 0 ? view.farthestShot : 0 },
    (_, index) => index + 1,
  );
  return [
    ...view.exits.map((exit) => `move ${exit}`),
    ...(hasLoot(view) ? ['pick'] : []),
    ...view.exits.flatMap((exit) => distances.map((distance) => `shoot ${exit} ${distance}`)),
  ].map((command) => ({ command, label: capitalised(command) }));
}
