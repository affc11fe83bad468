import { quote } from '../../../core/base/problems.ts';
import { Run } from '../../../core/sim/run.ts';
import { isDirection } from '../../../kit/directions.ts';
import { at } from '../../../kit/lookup.ts';
import { engine } from '../engine.ts';
import { isSafe } from '../rules/facts.ts';
import { offerOf } from '../rules/scene.ts';
import type { Errand } from '../rules/solver/errands.ts';
import { type Proof, prove } from '../rules/solver/prove.ts';
import type { Input } from '../rules/types.ts';
import type { Path } from '../rules/world/fields.ts';
import { readingOf } from '../rules/world/read.ts';
import { NONE, type World } from '../rules/world/world.ts';
import { lineOf } from '../text/phrases.ts';
import { type Inspection, inspect } from './inspect.ts';
import type { Finding } from './source.ts';

export interface Report {
  readonly verdict: Proof['verdict'] | 'invalid';
  /** The commands that win, or for a dead end those that trap the player. */
  readonly walkthrough: readonly string[];
  readonly problems: readonly Finding[];
}

function whyNever(world: World, { deed, lacks }: Proof & { verdict: 'unwinnable' }): string {
  const { name, at: place } = at(world.deeds, deed);
  const lead = `The event ${quote(name)} can never happen`;
  if (lacks.item !== undefined) {
    const { name: item, home, shownBy } = at(world.things, lacks.item);
    const source =
      shownBy[0] === undefined
        ? `lies in ${world.places[home]?.name}`
        : `comes from ${quote(at(world.deeds, shownBy[0]).name)}`;
    return `${lead}: it needs ${quote(item)}, which ${source} and can never be got. Move it to where the player can reach it first.`;
  }
  if (lacks.deed !== undefined) {
    return `${lead}: it waits for ${quote(at(world.deeds, lacks.deed).name)}, which never happens. Events may be waiting for each other.`;
  }
  const where = place === NONE ? 'have' : `reach ${at(world.places, place).name} alive with`;
  return `${lead}: the player can never ${where} all that it needs. Check the ways, the dangers and what is used up.`;
}

function whyTrapped(world: World, last: Errand): [Path, string] {
  const lead = 'The player can get stuck';
  if (last.kind === 'deed') {
    const { name, path } = at(world.deeds, last.deed);
    return [
      path,
      `${lead} after ${quote(name)}. Check what it uses up, hides or rules out, and where it leaves them.`,
    ];
  }
  if (last.kind !== 'cross') {
    const { name, path } = at(world.things, last.item);
    return [
      path,
      `${lead} after eating ${quote(name)} too soon. Let it grow back, or add more food.`,
    ];
  }
  const { from, to } = last.link;
  const { name, danger, path } = at(
    world.places,
    isSafe(world, to) && !isSafe(world, from) ? from : to,
  );
  const fix =
    danger === null
      ? 'Add a way back, or make them bring what they will need.'
      : 'Add food that grows back, or a way round the danger.';
  return [path, `${lead} after going into ${name}. ${fix}`];
}

/** Whether the commands, read as a player's would be, are all accepted and end as they should. */
function holdsUp(data: object, commands: readonly string[], ending: 'won' | 'playing'): boolean {
  const run = Run.begin(engine, 'check', { world: data });
  const memory = engine.words.memory(run.start.options, run.tuning, 'program');
  const inputsOf = (command: string): readonly Input[] => {
    // Walking is most of a long walkthrough, and cannot be misread.
    if (isDirection(command)) return [{ verb: 'go', things: [command], chained: false }];
    const reading = engine.words.read(command, run.view(), memory, false);
    return reading.kind === 'play' && reading.rest === undefined ? reading.inputs : [];
  };
  const plays = (inputs: readonly Input[]): boolean =>
    inputs.length > 0 && inputs.every((input) => run.play(input).ok);
  return commands.every((command) => plays(inputsOf(command))) && run.result().status === ending;
}

function decide(data: object, locate: (path: Path, message: string) => Finding): Report {
  const { world } = readingOf(data);
  const proof = prove(world);
  if (proof.verdict === 'unwinnable') {
    const problem = locate(at(world.deeds, proof.deed).path, whyNever(world, proof));
    return { verdict: proof.verdict, walkthrough: [], problems: [problem] };
  }
  const walkthrough = proof.moves.map((move) => lineOf(offerOf(world, move)));
  const unknown = (message: string): Report => ({
    verdict: 'unknown',
    walkthrough,
    problems: [locate([], message)],
  });
  if (proof.verdict === 'unknown') {
    const found = walkthrough.length > 0 ? 'It can be won, but there are' : 'There are';
    return unknown(
      `${found} too many ways to play it to try them all. Use fewer one-way paths, dangers or loose items.`,
    );
  }
  if (!holdsUp(data, walkthrough, proof.verdict === 'proved' ? 'won' : 'playing')) {
    return unknown(
      'A command of the walkthrough was misread. Rename whatever is named like a command.',
    );
  }
  const problems = proof.verdict === 'dead-end' ? [locate(...whyTrapped(world, proof.last))] : [];
  return { verdict: proof.verdict, walkthrough, problems };
}

export function checkInspected({ source, findings }: Inspection): Report {
  if (findings.length > 0 || !source.data)
    return { verdict: 'invalid', walkthrough: [], problems: findings };
  return decide(source.data, (path, message) => source.locate({ path, message, inKey: true }));
}

export function checkText(text: string): Report {
  return checkInspected(inspect(text));
}

/** For a world that ships, which has been read already and has no lines to point to. */
export function checkData(data: object): Report {
  return checkText(JSON.stringify(data));
}
