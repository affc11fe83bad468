// Why a world is not proved, in words.

import { quote } from '../../../core/base/problems.ts';
import { at } from '../../../kit/lookup.ts';
import { counted, listed } from '../../../kit/prose.ts';
import { type Facts, isSafe, timesIn } from '../rules/facts.ts';
import type { Errand } from '../rules/solver/errands.ts';
import type { Proof } from '../rules/solver/prove.ts';
import { placesInReach } from '../rules/solver/reach.ts';
import type { Mistake, Path } from '../rules/world/fields.ts';
import { NONE, type World } from '../rules/world/world.ts';
import { the } from '../text/phrases.ts';

function whyNever(world: World, { deed, lacks }: Proof & { verdict: 'unwinnable' }): string {
  const { name, at: place, needs } = at(world.deeds, deed);
  const lead = `The event ${quote(name)} can never happen`;
  if (lacks.item !== undefined) {
    const { name: item, plural, home, shownBy } = at(world.things, lacks.item);
    const count = timesIn(needs, lacks.item);
    if (count > 1)
      return `${lead}: it needs ${count} ${plural}, and the player can never have so many.`;
    const source =
      shownBy[0] === undefined
        ? `lies in ${world.places[home]?.name}`
        : `comes from ${quote(at(world.deeds, shownBy[0]).name)}`;
    return `${lead}: it needs ${quote(item)}, which ${source} and can never be got.`;
  }
  if (lacks.deed !== undefined) {
    return `${lead}: it waits for ${quote(at(world.deeds, lacks.deed).name)}, which never happens. Events may be waiting for each other.`;
  }
  if (place !== NONE && !placesInReach(world).has(place))
    return `${lead}: the player can never get to ${at(world.places, place).name}.`;
  const where = place === NONE ? 'have' : `reach ${at(world.places, place).name} alive with`;
  return `${lead}: the player can never ${where} all that it needs.`;
}

/** "dropping the apple and the pear in Home", for each place. */
function droppings(world: World, trap: readonly Errand[]): string[] {
  const drops = trap.flatMap((errand) => (errand.kind === 'drop' ? errand : []));
  return [...new Set(drops.map(({ place }) => place))].map((place) => {
    const items = drops
      .filter((drop) => drop.place === place)
      .map(({ item }) => at(at(world.things, item).copies, 0));
    const names = [...new Set(items)].map((item) =>
      the({ ...at(world.things, item), count: timesIn(items, item) }),
    );
    return `dropping ${listed(names)} in ${at(world.places, place).name}`;
  });
}

/** The thing at fault, the step that springs the trap, and what follows from it. */
function lastStep(
  world: World,
  last: Errand,
  stuck: Facts,
): [path: Path, step: string, outcome: string] {
  if (last.kind === 'deed') {
    const { name, path, usesUp, movesTo } = at(world.deeds, last.deed);
    const spent = listed([...new Set(usesUp)].map((item) => the(at(world.things, item))));
    const outcome =
      movesTo === NONE
        ? spent
          ? `It uses up ${spent}.`
          : 'It rules out something that the ending needs.'
        : `It leaves them in ${at(world.places, movesTo).name}.`;
    return [path, `the event ${quote(name)}`, outcome];
  }
  if (last.kind !== 'cross') {
    const { name, path } = at(world.things, last.item);
    return [path, `${last.kind === 'eat' ? 'eating' : 'taking'} ${quote(name)} too soon`, ''];
  }
  const { from, to } = last.link;
  const isLeavingDanger = isSafe(world, to) && !isSafe(world, from);
  const { name, path } = at(world.places, isLeavingDanger ? from : to);
  const step = isLeavingDanger
    ? `crossing ${name} to ${at(world.places, to).name}`
    : `going into ${name}`;
  if (isSafe(world, from) && isSafe(world, to))
    return [path, step, 'They cannot get back to something that the ending needs.'];
  const food = world.things.filter(({ heals }, item) => heals > 0 && at(stuck.where, item) >= 0);
  const hunger =
    food.length > 0 && isLeavingDanger
      ? `, and ${listed([...new Set(food.map(({ name, kind }) => the({ name, kind })))])} ${food.length > 1 ? 'are' : 'is'} out of reach`
      : '';
  return [path, step, `They have only ${counted(stuck.health, 'heart')} left${hunger}.`];
}

export function causeOf(world: World, proof: Proof): Mistake | undefined {
  const fault = (path: Path, message: string): Mistake => ({ path, message, inKey: true });
  if (proof.verdict === 'unwinnable')
    return fault(at(world.deeds, proof.deed).path, whyNever(world, proof));
  if (proof.verdict === 'dead-end') {
    const [path, step, outcome] = lastStep(
      world,
      at(proof.trap, proof.trap.length - 1),
      proof.stuck,
    );
    const steps = [...droppings(world, proof.trap), step].join(', and then ');
    return fault(path, `The player can get stuck after ${steps}. ${outcome}`.trim());
  }
  if (proof.verdict === 'proved') return undefined;
  const found = proof.moves.length > 0 ? 'It can be won, but there are' : 'There are';
  return fault(
    [],
    `${found} too many ways to play it to try them all. Use fewer one-way paths, dangers or loose items.`,
  );
}
