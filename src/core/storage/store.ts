export interface Change {
  readonly text: string;
  /** The text that this writer last saw, whose revision number no other writing shares. */
  readonly replaces: string | undefined;
  /** It can be made again, so no previous copy is kept and the disk is not waited for. */
  readonly isRemakeable?: boolean;
  /** The lines to add to the recording. `whole` asks for all of it, as none is stored. */
  readonly chunk?: (whole: boolean) => string | undefined;
}

/** Where documents are kept: a folder of files, or the browser's database. */
export interface Store {
  /** The names that begin with `folder/`, in no order. */
  list(folder: string): Promise<string[]>;
  /** The same, each with a text that changes whenever its document does. */
  stamps(folder: string): Promise<Map<string, string>>;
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

/** One player's data, and the clock that it is kept by. */
export interface Profile {
  readonly store: Store;
  readonly host: Host;
  /** The one document that holds each run in turn. Without it, every run gets its own. */
  readonly fixedName?: string;
}
