import { LINE_CHARACTERS } from '../core/base/limits.ts';
import type { LineSource } from './editor.ts';

/** Enough of a line to tell that it is over the limit, even if it is all emoji. */
const KEPT_LENGTH = 2 * LINE_CHARACTERS + 2;

const LEAVING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** The player's lines. End of input, Ctrl+C and a request to terminate all simply end them. */
export class Keyboard {
  private readonly source: LineSource;
  private closed = false;

  private constructor(source: LineSource) {
    this.source = source;
    for (const signal of LEAVING_SIGNALS) process.on(signal, () => this.close());
    process.on('exit', () => this.close());
  }

  /** `editing` adds history and completion, which move the cursor. `silent` never prompts. */
  static async open(manner: 'editing' | 'plain' | 'silent'): Promise<Keyboard> {
    const typed = process.stdin.isTTY === true;
    if (typed && manner === 'editing') {
      return new Keyboard((await import('./editor.ts')).lineEditor(KEPT_LENGTH));
    }
    return new Keyboard({
      lines: splitLines(process.stdin.setEncoding('utf8')),
      prompt: () => typed && manner !== 'silent' && process.stdout.write('> '),
      close: () => process.stdin.destroy(),
    });
  }

  /** The next line, or null when there will be no more. */
  async ask(completions: readonly string[]): Promise<string | null> {
    if (this.closed) return null;
    this.source.prompt(completions);
    // Closing the input, or losing the terminal, interrupts a read with an error.
    const next = await this.source.lines.next().catch(() => null);
    return this.closed || !next || next.done ? null : next.value;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.source.close();
  }
}

/** Unlike readline, this holds only the start of an endless line, and splits at newlines alone. */
async function* splitLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    const pieces = chunk.split('\n');
    for (const [index, piece] of pieces.entries()) {
      line += piece.slice(0, KEPT_LENGTH - line.length);
      if (index === pieces.length - 1) break;
      yield line.endsWith('\r') ? line.slice(0, -1) : line;
      line = '';
    }
  }
  if (line !== '') yield line;
}
