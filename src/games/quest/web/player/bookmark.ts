// A published story keeps its place where the browser lets it, which in a frame it may not.

import * as v from 'valibot';
import { Run } from '../../../../core/sim/run.ts';
import { writeWorld } from '../../../../core/storage/worlds.ts';
import { freshSeed } from '../../../../host.ts';
import { optional } from '../../../../ui/optional.ts';
import { engine } from '../../engine.ts';
import type { Quest } from '../../rules/types.ts';

const BOOKMARK = v.object({ seed: v.string(), inputs: v.array(v.string()) });

/** Every file on a disk may share one storage, so each story has a name of its own there. */
function nameOf(world: object): string {
  return `catacade story ${writeWorld(world).hash}`;
}

/** The bookmark as this tab last read or wrote it. */
let known: string | null | undefined;

function storedFor(world: object): string | null | undefined {
  return optional(() => localStorage.getItem(nameOf(world)));
}

/** Whether another tab has played since. */
export function hasMovedOn(world: object): boolean {
  return storedFor(world) !== known;
}

/** The run as it was left, or else a new one. */
export function runOf(world: object): Run<Quest> {
  known = storedFor(world);
  const kept = optional(() => v.parse(BOOKMARK, JSON.parse(known ?? '')));
  const run = Run.begin<Quest>(engine, kept?.seed ?? freshSeed(), { world });
  for (const text of kept?.inputs ?? []) {
    const input = engine.format.readInput(text);
    if (!input || !run.play(input).ok) break;
  }
  return run;
}

export function keepPlace({ start, recording }: Run<Quest>): boolean {
  if (hasMovedOn(start.options.world)) return false;
  const text = JSON.stringify({ seed: start.seed, inputs: recording?.inputs ?? [] });
  const keep = (): boolean => {
    localStorage.setItem(nameOf(start.options.world), text);
    known = text;
    return true;
  };
  return optional(keep) ?? false;
}
