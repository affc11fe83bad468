export interface Change {
  readonly text: string;
  /** The text that this writer last saw, whose revision number no other writing shares. */
  readonly replaces: string | undefined;
  /** When it counts as written, for a document that was made elsewhere. Without it, now. */
  readonly at?: number;
  /** The lines to add to the recording. `whole` asks for all of it, as none is stored. */
  readonly chunk?: (whole: boolean) => string | undefined;
}

/** Where documents are kept: a folder of files, or the browser's database. */
export interface Store {
  /** The names that begin with `folder/`, the latest written first. */
  list(folder: string): Promise<string[]>;
  read(name: string): Promise<string | undefined>;
  /** The document as it was before its latest change. */
  readPrevious(name: string): Promise<string | undefined>;
  /** The recording beside a save. */
  readChunks(name: string): Promise<string[]>;
  /** Writes all or nothing. It gives false, untouched, if another writer has been there. */
  write(name: string, change: Change): Promise<boolean>;
  /** Takes a document away, with its previous copy and its recording. */
  remove(name: string): Promise<void>;
  /** The name as the player should see it in a message. */
  describe(name: string): string;
}

/** What the core may not do for itself. */
export interface Host {
  /** Milliseconds since 1970. */
  now(): number;
  /** The UTC date, as `2027-01-31`. */
  today(): string;
  freshId(): string;
}
