import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { type Figure, median, rounded } from './measure.ts';

const CLASSROOM = 'tests/quest/classroom';

/** The whole command, from its start to its verdict and mends. */
function checkMs(world: string): number {
  const began = performance.now();
  const { stdout } = spawnSync(process.execPath, [
    'dist/cli/catacade.cjs',
    'world',
    'check',
    world,
  ]);
  if (!/^(proved|dead-end|unwinnable)/.test(String(stdout)))
    throw new Error(`${world} was not decided.`);
  return performance.now() - began;
}

export function worlds(): Figure[] {
  const times = readdirSync(CLASSROOM).map((name) => checkMs(`${CLASSROOM}/${name}`));
  return [
    { what: 'A classroom world, median, in ms', figure: rounded(median(times)), target: 'none' },
    {
      what: 'A classroom world, longest, in ms',
      figure: rounded(Math.max(...times)),
      target: 'under 2,000',
    },
    ...readdirSync('worlds').map((id) => ({
      what: `${id}, in ms`,
      figure: rounded(checkMs(id)),
      target: 'none',
    })),
  ];
}
