import * as v from 'valibot';
import { RECORDING_BYTES } from '../core/base/limits.ts';
import { Unreadable } from '../core/base/problems.ts';
import { BLANK_LOGBOOK, LOGBOOK, mergeLogbooks } from '../core/records/logbook.ts';
import { parseRival, type Rival } from '../core/records/rivals.ts';
import { adoptDocument, parseObject, readDocument } from '../core/storage/document.ts';
import type { Fields } from '../core/storage/kinds.ts';
import { DUELS, STORIES } from '../core/storage/names.ts';
import { SAVE } from '../core/storage/save.ts';
import { parseWorld, worldName, worldOf, writeWorld } from '../core/storage/worlds.ts';
import type { Incoming } from './incoming.ts';
import type { Ledgers, Unread } from './items.ts';
import { type LoadedRun, loadRun } from './stored-run.ts';

/** One pass through a file, which holds one run at a time. */
export class Arrivals {
  /** Complete once `runs` has ended. */
  readonly ledgers: Ledgers = { scores: [], settings: {}, drafts: [] };
  readonly stories: object[] = [];
  /** By the names of their documents. */
  readonly rivals = new Map<string, Rival>();
  logbook = BLANK_LOGBOOK;
  /** How many documents could be read neither where they came from nor here. */
  unread = 0;
  private readonly incoming: Incoming;
  /** The documents of the worlds that its saves have held so far. */
  private readonly worlds = new Map<string, string>();

  constructor(incoming: Incoming) {
    this.incoming = incoming;
  }

  /** A bad recording costs only a replay, so a pass that only checks can leave them out. */
  async *runs(withRecordings: boolean): AsyncGenerator<LoadedRun> {
    let pieces: string[] = [];
    let characters = 0;
    for await (const item of this.incoming.items()) {
      if ('piece' in item) {
        characters += item.piece.length;
        if (characters > RECORDING_BYTES)
          throw new Unreadable('holds more than any game could', 'foreign');
        if (withRecordings) pieces.push(item.piece);
        continue;
      }
      if ('save' in item) {
        if (withRecordings && item.recording !== null) pieces.push(item.recording);
        yield await this.load(item.save, pieces);
      } else if ('text' in item) yield* await this.takeUnread(item, pieces);
      else if (!('lines' in item)) Object.assign(this.ledgers, item);
      [pieces, characters] = [[], 0];
    }
  }

  private async load(document: Fields, chunks: readonly string[]): Promise<LoadedRun> {
    const read = async (name: string): Promise<string | undefined> =>
      this.worlds.get(name) ?? this.incoming.worlds?.read(name);
    const loaded = await loadRun(adoptDocument(document, 'save', SAVE), chunks, { read });
    const world = worldOf(loaded.run.start.options);
    if (world) this.worlds.set(worldName(writeWorld(world).hash), writeWorld(world).text);
    return loaded;
  }

  private takeWorld({ name, text }: Unread): void {
    const world = parseWorld(text);
    if (!world) this.unread++;
    else if (name.startsWith(STORIES)) this.stories.push(world);
    else this.worlds.set(worldName(writeWorld(world).hash), text);
  }

  /** The name is from a file, and is written to, so it must be one that we would have made. */
  private takeRival({ name, text }: Unread): void {
    const rival = /^duels\/[a-z\d]{14}$/.test(name) && parseRival(text);
    if (rival) this.rivals.set(name, rival);
    else this.unread++;
  }

  private takeLogbook({ text }: Unread): void {
    const { content } = readDocument(text, 'logbook', v.object({ content: LOGBOOK }));
    this.logbook = mergeLogbooks(this.logbook, { ...content, reviewed: {} });
  }

  /** Gives the run, if it is a save that this release can read. */
  private async takeUnread(item: Unread, pieces: readonly string[]): Promise<LoadedRun[]> {
    try {
      if (/^(stories|worlds)\//.test(item.name)) this.takeWorld(item);
      else if (item.name.startsWith(DUELS)) this.takeRival(item);
      else if (item.name === 'logbook') this.takeLogbook(item);
      else return [await this.load(parseObject(item.text), [...pieces, ...item.chunks])];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.unread++;
    }
    return [];
  }
}
