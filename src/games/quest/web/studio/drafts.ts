import * as v from 'valibot';
import { Queue } from '../../../../core/base/queue.ts';
import { type Draft, draftLedger, versionLedger } from '../../../../core/storage/drafts.ts';
import type { Ledger } from '../../../../core/storage/ledger.ts';
import type { Profile } from '../../../../core/storage/store.ts';
import { notify } from '../../../../ui/notices.tsx';
import { optional } from '../../../../ui/optional.ts';
import { manuscriptOf, textIn } from '../../authoring/editing/manuscript.ts';
import { readSource } from '../../authoring/source.ts';

const BETWEEN_VERSIONS_MS = 2 * 60_000;
const MOST_VERSIONS = 30;
/** Of all drafts together. The oldest go first. */
const VERSION_CHARACTERS = 2_000_000;

/** The database answers too late for a tab that is closing, so the latest text is noted here at once. */
const JOURNAL = 'catacade draft ';
const NOTE = v.object({ text: v.string(), replaces: v.optional(v.string()) });

const FORKED =
  'This story was changed in another tab too. This tab now has a copy of its own. Both are under "My stories".';

export function titleOf(text: string): string {
  const { data } = readSource(/^\W*title"? *:.*/im.exec(text)?.[0].replace(/,$/, '') ?? '');
  return textIn(manuscriptOf(data ?? readSource(text).data ?? {}).title).trim() || 'Untitled';
}

/** Every second one of the older half goes, so that the earliest are kept longest. */
function thinned(versions: readonly Draft[], id: string): Draft[] {
  const own = versions.filter((each) => each.id === id);
  const spare =
    own.length > MOST_VERSIONS
      ? own.filter((_, index) => index % 2 === 1 && index < own.length / 2)
      : [];
  let room = VERSION_CHARACTERS;
  return versions
    .filter((each) => !spare.includes(each))
    .toReversed()
    .filter(({ text }) => {
      room -= text.length;
      return room >= 0;
    })
    .reverse();
}

interface Unkept extends Draft {
  /** The stored text that it was to take the place of. */
  readonly replaces: string | undefined;
}

/** Every draft, in one document, and their earlier versions in another. */
export class Drafts {
  private readonly profile: Profile;
  private readonly ledger: Ledger<Draft[]>;
  private readonly versions: Ledger<Draft[]>;
  /** The text that this page last read or wrote for each draft. */
  private readonly known = new Map<string, string>();
  private readonly latest = new Map<string, string>();
  private readonly copies = new Map<string, string>();
  private readonly versionedAt = new Map<string, number>();
  /** What the store refused. It is listed with the rest, so that opening another story loses nothing. */
  private readonly unkept = new Map<string, Unkept>();
  private readonly queue = new Queue();

  constructor(profile: Profile) {
    this.profile = profile;
    this.ledger = draftLedger(profile.store);
    this.versions = versionLedger(profile.store);
  }

  /** Saves what a tab noted and was closed too soon to save. */
  async recover(): Promise<void> {
    const names = optional(() => Object.keys(localStorage)) ?? [];
    const saves: Promise<void>[] = [];
    for (const name of names.filter((each) => each.startsWith(JOURNAL))) {
      const note = optional(() => v.parse(NOTE, JSON.parse(localStorage.getItem(name) ?? '')));
      const id = name.slice(JOURNAL.length);
      if (note?.replaces !== undefined) this.known.set(id, note.replaces);
      if (note) saves.push(this.save(id, note.text));
    }
    await Promise.all(saves);
  }

  /** Newest first. */
  all(): Promise<Draft[]> {
    return this.queue.add(async () => {
      const { content } = await this.ledger.salvage().catch((error: unknown) => {
        if (this.unkept.size === 0) throw error;
        return { content: [] };
      });
      const stored = content.filter(({ id }) => !this.unkept.has(id));
      return [...stored, ...this.unkept.values()].sort((a, b) => b.savedAt - a.savedAt);
    });
  }

  /** Whether its last save failed. */
  isUnkept(opened: string): Promise<boolean> {
    return this.queue.add(() => this.unkept.has(this.keptAs(opened)));
  }

  /** Newest first. */
  async versionsOf(id: string): Promise<Draft[]> {
    const { content } = await this.queue.add(() => this.versions.salvage());
    return content.filter((each) => each.id === id).reverse();
  }

  fresh(text: string): Draft {
    return { id: this.profile.host.freshId(), text, savedAt: this.profile.host.now() };
  }

  opened({ id, text }: Draft): void {
    const unkept = this.unkept.get(id);
    this.known.set(id, unkept?.replaces ?? text);
    this.latest.set(id, text);
    this.copies.delete(id);
  }

  /** The next change keeps the present text as a version, however lately one was kept. */
  markVersion(id: string): void {
    this.versionedAt.delete(this.keptAs(id));
  }

  /** Where this page keeps a draft. That is a copy of its own, once another tab has changed the first. */
  keptAs(id: string): string {
    return this.copies.get(id) ?? id;
  }

  /** What another tab has written, if this page has written nothing since it last looked. */
  async newerText(opened: string): Promise<string | undefined> {
    const stored = (await this.all()).find(({ id }) => id === this.keptAs(opened))?.text;
    const known = this.known.get(opened);
    if (stored === undefined || stored === known || (this.latest.get(opened) ?? known) !== known)
      return undefined;
    this.known.set(opened, stored);
    return stored;
  }

  save(opened: string, text: string): Promise<void> {
    this.latest.set(opened, text);
    this.note(opened);
    return this.queue.add(async () => {
      if (this.latest.get(opened) !== text) return;
      const [before, old] = [this.known.get(opened), this.keptAs(opened)];
      let id = old;
      const withText = (drafts: Draft[]): Draft[] => {
        const stored = drafts.find((draft) => draft.id === old)?.text ?? text;
        id = stored === before || stored === text ? old : this.profile.host.freshId();
        return [
          ...drafts.filter((draft) => draft.id !== id),
          { id, text, savedAt: this.profile.host.now() },
        ];
      };
      this.unkept.set(old, { id, text, savedAt: this.profile.host.now(), replaces: before });
      await this.ledger.update(withText, notify);
      this.unkept.delete(old);
      if (id !== old) notify(FORKED);
      optional(() => localStorage.removeItem(JOURNAL + old));
      this.copies.set(opened, id);
      this.known.set(opened, text);
      this.note(opened);
      if (before !== undefined && before !== text) await this.keepVersion(id, before);
    });
  }

  remove(id: string): Promise<void> {
    const without = (drafts: Draft[]): Draft[] => drafts.filter((draft) => draft.id !== id);
    return this.queue.add(async () => {
      this.unkept.delete(id);
      optional(() => localStorage.removeItem(JOURNAL + id));
      await this.ledger.update(without, notify);
      await this.versions.update(without, notify);
    });
  }

  private note(opened: string): void {
    const [id, text, replaces] = [
      this.keptAs(opened),
      this.latest.get(opened),
      this.known.get(opened),
    ];
    optional(() => localStorage.removeItem(JOURNAL + id));
    if (text !== replaces)
      optional(() => localStorage.setItem(JOURNAL + id, JSON.stringify({ text, replaces })));
  }

  private async keepVersion(id: string, text: string): Promise<void> {
    const savedAt = this.profile.host.now();
    if (savedAt - (this.versionedAt.get(id) ?? 0) < BETWEEN_VERSIONS_MS) return;
    this.versionedAt.set(id, savedAt);
    await this.versions.update(
      (all) =>
        thinned(
          [...all.filter((each) => each.id !== id || each.text !== text), { id, text, savedAt }],
          id,
        ),
      notify,
    );
  }
}
