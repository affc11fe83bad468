// Grades a puzzle by plain enumeration. It shares no code with the game, and reads only `spoil`.

const STEPS = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] };
const BACK = { north: 'south', south: 'north', east: 'west', west: 'east' };

function* groups(items, size, from = 0) {
  if (size === 0) yield [];
  else
    for (let index = from; index < items.length; index++)
      for (const rest of groups(items, size - 1, index + 1)) yield [items[index], ...rest];
}

/** For each halt, the fewest clues that had to be taken together, with the count as 3. Null if a guess is needed. */
function haltsIn({ start, cells: spoilt }) {
  const cells = spoilt.map((cell) => ({ ...cell }));
  const byPlace = new Map(cells.map((cell) => [`${cell.row} ${cell.col}`, cell]));
  const next = ({ row, col }, way) => byPlace.get(`${row + STEPS[way][0]} ${col + STEPS[way][1]}`);
  for (const cell of cells) {
    cell.one = cell.exits.map((way) => next(cell, way));
    cell.may = cell.exits.length === 2 ? ['empty'] : ['empty', 'otyugh', 'pit'];
  }
  for (const cell of cells)
    cell.two = [...new Set(cell.one.flatMap(({ one }) => one))].filter((other) => other !== cell);
  byPlace.get(start.join(' ')).may = ['empty'];
  const visited = new Set([byPlace.get(start.join(' '))]);

  const truth = ({ otyugh, pit }) => (otyugh ? 'otyugh' : pit ? 'pit' : 'empty');
  const count = (some, kind, holds) => some.filter((cell) => holds(cell) === kind).length;
  const stench = ({ one, two }, holds) =>
    count(one, 'otyugh', holds) > 0 ? 2 : Math.min(2, count(two, 'otyugh', holds));
  const breeze = ({ one }, holds) => count(one, 'pit', holds) > 0;
  const isOpen = ({ may }, kind) => may.length > 1 && may.includes(kind);
  const clues = () =>
    [...visited]
      .flatMap((cell) => [
        { cell, kind: 'otyugh', sense: stench, covers: [...cell.one, ...cell.two] },
        { cell, kind: 'pit', sense: breeze, covers: cell.one },
      ])
      .map((clue) => ({ ...clue, open: clue.covers.filter((cell) => isOpen(cell, clue.kind)) }))
      .filter(({ open }) => open.length > 0);

  /** What each open cave can hold, over every filling that these clues allow. */
  const allowedBy = (some) => {
    const open = [...new Set(some.flatMap((clue) => clue.open))];
    const filling = new Map();
    const holds = (cell) => filling.get(cell) ?? (cell.may.length === 1 ? cell.may[0] : 'empty');
    const heard = (cell) => some.filter((clue) => clue.open.includes(cell)).map(({ kind }) => kind);
    const tried = open.map((cell) =>
      cell.may.filter((kind) => kind === 'empty' || heard(cell).includes(kind)),
    );
    const wanted = some.map(({ cell, sense }) => sense(cell, truth));
    const lasts = some.map((clue) => Math.max(...clue.open.map((cell) => open.indexOf(cell))));
    const seen = open.map(() => new Set());
    const fill = (index) => {
      if (
        some.some(
          ({ cell, sense }, at) => lasts[at] === index - 1 && sense(cell, holds) !== wanted[at],
        )
      )
        return;
      if (index === open.length)
        for (const [at, cell] of open.entries()) seen[at].add(filling.get(cell));
      for (const kind of tried[index] ?? []) {
        filling.set(open[index], kind);
        fill(index + 1);
      }
    };
    fill(0);
    // To these clues, a hazard that none of them senses is the same as an empty cave.
    return open.map((cell, at) => [
      cell,
      cell.may.filter((kind) => seen[at].has(tried[at].includes(kind) ? kind : 'empty')),
    ]);
  };
  const touch = (a, b) => a.open.some((cell) => b.open.includes(cell));
  const isJoined = (some) =>
    [...groups(some, 2)].filter(([a, b]) => touch(a, b)).length >= some.length - 1;
  const learn = (size) => {
    const news = [...groups(clues(), size)]
      .filter(isJoined)
      .flatMap(allowedBy)
      .concat(size === 3 ? byCount() : [])
      // That a cave holds one hazard or the other settles neither, so it is no step.
      .filter(([, may]) => String(may) !== 'otyugh,pit')
      .filter(([cell, may]) => may.length < cell.may.length);
    for (const [cell, may] of news) cell.may = cell.may.filter((kind) => may.includes(kind));
    return news.length > 0;
  };
  /** With one Otyugh still to find, or none, each stench is tried with it in every cave. */
  const byCount = () => {
    const found = cells.filter(({ may }) => String(may) === 'otyugh');
    const unfound = cells.filter(({ otyugh }) => otyugh).length - found.length;
    const stenches = clues().filter(({ kind }) => kind === 'otyugh');
    const fits = (cave) => {
      const holds = (cell) => (cell === cave || found.includes(cell) ? 'otyugh' : 'empty');
      return stenches.every(({ cell }) => stench(cell, holds) === stench(cell, truth));
    };
    return cells
      .filter((cave) => isOpen(cave, 'otyugh') && (unfound === 0 || (unfound === 1 && !fits(cave))))
      .map((cave) => [cave, cave.may.filter((kind) => kind !== 'otyugh')]);
  };
  const explore = () => {
    const before = visited.size;
    for (const { one } of visited)
      for (const cell of one) if (String(cell.may) === 'empty') visited.add(cell);
    return visited.size > before;
  };
  const landings = (from, first) => {
    const caves = [];
    for (let [cell, way] = [from, first]; caves.length < 5 && cell.exits.includes(way); ) {
      cell = next(cell, way);
      if (cell.exits.length !== 2) caves.push(cell);
      else way = cell.exits.find((exit) => exit !== BACK[way]);
    }
    return caves.slice(1);
  };
  const kill = () => {
    const inRange = [...visited].flatMap((cell) =>
      cell.exits.flatMap((way) => landings(cell, way)),
    );
    const target = inRange.find(({ may }) => String(may) === 'otyugh');
    return target && Object.assign(target, { otyugh: false, may: ['empty'] });
  };

  const halts = [];
  while (cells.some(({ otyugh }) => otyugh)) {
    if (explore() || learn(1) || kill()) continue;
    const size = [2, 3].find(learn);
    if (!size) return null;
    halts.push(size);
  }
  return halts;
}

export function gradeOf(spoilt) {
  const halts = haltsIn(spoilt);
  if (!halts) return 'needs a guess';
  if (halts.length >= 5 || (halts.length >= 3 && halts.includes(3))) return 'fiendish';
  if (halts.includes(3)) return 'has no grade';
  return halts.length >= 3 ? 'hard' : halts.length >= 1 ? 'normal' : 'easy';
}
