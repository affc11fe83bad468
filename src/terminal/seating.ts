import { existsSync } from 'node:fs';
import { entryOf, GAME_IDS } from '../catalog.ts';
import { beginRun } from '../core/begin.ts';
import { type Game, optionsFor, type Settings } from '../core/contract.ts';
import { findLatest, findRun, type Search } from '../core/find.ts';
import { Keeper, type Place } from '../core/keeper.ts';
import { type Listed, listRuns } from '../core/listing.ts';
import { idInName } from '../core/names.ts';
import { Problem, quote, Unreadable } from '../core/problems.ts';
import { newestEdition, Run } from '../core/run.ts';
import { checkedSeed } from '../core/seed.ts';
import { Sitting } from '../core/sitting.ts';
import type { Types } from '../core/types.ts';
import { freshSeed, host, todaysSeed } from '../host.ts';
import { FileStore, previousPath } from './file-store.ts';
import { fileProblem, readGiven } from './files.ts';

export interface RunFlags {
  readonly seed?: string;
  readonly new?: boolean;
  readonly daily?: boolean;
  readonly run?: string;
  readonly save?: string;
  readonly json?: boolean;
}

interface Opened {
  readonly sitting: Sitting;
  readonly resumed: boolean;
  readonly notices: readonly string[];
  /** The id of an unfinished run that the player may have meant, and that a setting passed over. */
  readonly setAside?: string;
}

/** Decides from the flags which run is played and where it is kept. */
export async function takeSeat(game: Game, flags: RunFlags, settings: Settings): Promise<Opened> {
  const seed = flags.daily ? todaysSeed() : checkedSeed(flags.seed ?? freshSeed());
  const options = (): Promise<object> => optionsFor(game, settings, readGiven);

  if (flags.save !== undefined) {
    const place = { store: new FileStore(), host, fixedName: flags.save };
    const found = await openFile(place, game, flags.save);
    const keeper = found ?? Keeper.create(place, Run.begin(game, seed, await options()));
    return seated(keeper, found !== undefined);
  }
  if (flags.json) {
    const run = Run.begin(game, seed, await options());
    return { sitting: new Sitting(run), resumed: false, notices: [] };
  }
  const place = homePlace();
  if (flags.run !== undefined) return storedRun(place, game, flags.run);
  const asksForNew = flags.new || flags.daily || flags.seed !== undefined;
  const { keeper, notices } = asksForNew ? NO_SEARCH : await findLatest(place, game);
  if (keeper && Object.keys(settings).length === 0) return seated(keeper, true, notices);
  const start = { edition: newestEdition(game), seed, options: await options() };
  const begun = await beginRun(place, game, start, entryOf(game.id).daily);
  const setAside = keeper && keeper.run.turn > 0 ? idInName(keeper.name) : undefined;
  return { ...seated(begun.keeper, begun.resumed, [...notices, ...begun.notices]), setAside };
}

const SHORTEST_ID = 4;
const NO_SEARCH: Search<Types> = { keeper: undefined, notices: [] };

function seated(keeper: Keeper, resumed: boolean, notices: readonly string[] = []): Opened {
  return { sitting: new Sitting(keeper.run, keeper), resumed, notices };
}

export function homePlace(): Place {
  return { store: FileStore.inDataFolder(), host };
}

/** The run whose id is this, or is the only one that holds it. */
export async function findListed({ store }: Place, id: string): Promise<Listed> {
  const { runs } = await listRuns(store, GAME_IDS);
  const exact = runs.filter(({ name }) => idInName(name) === id);
  const alike = runs.filter(({ name }) => id.length >= SHORTEST_ID && idInName(name).includes(id));
  const [found, other] = exact.length > 0 ? exact : alike;
  if (found && !other) return found;
  const fault = found ? 'More than one run has an id like' : 'There is no run';
  throw new Problem(`${fault} ${quote(id)}. See "catacade history".`);
}

export async function storedRun(place: Place, game: Game, id: string): Promise<Opened> {
  const listed = await findListed(place, id);
  if (listed.game !== game.id) {
    throw new Problem(`That is a run of ${listed.game}. Try: catacade ${listed.game} --run ${id}`);
  }
  const { keeper, notices } = await findRun(place, game, idInName(listed.name));
  if (keeper) return seated(keeper, true, notices);
  throw new Problem(notices[0] ?? 'That run has just been deleted.');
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
