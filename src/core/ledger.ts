import * as v from 'valibot';
import { readDocument, wholeNumber, writeDocument } from './document.ts';
import type { Store } from './store.ts';

const ATTEMPTS = 5;

/** A document that outlives runs, such as the settings. Changes apply to its latest revision. */
export class Ledger<Content> {
  private readonly store: Store;
  readonly name: string;
  private readonly schema: v.GenericSchema<unknown, { revision: number; content: Content }>;
  readonly blank: Content;

  constructor(
    store: Store,
    name: string,
    content: v.GenericSchema<unknown, Content>,
    blank: Content,
  ) {
    this.store = store;
    this.name = name;
    this.schema = v.strictObject({ revision: wholeNumber(1), content });
    this.blank = blank;
  }

  async read(): Promise<Content> {
    return this.parse(await this.store.read(this.name)).content;
  }

  /** Throws, and writes nothing, if what is stored cannot be read. */
  async update(change: (content: Content) => Content): Promise<Content> {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const replaces = await this.store.read(this.name);
      const stored = this.parse(replaces);
      const content = change(stored.content);
      if (JSON.stringify(content) === JSON.stringify(stored.content)) return content;
      const text = writeDocument(this.name, { revision: stored.revision + 1, content });
      if (await this.store.write(this.name, { text, replaces })) return content;
    }
    throw new Error(`another window keeps changing the ${this.name}`);
  }

  private parse(text: string | undefined): { revision: number; content: Content } {
    if (text === undefined) return { revision: 0, content: this.blank };
    return readDocument(text, this.name, this.schema);
  }
}
