// What 25 seeds generate, drawn so that a person can read a difference.
import { range, typist } from '../support/runs.ts';

const SEEDS = range(25, 1).map(String);

const rowsOf = (cells) =>
  range(cells.at(-1).row + 1).map((row) => cells.filter((cell) => cell.row === row));
const isAt = ({ row, col }, place) => row === place[0] && col === place[1];

function wizertFloor({ start, exit, cells }) {
  const sign = (cell) => {
    const who = cell.enemy?.charAt(0) ?? '.';
    const end = isAt(cell, start) ? 'S' : isAt(cell, exit) ? 'X' : ' ';
    return `${cell.rabid ? who.toUpperCase() : who}${cell.potion?.charAt(0) ?? ' '}${end}`;
  };
  return rowsOf(cells).map((row) => row.map(sign).join(' '));
}

function wizert(run) {
  const { floors, par, ...classic } = run.spoil();
  const drawn = (floors ?? [classic]).map(wizertFloor);
  return [
    ...(par ? [`par ${par}`] : []),
    ...range(5).map((row) => drawn.map((floor) => floor[row]).join(' | ')),
  ];
}

function labyrinth(run) {
  const { start, exit, safeRoute, thieves, shadows, cells } = run.spoil();
  const sign = (cell) => {
    const what = isAt(cell, start)
      ? 'S'
      : isAt(cell, exit)
        ? 'X'
        : cell.otyugh
          ? 'M'
          : cell.pit
            ? 'U'
            : '+';
    return `${what}${cell.arrows || '.'}${cell.gems || '.'}${cell.exits.includes('east') ? '--' : '  '}`;
  };
  return [
    `safe route ${safeRoute}, thieves ${thieves.join(' ')}, shadows ${shadows.join(' ')}`,
    ...rowsOf(cells).flatMap((row) => [
      row.map(sign).join(''),
      row.map(({ exits }) => (exits.includes('south') ? '|    ' : '     ')).join(''),
    ]),
  ];
}

/** A raid is rolled as it is played, so this strikes its way to the first fork in the road. */
function villain(run) {
  run.play({ verb: 'raid' });
  const { area, heroes } = run.snapshot().state.raid.road;
  while (run.snapshot().state.raid?.field.round > 0) {
    const foes = run.snapshot().state.raid.field.fighters.filter(({ side }) => side === 'hero');
    foes.some(({ uid }) => run.play({ verb: 'strike', target: uid }).ok);
  }
  const { offers = [], roads = [] } = run.snapshot().state.raid ?? {};
  return [
    `${area}: ${heroes.join(', ')}; ${run.turn} turns; boons ${offers.join(', ')}`,
    ...roads.map((road) => `  then ${road.area} by ${road.twist}: ${road.heroes.join(', ')}`),
  ];
}

function traphouse(run) {
  return run.spoil().rooms.map(({ kind, row, col, tiles, waves, chest }) => {
    const holds = [
      ...waves.map((wave) => wave.join(' ')),
      ...(chest ? [`chest ${chest.join(' ')}`] : []),
    ];
    const furniture = tiles.join('').replace(/\./g, '').length;
    return `${kind} at ${row},${col}, ${tiles[0].length} by ${tiles.length}, ${furniture} things: ${holds.join(' | ')}`;
  });
}

/** A seed changes only which of their lines people say. */
function quest(run) {
  const play = typist(run);
  const said = range(6).map(() => play.send('talk to owl').events[0].text);
  return [said.join(' / ')];
}

const DRAWINGS = { wizert, labyrinth, quest, villain, traphouse };

export function catalogueOf(id, begin) {
  const lines = SEEDS.flatMap((seed) => [`seed ${seed}`, ...DRAWINGS[id](begin(seed)), '']);
  return lines.map((line) => line.trimEnd()).join('\n');
}
