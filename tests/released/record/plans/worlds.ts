import { readFileSync } from 'node:fs';
import { AUTHORING } from '../../../../src/catalog.ts';
import { optionsFor } from '../../../../src/core/sim/contract.ts';
import { Dice } from '../../../../src/core/sim/dice.ts';
import { HELD } from '../../../../src/games/quest/rules/world/world.ts';
import { range, typist } from '../../../support/runs.ts';
import { useOf } from '../../uses.ts';
import { allows, begun, forSteps, inTurn, playOut, stateOf, written } from '../plays.ts';

export const EVERY_KEY = readFileSync('tests/released/record/every-key.yaml', 'utf8');

const SHIPPED = ['muddy-mammoth', 'moon-hiccups', 'great-pearl'];
const HEADINGS = ['north', 'south', 'east', 'west', 'up', 'down'];

async function prepare({ game }) {
  const { checkData } = await AUTHORING.load();
  const stories = [];
  for (const asked of [EVERY_KEY, ...SHIPPED]) {
    const { world } = await optionsFor(game, { world: asked });
    const play = typist(begun({ game }, 1, { world }));
    for (const line of checkData(world).walkthrough) play.send(line);
    if (play.run.result().status !== 'won') throw new Error(`${world.title} is not won.`);
    stories.push({ world, way: play.run.recording.inputs });
  }
  return { stories };
}

const move = (verb, ...things) => ({ verb, things, chained: false });

function phrasesOf({ phrases }, { things }) {
  return phrases.map(({ verb, things: named }) => move(verb, ...named.map((at) => things[at].id)));
}

function inputsIn(run) {
  const { world } = run.tuning;
  const verbs = ['look', 'take', 'take', 'drop', 'talk', 'eat', 'open', 'enter', 'hug'];
  return [
    ...world.deeds.flatMap((deed) => phrasesOf(deed, world)),
    ...run.outline().sights.flatMap(({ id }) => verbs.map((verb) => move(verb, id))),
    ...HEADINGS.flatMap((heading) => range(4).map(() => move('go', heading))),
    ...['hint', 'back', 'look', 'sing', 'dance'].map((verb) => move(verb)),
    move('travel', world.places[world.start].id),
  ];
}

function anyhow(dice) {
  return (run) => {
    const open = inputsIn(run).filter((input) => allows(run, input));
    return open.length > 0 ? dice.pick(open) : undefined;
  };
}

/** It looks at, types and brings about whatever is unused and at hand. */
function curious(unused) {
  return (run) => {
    const { world } = run.tuning;
    const left = new Set(unused());
    const isUnused = (listing) => left.has(useOf(listing, run.start.options));
    const verbs = [...new Set(world.verbs.values())].filter((id) => isUnused({ kind: 'verb', id }));
    const happens = (input, name) =>
      run
        .copy()
        .play(input)
        .events?.some((event) => event.kind === 'happened' && event.name === name);
    const inputs = [
      ...world.things.filter(isUnused).map(({ id }) => move('look', id)),
      ...verbs.map((verb) => move(verb, ...(verb === 'go' ? HEADINGS.slice(0, 1) : []))),
      ...world.deeds
        .filter(({ name }) => isUnused({ kind: 'event', name }))
        .flatMap((deed) => phrasesOf(deed, world).filter((input) => happens(input, deed.name))),
    ];
    return inputs.find((input) => allows(run, input));
  };
}

/** Some way along the walkthrough, but in another place, and holding what a deed needs. */
function astray(from, place, deed = { after: [], needs: [] }) {
  const run = from.copy();
  const state = stateOf(run);
  Object.assign(state, { place, visited: [...new Set([...state.visited, place])] });
  for (const earlier of deed.after) state.done[earlier] = 1;
  for (const item of deed.needs) state.where[item] = HELD;
  return run;
}

function* leftovers(mode, { world, way }, unused) {
  for (const share of [0.99, 0.75, 0.5, 0.25, 0]) {
    const steps = Math.floor(share * way.length);
    const from = playOut({ run: begun(mode, 1, { world }), next: written(...way), steps });
    const { places, deeds } = from.tuning.world;
    const undone = () =>
      deeds.filter(({ name }) => unused().includes(useOf({ kind: 'event', name }, { world })));
    for (const [place, { name }] of places.entries()) {
      if (!unused().some((use) => use.startsWith(world.title))) return;
      for (const deed of [undefined, ...undone().filter(({ at }) => at < 0 || at === place)]) {
        yield {
          name: `${world.title}, ${name} after step ${steps}${deed ? `, for ${deed.name}` : ''}`,
          run: astray(from, place, deed),
          next: inTurn(written('look'), curious(unused)),
        };
      }
    }
  }
}

function* stretches(mode, unused) {
  for (const story of mode.stories) {
    const { world, way } = story;
    yield { name: `${world.title}, won`, run: begun(mode, 1, { world }), next: written(...way) };
    const [aside, onward] = [curious(unused), written(...way)];
    const next = (run) => aside(run) ?? [onward(run)].find((input) => allows(run, input));
    yield { name: `${world.title}, with asides`, run: begun(mode, 2, { world }), next };
    yield* leftovers(mode, story, unused);
  }
  const [{ world, way }] = mode.stories;
  for (const round of range(60)) {
    const steps = round % way.length;
    const run = playOut({ run: begun(mode, round, { world }), next: written(...way), steps });
    const next = anyhow(Dice.seeded(`wandering ${round}`));
    yield { name: `${world.title}, wandering ${round}`, run, next, steps: 25 };
  }
}

/** Takes back the last move, and makes it again. */
function undoing() {
  return forSteps(1, (run) => {
    const { lastInput } = run;
    run.undo();
    return lastInput;
  });
}

function* games(mode) {
  for (const { world, way } of mode.stories) {
    const next = inTurn(written(...way.slice(0, 3)), undoing(), written(...way.slice(3)));
    yield { name: world.title, run: begun(mode, 1, { world }), next, isWanted: true };
  }
  for (const seed of range(100)) {
    const run = begun(mode, seed, { world: mode.stories[0].world });
    const next = anyhow(Dice.seeded(`story ${seed}`));
    yield { name: `wandering ${seed}`, run, next, steps: 150 };
  }
}

const everyWorld = ({ stories }) => stories.map(({ world }) => ({ world }));

export const worlds = {
  id: 'quest',
  settings: {},
  prepare,
  variants: everyWorld,
  listedIn: everyWorld,
  // A seed changes only the order of what people say.
  sweeps: () => [],
  games,
  stretches,
  wrong: (run) =>
    inputsIn(run)
      .map(run.game.format.writeInput)
      .filter((_, at) => at % 9 === run.turn % 9),
  signs: ({ input, events, before, state }) =>
    events.map(
      (event) =>
        `${['go', 'take', 'drop', 'talk', 'hint', 'travel'].includes(input.verb) && input.verb} ${Object.keys(event)} ${event.kind} ${event.scene?.isDark} ${before.flipped?.length > state.flipped?.length}`,
    ),
};
