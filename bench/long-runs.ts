import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { letBotPlay } from '../src/core/sim/bot.ts';
import { Run } from '../src/core/sim/run.ts';
import { SaveSlot } from '../src/core/storage/save-slot.ts';
import { Dialogue } from '../src/core/text/dialogue.ts';
import { bots } from '../src/games/traphouse/bots/index.ts';
import { game as traphouse } from '../src/games/traphouse/index.ts';
import { game } from '../src/games/wizert/index.ts';
import type { Wizert } from '../src/games/wizert/rules/types.ts';
import { host } from '../src/host.ts';
import { FileStore } from '../src/terminal/file-store.ts';
import { cpuMs, type Figure, median, rounded } from './measure.ts';

const MINUTE = 3600;

/** A Wizert who has cleared one room, and paces in and out of it for ever. */
class Pacer {
  readonly dialogue = new Dialogue<Wizert>(Run.begin(game, '3', { mode: 'classic' }));

  constructor(turns: number) {
    for (const line of ['north', 'attack', 'attack', 'south']) this.dialogue.send(line);
    this.pace(turns);
  }

  pace(turns: number): void {
    const { dialogue } = this;
    for (let turn = 0; turn < turns; turn++) {
      const { ok } = dialogue.send(dialogue.run.turn % 2 === 0 ? 'north' : 'south').frame;
      if (!ok) throw new Error('The Wizert cannot pace.');
    }
  }
}

function turnMs(from: number): number {
  const pacer = new Pacer(from);
  const began = cpuMs();
  pacer.pace(1000);
  return cpuMs() - began;
}

async function saveMs(from: number): Promise<number> {
  const folder = mkdtempSync(join(tmpdir(), 'catacade-bench-'));
  const pacer = new Pacer(from);
  const slot = SaveSlot.create({ store: new FileStore(folder), host }, pacer.dialogue.run);
  await slot.save();
  const began = cpuMs();
  for (let turn = 0; turn < 50; turn++) {
    pacer.pace(1);
    await slot.save();
  }
  const spent = cpuMs() - began;
  rmSync(folder, { recursive: true });
  return spent;
}

async function lateOverEarly(msFrom: (turn: number) => number | Promise<number>): Promise<number> {
  const [early, late]: [number[], number[]] = [[], []];
  for (let round = 0; round < 25; round++) {
    late.push(await msFrom(100_000));
    early.push(await msFrom(1000));
  }
  return rounded(median(late.slice(4)) / median(early.slice(4)));
}

export async function longRuns(): Promise<Figure[]> {
  return [
    {
      what: 'Turn 100,000 over turn 1,000',
      figure: await lateOverEarly(turnMs),
      target: 'at most 1.2',
    },
    {
      what: 'Saving turn 100,000 over saving turn 1,000',
      figure: await lateOverEarly(saveMs),
      target: 'about 1',
    },
  ];
}

export function heap(): Figure[] {
  const run = Run.begin(traphouse, '2', { mode: 'easy' });
  run.recording = null;
  const megabytes = [5, 10, 15, 20, 25, 30].map((minutes) => {
    letBotPlay(run, { ...bots, mostTurns: minutes * MINUTE }, 'skilled');
    if (run.turn < minutes * MINUTE) throw new Error('The bot died too soon.');
    globalThis.gc?.();
    return process.memoryUsage().heapUsed / 1e6;
  });
  return [
    {
      what: 'The heap after 5 minutes of Traphouse, MB',
      figure: rounded(megabytes[0] ?? 0),
      target: '',
    },
    {
      what: 'Its most up to 30 minutes, MB',
      figure: rounded(Math.max(...megabytes)),
      target: 'level',
    },
  ];
}
