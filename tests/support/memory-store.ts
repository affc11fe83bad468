/** A store in memory, whose writes can be made to fail. */
export class MemoryStore {
  documents = new Map();
  previous = new Map();
  chunks = new Map();
  failure = null;

  describe = (name) => name;
  list = async (folder) =>
    [...this.documents.keys()].filter((name) => name.startsWith(`${folder}/`));
  stamps = async (folder) =>
    new Map((await this.list(folder)).map((name) => [name, this.documents.get(name)]));
  read = async (name) => this.documents.get(name);
  readPrevious = async (name) => this.previous.get(name);
  readChunks = async (name) => this.chunks.get(name) ?? [];

  async remove(name) {
    for (const table of [this.documents, this.previous, this.chunks]) table.delete(name);
  }

  async write(name, { text, replaces, chunk }) {
    const present = this.documents.get(name);
    if (present !== undefined && present !== replaces) return false;
    // As on a full disk, the recording may be written although the save is not.
    const line = chunk?.(!this.chunks.has(name));
    if (line) this.chunks.set(name, [...(this.chunks.get(name) ?? []), line]);
    if (this.failure) throw this.failure;
    if (present !== undefined) this.previous.set(name, present);
    this.documents.delete(name);
    this.documents.set(name, text);
    return true;
  }
}

export function memoryProfile() {
  let count = 0;
  return {
    store: new MemoryStore(),
    host: { now: () => ++count, today: () => '2027-03-01', freshId: () => `run${++count}` },
  };
}

/** What a store holds, less the indexes, which any reading may bring up to date. */
export function contentsOf({ store }) {
  return new Map([...store.documents].filter(([name]) => !name.startsWith('index/')));
}
