import type * as v from 'valibot';
import { Unreadable } from '../base/problems.ts';
import { readDocument, writeDocument } from './document.ts';
import type { Kind } from './kinds.ts';
import type { Store } from './store.ts';

interface IndexPage<Content> {
  readonly content: Content;
  /** False if another writer came first, or it could not be written. Play goes on either way. */
  replace(content: Content): Promise<boolean>;
}

/** A document about the saves, which can be made again from them. A damaged one counts as blank. */
export class IndexFile<Content extends object> {
  private readonly kind: Kind;
  private readonly schema: v.GenericSchema<unknown, Content>;
  private readonly blank: Content;
  /** It is read at every turn, and seldom changes. */
  private last: { readonly text: string; readonly content: Content } | undefined;

  constructor(kind: Kind, schema: v.GenericSchema<unknown, Content>, blank: Content) {
    this.kind = kind;
    this.schema = schema;
    this.blank = blank;
  }

  async open(store: Store): Promise<IndexPage<Content>> {
    const name = `index/${this.kind}`;
    const replaces = await store.read(name).catch(() => undefined);
    return {
      content: replaces === undefined ? this.blank : this.parse(replaces),
      replace: async (content) => {
        const text = writeDocument(this.kind, content);
        this.last = { text, content };
        return (
          text === replaces ||
          store.write(name, { text, replaces, isRemakeable: true }).catch(() => false)
        );
      },
    };
  }

  private parse(text: string): Content {
    try {
      if (this.last?.text !== text)
        this.last = { text, content: readDocument(text, this.kind, this.schema) };
      return this.last.content;
    } catch (error) {
      if (error instanceof Unreadable) return this.blank;
      throw error;
    }
  }
}
