import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';

export interface LineSource {
  readonly lines: AsyncIterator<string>;
  prompt(completions: readonly string[]): void;
  close(): void;
}

/** Line editing with history and tab completion, for a real terminal. */
export function lineEditor(longestLine: number): LineSource {
  const { stdin, stdout } = process;
  let completions: readonly string[] = [];
  const keys = Object.assign(new PassThrough(), {
    setRawMode: (raw: boolean) => stdin.setRawMode(raw),
  });
  const editor = createInterface({
    input: keys,
    output: stdout,
    terminal: true,
    prompt: '> ',
    historySize: 200,
    completer: (line: string) => [
      completions.filter((word) => word.startsWith(line.toLowerCase())),
      line,
    ],
  });

  // Readline measures the whole line at every key, so a huge paste would freeze it.
  stdin.setEncoding('utf8').on('data', (chunk: string) => {
    for (const piece of chunk.split(/(?=\p{Cc})|(?<=[\r\n])/u)) {
      const room = Math.max(0, longestLine - editor.line.length);
      const keySequence = /^\p{Cc}/u.test(piece) ? 8 : 0;
      keys.write(piece.slice(0, room + keySequence));
    }
  });

  let open = true;
  const takeTerminal = (): void => {
    if (!open) return;
    // The shell has changed the terminal meanwhile, and Node skips a mode that it thinks is set.
    stdin.setRawMode(false).setRawMode(true);
    editor.prompt(true);
  };
  // Readline's own handler would stop this process alone, under npm, and stay paused afterwards.
  editor.on('SIGTSTP', () => {
    if (process.platform === 'win32') return;
    stdin.setRawMode(false);
    process.kill(0, 'SIGTSTP');
    takeTerminal();
  });
  process.on('SIGCONT', takeTerminal);
  stdin.on('end', () => editor.close()).on('error', () => editor.close());
  editor.on('close', () => {
    open = false;
    stdin.pause();
  });

  return {
    lines: editor[Symbol.asyncIterator](),
    prompt(words: readonly string[]): void {
      completions = words;
      if (open) editor.prompt(true);
    },
    close: () => editor.close(),
  };
}
