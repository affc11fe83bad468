import { RECORDING_BYTES } from '../core/base/limits.ts';
import { Unreadable } from '../core/base/problems.ts';
import { adoptDocument, parseObject } from '../core/storage/document.ts';
import type { Fields } from '../core/storage/kinds.ts';
import { STORIES } from '../core/storage/names.ts';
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
      } else if ('text' in item && /^(stories|worlds)\//.test(item.name)) this.takeWorld(item);
      else if ('text' in item) yield* await this.loadUnread(item.text, [...pieces, ...item.chunks]);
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

  private async loadUnread(text: string, chunks: readonly string[]): Promise<LoadedRun[]> {
    try {
      return [await this.load(parseObject(text), chunks)];
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.unread++;
      return [];
    }
  }
}
