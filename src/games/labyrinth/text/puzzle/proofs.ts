// Hints and losses in plain words, and the cells that those words name.

import { type Span, say } from '../../../../core/text/words.ts';
import type { Position } from '../../rules/maze.ts';
import type { Inference } from '../../rules/puzzle/reasoner.ts';
import type { Demand, Fact } from '../../rules/puzzle/together.ts';
import { type Advice, HINT_STAGES, type Hint, type Loss } from '../../rules/puzzle/types.ts';
import type { View } from '../../rules/puzzle/view-types.ts';
import type { Mark, MarkKind } from '../hints.ts';
import { allOf, CLUE_NAMES, isSame, meaningOf, named } from './phrases.ts';

type Step = Inference<Position>;

function conclusion(facts: readonly Fact<Position>[]): string {
  const of = (hazard: string, holds: boolean, one: string, many: string): string[] => {
    const caves = facts
      .filter((fact) => fact.hazard === hazard && fact.holds === holds)
      .map(({ cave }) => cave);
    return caves.length > 0 ? [`${allOf(caves)} ${caves.length === 1 ? one : many}`] : [];
  };
  return [
    ...of('otyugh', true, 'holds an Otyugh', 'each hold an Otyugh'),
    ...of('pit', true, 'is a pit', 'are pits'),
    ...of('otyugh', false, 'has no Otyugh', 'have no Otyugh'),
    ...of('pit', false, 'is no pit', 'are no pits'),
  ].join(', and ');
}

function clueName({ kind, cell }: Demand<Position>): string {
  return `${CLUE_NAMES[kind]} at ${named(cell)}`;
}

function oneClue(demand: Demand<Position>): string {
  const { kind, near, needs } = demand;
  const clue = `The ${clueName(demand)}`;
  if (kind === 'faint' && needs === 0)
    return `${clue} is just one Otyugh, and that one has been found`;
  if (kind !== 'strong')
    return `${clue} has only one cave left that clean air or another clue has not ruled out`;
  return near.length > 0
    ? `${clue} cannot be two Otyughs 2 steps away, and only one cave beside it is left`
    : `${clue} has no Otyugh beside it, so it needs two that are 2 steps away, and only two caves are left`;
}

/** Why two clues settle more than each, where one of them is faint. */
function bridge({ demands, facts }: Step): string {
  const [one, other] = demands.toSorted(
    (a, b) =>
      Number(b.kind === 'faint') - Number(a.kind === 'faint') || a.far.length - b.far.length,
  );
  if (!other || demands.length > 2 || one?.kind !== 'faint') return 'Nothing else fits them all';
  const shared = one.far.filter((cave) =>
    [...other.near, ...other.far].some((each) => isSame(cave, each)),
  );
  if (other.kind === 'faint')
    return `Both cover ${allOf(shared)}. The Otyugh that is there is the only one for each`;
  const limit = `The faint stench allows only one Otyugh among ${allOf(shared)}`;
  if (other.kind === 'strong' && facts.some(({ holds }) => holds))
    return `${limit}, and the strong one needs ${other.near.length > 0 ? 'two, or one beside it' : 'two'}`;
  return `The ${CLUE_NAMES[other.kind]} settles where the faint one's only Otyugh can be`;
}

function stepWords(step: Step): string {
  const { rule, cells, demands, facts } = step;
  const [demand] = demands;
  const so = `so ${conclusion(facts)}.`;
  if (rule === 'no-stench') return `${allOf(cells)} has no stench, ${so}`;
  if (rule === 'no-breeze') return `${allOf(cells)} has no breeze, ${so}`;
  if (rule === 'count')
    return demand
      ? `Just one Otyugh is still to be found, and the ${clueName(demand)} needs it, ${so}`
      : `Every Otyugh that is left has been found, ${so}`;
  if (rule === 'faint-is-far' || !demand)
    return `The stench at ${allOf(cells)} is only faint, which is never 1 step away, ${so}`;
  if (rule === 'one-clue') return `${oneClue(demand)}, ${so}`;
  const meanings = demands.map(
    (each) => `The ${clueName(each)} needs ${meaningOf(each, each.needs)}.`,
  );
  return `${meanings.join(' ')} ${bridge(step)}, ${so}`;
}

/** One faint stench clears several caves, which is said once. */
function merged(proof: readonly Step[]): Step[] {
  const steps: Step[] = [];
  for (const step of proof) {
    const last = steps.at(-1);
    const isAlike =
      last?.rule === step.rule &&
      step.demands.length === 0 &&
      String(last.cells) === String(step.cells);
    if (last && isAlike)
      steps[steps.length - 1] = { ...last, facts: [...last.facts, ...step.facts] };
    else steps.push(step);
  }
  return steps;
}

function proofWords(proof: readonly Step[]): Span[] {
  return merged(proof).map((step) => say(stepWords(step)));
}

function cluesOf(proof: readonly Step[]): Position[] {
  return proof
    .flatMap(({ rule, cells }) => (rule.startsWith('no-') ? [] : cells))
    .filter((cell, index, all) => all.findIndex((other) => isSame(cell, other)) === index);
}

function moveWords({ input, target }: Advice): string {
  if (!target) return 'explore what is plainly safe';
  return `${input.kind === 'kill' ? 'shoot at' : 'step into'} ${named(target)}`;
}

export function hintWords(hint: Hint): Span[] {
  const { stage, proof, target } = hint;
  if (!target) return [say('Hint: some cells are plainly safe. Explore them first.', 'magic')];
  if (stage >= HINT_STAGES)
    return [say(`Hint: ${moveWords(hint)}.`, 'magic'), ...proofWords(proof)];
  if (stage > 1)
    return [
      say('Hint, with the reasoning. Ask again for the move.', 'magic'),
      ...proofWords(proof),
    ];
  const clues = cluesOf(proof);
  const pair = proof.findLast(({ rule }) => rule === 'together');
  const words = [
    clues.length > 0 && `look at the ${clues.length === 1 ? 'clue' : 'clues'} at ${allOf(clues)}`,
    pair && `take ${pair.cells.length === clues.length ? 'them' : allOf(pair.cells)} together`,
    proof.some(({ rule }) => rule === 'count') && 'count the Otyughs that are left',
  ].filter((part) => typeof part === 'string');
  return [say(`Hint: ${words.join(', and ')}. Ask again for the reasoning.`, 'magic')];
}

function mishapWords({ kind, cave }: Loss): string {
  if (!cave) return 'Your arrow strikes a wall. Arrows cross a cave in a straight line.';
  if (kind === 'missed') return `You miss: there is no Otyugh at ${named(cave)}.`;
  return kind === 'eaten'
    ? `The Otyugh at ${named(cave)} eats you.`
    : `You fall into the pit at ${named(cave)}.`;
}

export function lossWords(loss: Loss): Span[] {
  const { proof, guess } = loss;
  const mishap = say(`${mishapWords(loss)} The puzzle is lost.`, 'bad');
  if (!guess) return [mishap, ...proofWords(proof)];
  const open =
    guess.clues.length > 0
      ? `what you sensed at ${allOf(guess.clues)} left it open`
      : 'no clue told of it';
  return [
    mishap,
    say(`That was a guess: ${open}. The sure move was to ${moveWords(guess.advice)}.`),
  ];
}

function marked(kind: MarkKind, places: readonly Position[]): Mark[] {
  return places.map((place) => ({ kind, place }));
}

function marksOfProof(proof: readonly Step[]): Mark[] {
  return [
    ...marked(
      'clue',
      proof.flatMap(({ cells }) => cells),
    ),
    ...marked(
      'unsure',
      proof.flatMap(({ facts, demands }) => [
        ...facts.map(({ cave }) => cave),
        ...demands.flatMap(({ near, far }) => [...near, ...far]),
      ]),
    ),
  ];
}

function marksOfMove({ input, target }: Advice): Mark[] {
  return marked(input.kind === 'kill' ? 'otyugh' : 'safe', target ? [target] : []);
}

/** Every cell that the hint or the loss on show names, once. */
export function marksIn({ hint, loss }: Pick<View, 'hint' | 'loss'>): Mark[] {
  const marks: Mark[] = [];
  if (loss) {
    marks.push(...marked('goal', loss.cave ? [loss.cave] : []), ...marksOfProof(loss.proof));
    if (loss.guess)
      marks.push(...marksOfMove(loss.guess.advice), ...marked('clue', loss.guess.clues));
  } else if (hint?.stage === 1) marks.push(...marked('clue', cluesOf(hint.proof)));
  else if (hint)
    marks.push(
      ...(hint.stage >= HINT_STAGES ? marksOfMove(hint) : []),
      ...marksOfProof(hint.proof),
    );
  return marks.filter(
    ({ place }, index) => marks.findIndex((other) => isSame(place, other.place)) === index,
  );
}

export const MARK_NAMES: Readonly<Record<MarkKind, string>> = {
  safe: 'Step here',
  otyugh: 'Shoot here',
  clue: 'Clue',
  unsure: 'Cave named',
  goal: 'Your mistake',
};
