import type { VNode } from 'preact';
import { DIRECTIONS, OPPOSITE } from '../../../../kit/directions.ts';
import { counted, listed } from '../../../../kit/prose.ts';
import type { Judgement } from '../../authoring/judge.ts';
import { VERDICTS } from '../../authoring/verdicts.ts';
import { STAND_INS } from '../../content/stand-ins.ts';
import { HEADINGS, type Heading, NONE, type Place, type World } from '../../rules/world/world.ts';
import { Art, OwnPictures } from '../art.tsx';

/** How a way is drawn, and what must be said of it. */
function wayOf(
  world: World,
  index: number,
  { ways }: Place,
  heading: Heading,
): { line: string; note?: string } {
  const { to = NONE, until = NONE, unless = NONE, without = NONE } = ways[heading] ?? {};
  const other = world.places[to];
  if (!other) return { line: 'solid' };
  const key = world.deeds[until]?.name ?? world.things[without]?.name;
  const gate = key
    ? `needs "${key}"`
    : unless !== NONE && `is shut by "${world.deeds[unless]?.name}"`;
  if (heading === 'up' || heading === 'down')
    return { line: 'none', note: `${heading} to ${other.name} ${gate || ''}` };
  if (gate) return { line: 'dashed', note: `${heading} ${gate}` };
  return other.ways[OPPOSITE[heading]].to === index
    ? { line: 'none' }
    : { line: 'dotted', note: `${heading} is one way` };
}

function Square({
  world,
  place,
  index,
}: {
  readonly world: World;
  readonly place: Place;
  readonly index: number;
}): VNode {
  const things = world.things.filter(({ home, kind }) => home === index && kind !== 'scenery');
  const notes = [
    index === world.start && 'Start',
    place.danger !== null && 'Danger',
    place.dark && 'Dark',
    ...HEADINGS.map((heading) => wayOf(world, index, place, heading).note),
    ...things.map(
      ({ name, leadsTo }) => leadsTo !== NONE && `${name} leads to ${world.places[leadsTo]?.name}`,
    ),
  ];
  const lines = DIRECTIONS.map((direction) => [
    `--${direction}`,
    wayOf(world, index, place, direction).line,
  ]);
  return (
    <li style={{ gridRow: place.row + 1, gridColumn: place.col + 1, ...Object.fromEntries(lines) }}>
      <Art name={place.guises[0]?.picture ?? ''} otherwise={STAND_INS.place} scene />
      <b>{place.name}</b>
      <span>
        {listed(
          things.map(({ name, inside }) =>
            inside === NONE ? name : `${name} (in ${world.things[inside]?.name})`,
          ),
        )}
      </span>
      <em>{notes.filter(Boolean).join('; ')}</em>
    </li>
  );
}

/** The whole map, secrets and all, and a way to win. Only a printer sees it. */
export function Printout({
  world,
  judgement,
}: {
  readonly world: World;
  readonly judgement: Judgement;
}): VNode {
  const { verdict, walkthrough, cause } = judgement;
  return (
    <article class="printout">
      <h1>{world.title}</h1>
      <p>
        {world.about} {world.intro}
      </p>
      <p>
        <b>{VERDICTS[verdict]}</b> {cause?.message}
      </p>
      <h2>The map</h2>
      <p>A thick line is a wall, a dashed one a door, and a dotted one a way with no return.</p>
      <OwnPictures.Provider value={world.pictures}>
        <ul class="plan" style={{ '--cols': world.cols }}>
          {world.places.map((place, index) => (
            <Square key={place.id} world={world} place={place} index={index} />
          ))}
        </ul>
      </OwnPictures.Provider>
      {walkthrough.length > 0 && (
        <h2>
          {verdict === 'dead-end' ? 'How to get stuck' : 'One way to win'} (
          {counted(walkthrough.length, 'command')})
        </h2>
      )}
      <ol>
        {walkthrough.map((command, index) => (
          <li key={index}>{command}</li>
        ))}
      </ol>
    </article>
  );
}
