import { Dice } from '../../src/core/sim/dice.ts';
import { sample } from '../../src/kit/chance.ts';
import { DIRECTIONS, STEPS } from '../../src/kit/directions.ts';

/** A small random world. Over many seeds they use every feature that can bear on winning. */
function smallWorld(seed) {
  const dice = Dice.seeded(`world ${seed}`);
  // Some worlds are gentle, as the reductions do most where little can go wrong.
  const harshness = dice.pick([0.2, 0.5, 1]);
  const risk = (share) => dice.chance(share * harshness);
  const cols = dice.between(2, 3);
  const names = 'attic barn cellar dairy edge forge'.split(' ').slice(0, dice.between(3, 2 * cols));
  const items = ['awl', 'bell', 'coin'].slice(0, dice.between(1, 3));
  const events = ['first', 'second', 'third', 'fourth'].slice(0, dice.between(2, 4));
  const world = {
    title: 'Small',
    health: dice.between(1, 3),
    map: [names.slice(0, cols), names.slice(cols)].map((row) => row.join(' ')).join('\n'),
    start: dice.pick(names),
    places: {},
    items: {},
    people: {},
    things: {},
    events: {},
  };
  for (const [index, name] of names.entries()) {
    const place = { text: 'Here.' };
    if (risk(0.25)) place.danger = 'Ouch.';
    for (const direction of DIRECTIONS) {
      const col = (index % cols) + STEPS[direction].col;
      const row = Math.floor(index / cols) + STEPS[direction].row;
      if (col < 0 || col >= cols || !names[row * cols + col] || row < 0) continue;
      if (row * cols + col < index && !risk(0.3)) continue;
      if (dice.chance(0.1)) place[direction] = 'A wall.';
      else if (dice.chance(0.17)) place[direction] = { until: dice.pick(events) };
      else if (dice.chance(0.18)) place[direction] = { without: dice.pick(items) };
      else if (risk(0.3)) place[direction] = { 'one way': 'Too steep.' };
    }
    world.places[name] = place;
  }
  for (const item of items) {
    world.items[item] = { in: dice.chance(0.1) ? 'backpack' : dice.pick(names) };
    if (risk(0.3)) world.items[item].heals = dice.between(1, 2);
    if (world.items[item].heals && world.items[item].in !== 'backpack') {
      world.items[item]['grows back'] = dice.chance(0.5);
    }
  }
  const [from, to] = sample(dice, names, 2);
  world.things.tunnel = dice.chance(0.4) ? { in: from, 'leads to': to } : { in: from };
  world.people.owl = { in: dice.pick(names) };
  const loose = items.filter((item) => world.items[item].in !== 'backpack');
  for (const [index, name] of events.entries()) {
    const others = events.filter((other) => other !== name);
    const verb = ['push', 'pull', 'shake', 'hug'][index];
    const event = {
      do: dice.chance(0.3) ? `${verb} ${dice.pick(['owl', 'tunnel'])}` : verb,
      text: 'Done.',
    };
    if (event.do === verb && dice.chance(0.8)) event.at = dice.pick(names);
    if (dice.chance(0.35)) event.needs = dice.pick(items);
    if (dice.chance(0.3)) event['uses up'] = dice.pick(items);
    if (dice.chance(0.35) && index > 0)
      event.after = dice.pick(risk(0.1) ? others : events.slice(0, index));
    if (risk(0.12)) event.unless = dice.pick(others);
    if (dice.chance(0.15) && loose.length > 0) event.gives = dice.pick(loose);
    if (dice.chance(0.15)) event.shows = dice.pick([...loose, 'owl', 'tunnel']);
    if (risk(0.2)) event.hides = dice.pick(['owl', 'tunnel']);
    if (risk(0.15)) event['moves to'] = dice.pick(names);
    if (risk(0.15)) event.hurts = 1;
    if (risk(0.15)) event.heals = 1;
    if (index === events.length - 1 || dice.chance(0.05)) event.wins = true;
    world.events[name] = event;
  }
  return world;
}

/** The same with each of the other keys here and there. About one in ten breaks a rule of the format. */
export function richWorld(seed) {
  const world = smallWorld(seed);
  const dice = Dice.seeded(`rich ${seed}`);
  const richness = dice.pick([0.3, 0.6, 1]);
  const some = (share) => dice.chance(share * richness);
  const [names, items, events] = [world.places, world.items, world.events].map(Object.keys);
  const gate = () => dice.pick([{ until: dice.pick(events) }, { without: dice.pick(items) }]);
  for (const place of Object.values(world.places)) {
    if (some(0.15)) place.dark = dice.chance(0.2) ? { ...gate(), ...gate() } : gate();
    for (const direction of DIRECTIONS)
      if (place[direction]?.until && some(0.4))
        place[direction] = { unless: place[direction].until };
  }
  if (some(0.5)) {
    const [from, to] = sample(dice, names, 2);
    const door = dice.pick([{}, {}, gate(), { 'one way': 'Too high.' }]);
    world.places[from][dice.pick(['up', 'down'])] = { to, ...door };
  }
  if (some(0.5)) {
    world.things.chest = { in: dice.pick(names) };
    world.items[dice.pick(items)].in = 'chest';
  }
  // Plain search could not finish with more than three things to carry.
  const spare = 3 - items.length;
  const several = spare > 0 && some(0.9) ? items[0] : undefined;
  if (several) {
    const more = Array.from({ length: dice.between(1, spare) }, () => dice.pick(names));
    const isGiven = Object.values(world.events).some(({ gives }) => gives === several);
    world.items[several].in = [world.items[several].in, ...more.slice(isGiven ? 1 : 0)];
    delete world.items[several]['grows back'];
  }
  for (const [name, event] of Object.entries(world.events)) {
    for (const key of ['needs', 'uses up'])
      if (several && event[key] === several && dice.chance(0.6)) event[key] = `2 ${several}s`;
    const item = dice.pick(items);
    const home = [world.items[item].in].flat()[0];
    if (some(0.15) && names.includes(home)) Object.assign(event, { do: `take ${item}`, at: home });
    else if (some(0.15))
      Object.assign(event, { do: 'talk to owl', answer: `The ${name}`, at: world.people.owl.in });
    if (event.wins) continue;
    if (some(0.1)) event.loses = true;
    else if (event.do.startsWith('take')) continue;
    else if (some(0.3)) event.repeats = true;
    else if (some(0.4)) {
      for (const key of ['uses up', 'gives', 'moves to', 'hurts', 'heals']) delete event[key];
      if (items.includes(event.shows)) delete event.shows;
      event.off = 'Undone.';
    }
  }
  return world;
}
