import { existsSync } from 'node:fs';
import { GAME_IDS, manifestOf } from '../catalog.ts';
import { Misuse, Problem, quote, Unreadable } from '../core/base/problems.ts';
import { beginRun } from '../core/records/begin.ts';
import { checkedDay, dailyAsked, isDaily } from '../core/records/daily.ts';
import { lockOn, readShut } from '../core/records/locks.ts';
import type { AskedOptions, Game } from '../core/sim/contract.ts';
import { modeOf, newestEdition, setupFor } from '../core/sim/editions.ts';
import { Run } from '../core/sim/run.ts';
import { checkedSeed } from '../core/sim/seed.ts';
import type { Types } from '../core/sim/types.ts';
import { findLatest, findRun, type Search } from '../core/storage/find.ts';
import { gameInName, idInName, RUNS, restoredName } from '../core/storage/names.ts';
import { SaveSlot } from '../core/storage/save-slot.ts';
import type { Profile } from '../core/storage/store.ts';
import { freshSeed, host } from '../host.ts';
import { sweepDraftsOf } from './disk.ts';
import { FileStore, previousPath, SaveFile } from './file-store.ts';
import { fileProblem, readGiven } from './files.ts';

export interface RunFlags {
  readonly seed?: string;
  readonly new?: boolean;
  readonly daily?: boolean;
  /** With `daily`: a past day's, in place of today's. */
  readonly day?: string;
  /** It is from a link, which plays whatever is locked. */
  readonly isInvited?: boolean;
  readonly run?: string;
  readonly save?: string;
  readonly json?: boolean;
}

interface Opened<From = SaveSlot | Run> {
  /** A bare run is played without being stored. */
  readonly from: From;
  readonly resumed: boolean;
  readonly notices: readonly string[];
  /** The id of an unfinished run that the player may have meant, and that a setting passed over. */
  readonly setAside?: string;
}

/** Decides from the flags which run is played and where it is kept. */
export async function openRun(game: Game, flags: RunFlags, given: AskedOptions): Promise<Opened> {
  const { seed, asked } = flags.daily
    ? await dailyAsked(game, given, checkedDay(flags.day ?? host.today(), host.today()))
    : { seed: checkedSeed(flags.seed ?? freshSeed()), asked: given };
  const begin = async (): Promise<Run> => {
    const setup = await setupFor(game, asked, readGiven);
    return Run.begin(setup.game, seed, setup.options, setup.edition);
  };

  if (flags.save !== undefined) {
    const { profile, found } = await openFile(game, flags.save);
    const slot = found ?? SaveSlot.create(profile, await begin());
    return playIn(slot, found !== undefined);
  }
  if (flags.json) {
    const run = await begin();
    return { from: run, resumed: false, notices: [] };
  }
  const profile = homeProfile();
  if (flags.run !== undefined) return storedRun(profile, game, flags.run);
  const asksForNew = flags.new || flags.daily || flags.seed !== undefined;
  const { slot, notices } = asksForNew ? NO_SEARCH : await findLatest(profile, game);
  if (slot && Object.keys(asked).length === 0) return playIn(slot, true, notices);
  const { game: played, options, edition } = await setupFor(game, asked, readGiven);
  const start = { edition: edition ?? newestEdition(played, options), seed, options };
  const { daily } = manifestOf(game.id);
  if (!flags.isInvited && !isDaily(played, start, daily))
    await refuseLocked(profile, played, options);
  const begun = await beginRun(profile, played, start, daily);
  begun.slot.run.pinned = edition;
  // A run of a separate mode must not hide the one that the player would miss.
  const ofMode =
    slot && slot.run.game !== played
      ? await findLatest(profile, game, modeOf(played, options))
      : NO_SEARCH;
  const last = ofMode.slot ?? slot;
  const setAside = last && last.run.turn > 0 ? idInName(last.name) : undefined;
  return { ...playIn(begun.slot, begun.resumed, [...notices, ...begun.notices]), setAside };
}

const SHORTEST_ID = 4;
const NO_SEARCH: Search<Types> = { slot: undefined, notices: [] };

async function refuseLocked({ store }: Profile, { locks }: Game, options: object): Promise<void> {
  const lock = locks && lockOn(await readShut(store, locks), options);
  if (!lock) return;
  throw Object.assign(new Misuse(`${lock.name} is locked. ${lock.how}`), {
    remedy: 'To open everything, run: catacade locks off',
  });
}

function playIn(
  slot: SaveSlot,
  resumed: boolean,
  notices: readonly string[] = [],
): Opened<SaveSlot> {
  return { from: slot, resumed, notices };
}

export function homeProfile(): Profile {
  return { store: FileStore.inDataFolder(), host };
}

/** The name of the run whose id is this, or is the only one that holds it. */
export async function findRunName({ store }: Profile, id: string): Promise<string> {
  const all = new Set(await store.list(RUNS));
  const names = [...all].filter(
    (name) => GAME_IDS.includes(gameInName(name)) && !all.has(restoredName(name)),
  );
  const exact = names.filter((name) => idInName(name) === id);
  const alike = names.filter((name) => id.length >= SHORTEST_ID && idInName(name).includes(id));
  const [found, other] = exact.length > 0 ? exact : alike;
  if (found && !other) return found;
  const fault = found ? 'More than one run has an id like' : 'There is no run';
  throw new Problem(`${fault} ${quote(id)}. See "catacade history".`);
}

export async function storedRun(
  profile: Profile,
  game: Game,
  id: string,
): Promise<Opened<SaveSlot>> {
  const name = await findRunName(profile, id);
  const owner = gameInName(name);
  if (owner !== game.id)
    throw new Problem(`That is a run of ${owner}. Try: catacade ${owner} --run ${id}`);
  const { slot, notices } = await findRun(profile, game, idInName(name));
  if (slot) return playIn(slot, true, notices);
  throw new Problem(notices[0] ?? 'That run has just been deleted.');
}

async function openFile(
  game: Game,
  path: string,
): Promise<{ readonly profile: Profile; readonly found: SaveSlot | undefined }> {
  let real = path;
  try {
    const store = new SaveFile(path);
    real = store.path;
    sweepDraftsOf(real);
    const profile = { store, host, fixedName: real };
    return { profile, found: await SaveSlot.open(profile, game, real) };
  } catch (error) {
    const previous = previousPath(real);
    const remedy =
      error instanceof Unreadable && error.damaged && existsSync(previous)
        ? `To go on from the turn before, copy ${previous} over it.`
        : 'Give --save another file.';
    throw fileProblem(path, error, `It has been left as it is. ${remedy}`);
  }
}
