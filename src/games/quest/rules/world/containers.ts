// Items that are inside things come out by an event: the author's, or else one that is implied.

import { at } from '../../../../kit/lookup.ts';
import { type Deed, NONE, type Phrase, type Thing } from './world.ts';

/** An event that needs nothing and does nothing. */
const BLANK_DEED: Deed = {
  name: '',
  phrases: [],
  text: '',
  at: NONE,
  present: [],
  needs: [],
  usesUp: [],
  takes: NONE,
  after: [],
  unless: [],
  gives: [],
  shows: [],
  hides: [],
  movesTo: NONE,
  hurts: 0,
  heals: 0,
  points: 0,
  wins: false,
  loses: false,
  ending: null,
  repeats: false,
  off: null,
  answer: null,
  isImplied: false,
  early: null,
  hint: null,
  goal: null,
  picture: null,
  path: [],
};

function searchOf(
  holder: number,
  things: readonly Thing[],
  shows: number[],
  unless: number[],
): Deed {
  const { name, home, guises, path } = at(things, holder);
  return {
    ...BLANK_DEED,
    name: `search the ${name}`,
    phrases: ['open', 'look'].map((verb) => ({ verb, things: [holder] })),
    text: `${guises[0]?.text ?? `You search the ${name}.`} You find something!`,
    at: home,
    present: [holder],
    unless,
    shows,
    isImplied: true,
    path,
  };
}

/** The box's chest is seen open once something has come out of it, unless its author says otherwise. */
export function withOpenChests(things: readonly Thing[]): Thing[] {
  return things.map((thing, index) => {
    if (thing.guises[0]?.picture !== 'chest' || thing.guises.length > 1) return thing;
    const openers = new Set(
      things.flatMap(({ inside, shownBy }) => (inside === index ? shownBy : [])),
    );
    return {
      ...thing,
      guises: [...thing.guises, ...[...openers].map((after) => ({ after, picture: 'open chest' }))],
    };
  });
}

export function withSearches(written: readonly Deed[], things: readonly Thing[]): Deed[] {
  const deeds = [...written];
  const shown = new Set(written.flatMap(({ shows }) => shows));
  const hidden = [...things.keys()].filter(
    (item) => at(things, item).inside !== NONE && !shown.has(item),
  );
  for (const holder of new Set(hidden.map((item) => at(things, item).inside))) {
    const contents = hidden.filter((item) => at(things, item).inside === holder);
    const by = (isApt: (phrase: Phrase) => boolean): number[] =>
      [...written.keys()].filter((deed) => {
        const { phrases, off, loses } = at(written, deed);
        return (
          off === null &&
          !loses &&
          phrases.some((each) => each.things.includes(holder) && isApt(each))
        );
      });
    const openers = by(
      ({ verb, things: named }) => verb === 'open' || (verb === 'use' && named.length > 1),
    );
    const lookers = by(({ verb }) => verb === 'look');
    const isNamedOpen = written.some(({ phrases }) =>
      phrases.some(({ verb, things: named }) => verb === 'open' && named.join() === `${holder}`),
    );
    for (const index of openers.length > 0 ? openers : lookers) {
      const deed = at(deeds, index);
      const opening =
        index === openers[0] && !isNamedOpen ? [{ verb: 'open', things: [holder] }] : [];
      deeds[index] = {
        ...deed,
        phrases: [...deed.phrases, ...opening],
        shows: [...deed.shows, ...contents],
      };
    }
    if (openers.length === 0) deeds.push(searchOf(holder, things, contents, lookers));
  }
  return deeds;
}
