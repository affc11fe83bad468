import * as v from 'valibot';
import { DOCUMENT_BYTES } from '../base/limits.ts';
import { Unreadable } from '../base/problems.ts';
import { readDocument, wholeNumber, writeDocument } from './document.ts';
import type { Kind } from './kinds.ts';
import { restoredName } from './names.ts';
import type { Store } from './store.ts';

const ATTEMPTS = 50;
/** A character may take three bytes in a file. */
const MOST_CHARACTERS = DOCUMENT_BYTES / 3;

interface Page<Content> {
  readonly revision: number;
  readonly content: Content;
}

/** The document in force, which is the last that was restored, if any was. */
interface Current {
  readonly name: string;
  readonly text: string | undefined;
}

/** A document that outlives runs, such as the settings. Changes apply to its latest revision. */
export class Ledger<Content> {
  readonly name: Kind;
  private readonly store: Store;
  private readonly schema: v.GenericSchema<unknown, Page<Content>>;
  private readonly blank: Content;

  constructor(
    store: Store,
    name: Kind,
    content: v.GenericSchema<unknown, Content>,
    blank: Content,
  ) {
    this.store = store;
    this.name = name;
    this.schema = v.strictObject({ revision: wholeNumber(1), content });
    this.blank = blank;
  }

  /** Throws `Unreadable` if what is stored cannot be read. */
  async read(): Promise<Content> {
    return this.parse((await this.current()).text).content;
  }

  /** Whether a text is anywhere in it, which is far quicker to tell than what it holds. */
  async mentions(text: string): Promise<boolean> {
    return (await this.current()).text?.includes(text) ?? false;
  }

  /** The content, or failing that its last good copy or a blank, with the text that was passed over. */
  async salvage(): Promise<{ readonly content: Content; readonly unread?: Current }> {
    const current = await this.current();
    try {
      return { content: this.parse(current.text).content };
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      return { content: (await this.previous(current.name)).content, unread: current };
    }
  }

  /**
   * A damaged document is left as it is, and the ledger goes on beside it from its last good copy.
   * One from a newer release is not touched either, and makes this throw.
   */
  async update(
    change: (content: Content) => Content,
    onDamage?: (notice: string) => void,
  ): Promise<Content> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      let { name, text: replaces } = await this.current();
      let stored: Page<Content>;
      try {
        stored = this.parse(replaces);
      } catch (error) {
        if (!(error instanceof Unreadable && error.damaged)) throw error;
        onDamage?.(
          `The record of ${this.name} ${error.message}. It has been left as it is, and they go on from the copy before it.`,
        );
        stored = await this.previous(name);
        [name, replaces] = [restoredName(name), undefined];
      }
      const content = change(stored.content);
      if (JSON.stringify(content) === JSON.stringify(stored.content)) return content;
      const text = writeDocument(this.name, { revision: stored.revision + 1, content });
      if (text.length > MOST_CHARACTERS) throw new Error('the record would grow too large');
      if (await this.store.write(name, { text, replaces })) return content;
    }
    throw new Error(`another window keeps changing the ${this.name}`);
  }

  private async current(name: string = this.name): Promise<Current> {
    const isRestored = (await this.store.read(restoredName(name))) !== undefined;
    return isRestored
      ? this.current(restoredName(name))
      : { name, text: await this.store.read(name) };
  }

  private async previous(name: string): Promise<Page<Content>> {
    try {
      return this.parse(await this.store.readPrevious(name));
    } catch {
      return this.parse(undefined);
    }
  }

  private parse(text: string | undefined): Page<Content> {
    if (text === undefined) return { revision: 0, content: this.blank };
    return readDocument(text, this.name, this.schema);
  }
}
