// The studio's edits, on a story that may have no place, or anything where a place should be.

import {
  occupantsOf,
  withOccupantMoved,
} from '../../src/games/quest/authoring/editing/contents.ts';
import {
  farSideOf,
  layoutOf,
  nameAt,
  withPlaceMoved,
  withWay,
} from '../../src/games/quest/authoring/editing/grid.ts';
import {
  withCast,
  withLockedDoor,
  withPlace,
} from '../../src/games/quest/authoring/editing/making.ts';
import {
  CAST,
  keysAt,
  namesIn,
  shapeAt,
  withValue,
} from '../../src/games/quest/authoring/editing/manuscript.ts';
import { removed, renamed } from '../../src/games/quest/authoring/editing/naming.ts';
import {
  likelySentence,
  withEvent,
  withGift,
  withSentence,
} from '../../src/games/quest/authoring/editing/plotting.ts';
import { firstValue } from '../../src/games/quest/web/studio/forms/options.ts';
import { DIRECTIONS } from '../../src/kit/directions.ts';
import { NASTY_TEXTS } from './fuzzing.ts';

const NAMES = [
  ...NASTY_TEXTS,
  'cat',
  'key',
  'gold key',
  '2 coins',
  'backpack',
  'a(b',
  'yard',
  '城',
];

export function anyEdit(story, dice) {
  const choice = { name: dice.pick(NAMES), picture: 'dog' };
  const square = { row: dice.between(-1, 3), col: dice.between(-1, 3) };
  const edits = [
    () => (nameAt(layoutOf(story), square) ? story : withPlace(story, square, choice).story),
    () => withValue(story, [dice.pick(['title', 'intro'])], choice.name),
  ];
  const places = namesIn(story, 'places');
  const occupants = occupantsOf(story);
  const place = places.length > 0 ? dice.pick(places) : undefined;
  const side = { place, direction: dice.pick(DIRECTIONS) };
  if (place !== undefined)
    edits.push(
      () => withCast(story, dice.pick(CAST), place, choice).story,
      () => withPlaceMoved(story, place, square),
      () => (farSideOf(story, side) ? withLockedDoor(story, side) : story),
      () => withWay(story, side, dice.pick([undefined, { blocked: choice.name }])),
      () => (occupants[0] ? withOccupantMoved(story, dice.pick(occupants), place) : story),
    );
  const section = dice.pick(['places', 'events', 'pictures', ...CAST]);
  if (namesIn(story, section).length === 0) return dice.pick(edits)();
  const name = dice.pick(namesIn(story, section));
  const whole = [
    () => renamed(story, section, name, choice.name),
    () => removed(story, section, name),
  ];
  edits.push(...whole, ...whole);
  for (const key of section === 'pictures' ? [] : [dice.pick(keysAt([section, name]))]) {
    const path = [section, name, key];
    edits.push(() => withValue(story, path, firstValue(story, shapeAt(path), path)));
  }
  const item = occupants.findLast((each) => each.section === 'items');
  if (section === 'people' && item) edits.push(() => withGift(story, item, name).story);
  if (CAST.includes(section))
    edits.push(
      () => withEvent(story, likelySentence(story, section, name), { text: 'Yay.' }).story,
    );
  if (section === 'events')
    edits.push(() =>
      withSentence(story, name, { verb: 'give', names: namesIn(story, ...CAST).slice(0, 2) }),
    );
  return dice.pick(edits)();
}
