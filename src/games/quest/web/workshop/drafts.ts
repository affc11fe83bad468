import { Queue } from '../../../../core/base/queue.ts';
import { type Draft, draftLedger } from '../../../../core/storage/drafts.ts';
import type { Ledger } from '../../../../core/storage/ledger.ts';
import type { Profile } from '../../../../core/storage/store.ts';
import { notify } from '../../../../ui/notices.tsx';

export function titleOf(text: string): string {
  return /^\W*title"?: *["']?([^\n"]{1,60})/im.exec(text)?.[1]?.trim() ?? 'Untitled';
}

/** Every draft, in one document. */
export class Drafts {
  private readonly profile: Profile;
  private readonly ledger: Ledger<Draft[]>;
  /** The text that this page last read or wrote for each draft. */
  private readonly known = new Map<string, string>();
  private readonly queue = new Queue();

  constructor(profile: Profile) {
    this.profile = profile;
    this.ledger = draftLedger(profile.store);
  }

  /** Newest first. */
  async all(): Promise<Draft[]> {
    const { content } = await this.queue.add(() => this.ledger.salvage());
    return content.toSorted((a, b) => b.savedAt - a.savedAt);
  }

  fresh(text: string): Draft {
    return { id: this.profile.host.freshId(), text, savedAt: this.profile.host.now() };
  }

  opened({ id, text }: Draft): void {
    this.known.set(id, text);
  }

  /** If another window has changed the draft meanwhile, its text is kept as a draft of its own. */
  save(id: string, text: string): Promise<void> {
    return this.change(
      (drafts) => {
        const stored = drafts.find((draft) => draft.id === id);
        const theirs =
          stored && stored.text !== this.known.get(id) && stored.text !== text
            ? [this.fresh(stored.text)]
            : [];
        return [
          ...drafts.filter((draft) => draft !== stored),
          ...theirs,
          { id, text, savedAt: this.profile.host.now() },
        ];
      },
      () => this.known.set(id, text),
    );
  }

  remove(id: string): Promise<void> {
    return this.change(
      (drafts) => drafts.filter((draft) => draft.id !== id),
      () => this.known.delete(id),
    );
  }

  private change(update: (drafts: Draft[]) => Draft[], after: () => unknown): Promise<void> {
    return this.queue.add(async () => {
      await this.ledger.update(update, notify);
      after();
    });
  }
}
