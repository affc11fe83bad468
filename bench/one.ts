// Runs the one benchmark that its argument names, and prints the result as JSON.
import type { Comparison, Figure } from './measure.ts';
import type { Name } from './names.ts';

const name = process.argv[2] as Name;

async function text(game: string, batch: number, mode?: string): Promise<Comparison> {
  return (await import('./text.ts')).text(name, game, batch, mode);
}

async function turns(game: string, batch: number, mode?: string): Promise<Comparison> {
  return (await import('./turns.ts')).turns(name, game, batch, mode);
}

const BENCHMARKS: Readonly<Record<Name, () => Promise<Comparison | Figure[]>>> = {
  'text-villain': () => text('villain', 2000),
  'text-campaign': () => text('villain', 2000, 'campaign'),
  'text-quest': () => text('quest', 4000),
  'text-labyrinth': () => text('labyrinth', 10_000),
  'text-deep': () => text('wizert', 5000, 'deep'),
  text: () => text('wizert', 50_000),
  'turns-villain': () => turns('villain', 3),
  'turns-campaign': () => turns('villain', 5, 'campaign'),
  'turns-quest': () => turns('quest', 5),
  'turns-labyrinth': () => turns('labyrinth', 30),
  'turns-deep': () => turns('wizert', 10, 'deep'),
  turns: () => turns('wizert', 100),
  maze: async () => (await import('./maze.ts')).maze(),
  tick: async () => (await import('./tick.ts')).tick(),
  start: async () => (await import('./start.ts')).start(),
  dungeon: async () => (await import('./maze.ts')).dungeon(),
  puzzles: async () => (await import('./puzzles.ts')).puzzles(),
  worlds: async () => (await import('./worlds.ts')).worlds(),
  crowds: async () => (await import('./tick.ts')).crowds(),
  undo: async () => (await import('./undo.ts')).undo(),
  'long-runs': async () => (await import('./long-runs.ts')).longRuns(),
  heap: async () => (await import('./long-runs.ts')).heap(),
  heavy: async () => (await import('./heavy.ts')).heavy(),
  page: async () => (await import('./page.ts')).page(),
  feel: async () => (await import('./feel.ts')).feel(),
  frames: async () => (await import('./feel.ts')).frames(),
};

console.log(JSON.stringify(await BENCHMARKS[name]()));
