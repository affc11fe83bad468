import { existsSync } from 'node:fs';
import { type Game, optionsFor, type Settings } from '../core/contract.ts';
import { Keeper, type Place } from '../core/keeper.ts';
import { findLatest } from '../core/latest.ts';
import { Unreadable } from '../core/problems.ts';
import { Run } from '../core/run.ts';
import { checkedSeed } from '../core/seed.ts';
import { Sitting } from '../core/sitting.ts';
import { freshSeed, host, todaysSeed } from '../host.ts';
import { FileStore, previousPath } from './file-store.ts';
import { fileProblem, readGiven } from './files.ts';

export interface RunFlags {
  readonly seed?: string;
  readonly new?: boolean;
  readonly daily?: boolean;
  readonly save?: string;
  readonly json?: boolean;
}

export interface Seat {
  readonly sitting: Sitting;
  readonly resumed: boolean;
  readonly notices: readonly string[];
}

/** Decides from the flags which run is played and where it is kept. */
export async function takeSeat(game: Game, flags: RunFlags, settings: Settings): Promise<Seat> {
  const seed = flags.daily ? todaysSeed() : checkedSeed(flags.seed ?? freshSeed());
  const begin = async (): Promise<Run> =>
    Run.begin(game, seed, await optionsFor(game, settings, readGiven));
  const seat = async (
    place: Place,
    found?: Keeper,
    notices: readonly string[] = [],
  ): Promise<Seat> => {
    const keeper = found ?? Keeper.create(place, await begin());
    return { sitting: new Sitting(keeper.run, keeper), resumed: found !== undefined, notices };
  };

  if (flags.save !== undefined) {
    const place = { store: new FileStore(), host, fixedName: flags.save };
    return seat(place, await openFile(place, game, flags.save));
  }
  if (flags.json) {
    return { sitting: new Sitting(await begin()), resumed: false, notices: [] };
  }
  const place = { store: FileStore.inDataFolder(), host };
  const asksForNew =
    flags.new || flags.daily || flags.seed !== undefined || Object.keys(settings).length > 0;
  if (asksForNew) return seat(place);
  const { keeper, notices } = await findLatest(place, game);
  return seat(place, keeper, notices);
}

async function openFile(place: Place, game: Game, path: string): Promise<Keeper | undefined> {
  try {
    return await Keeper.open(place, game, path);
  } catch (error) {
    const previous = previousPath(path);
    const remedy =
      error instanceof Unreadable && error.damaged && existsSync(previous)
        ? `To go on from the turn before, copy ${previous} over it.`
        : 'Give --save another file.';
    throw fileProblem(path, error, `It has been left as it is. ${remedy}`);
  }
}
