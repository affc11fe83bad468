import { closeSync, fsyncSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import { draftPath, followLinks, makeFolderFor, patiently, sweepDraftsOf } from './disk.ts';
import { replaceFile } from './files.ts';

const BLOCK_BYTES = 1 << 20;

/** Holds a long write in a file with no name, so that nothing is left if the process is killed. */
export class Spool {
  private readonly path: string;
  private readonly file: number;

  /** It lies beside the file that it is for, where there has to be room anyway. */
  constructor(path: string) {
    this.path = followLinks(path);
    makeFolderFor(this.path);
    sweepDraftsOf(this.path);
    // Windows keeps a deleted file's name taken while it is open, so this is not the draft's own.
    const draft = draftPath(`${this.path}.spool`);
    this.file = patiently(() => openSync(draft, 'w+', 0o600));
    patiently(() => rmSync(draft));
  }

  async fill(bytes: AsyncIterable<Uint8Array>): Promise<void> {
    for await (const chunk of bytes) writeFileSync(this.file, chunk);
  }

  /** Puts what it holds in the file's place. `beforehand` runs once the copy is safely on the disk. */
  deliver(beforehand: () => void): void {
    // With a listener, a request to stop waits for the moment that the draft has a name.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => {});
    const block = Buffer.allocUnsafe(BLOCK_BYTES);
    replaceFile(this.path, (draft, mode) => {
      const copy = openSync(draft, 'w', mode);
      try {
        for (let at = 0, size = 1; size > 0; at += size) {
          size = readSync(this.file, block, 0, BLOCK_BYTES, at);
          writeFileSync(copy, block.subarray(0, size));
        }
        fsyncSync(copy);
      } finally {
        closeSync(copy);
      }
      beforehand();
    });
    closeSync(this.file);
  }
}
