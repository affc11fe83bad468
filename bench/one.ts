// Runs the one benchmark that its argument names, and prints the result as JSON.
import type { Comparison, Figure } from './measure.ts';
import type { Name } from './names.ts';

const BENCHMARKS: Readonly<Record<Name, () => Promise<Comparison | Figure[]>>> = {
  turns: async () => (await import('./turns.ts')).turns(),
  text: async () => (await import('./text.ts')).text(),
  maze: async () => (await import('./maze.ts')).maze(),
  tick: async () => (await import('./tick.ts')).tick(),
  start: async () => (await import('./start.ts')).start(),
  dungeon: async () => (await import('./maze.ts')).dungeon(),
  crowds: async () => (await import('./tick.ts')).crowds(),
  'long-runs': async () => (await import('./long-runs.ts')).longRuns(),
  heap: async () => (await import('./long-runs.ts')).heap(),
  heavy: async () => (await import('./heavy.ts')).heavy(),
  page: async () => (await import('./page.ts')).page(),
};

console.log(JSON.stringify(await BENCHMARKS[process.argv[2] as Name]()));
