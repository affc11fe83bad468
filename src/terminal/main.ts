import { Misuse, messageOf, Problem } from '../core/base/problems.ts';
import { runProgram } from './program.ts';
import { printable } from './text.ts';

function fail(error: unknown): void {
  const bug = error instanceof Problem ? '' : 'Something went wrong inside Catacade: ';
  const lines = [
    messageOf(error),
    ...(error instanceof Problem && error.remedy ? [error.remedy] : []),
  ];
  process.stderr.write(`${bug}${lines.map(printable).join('\n')}\n`);
  process.exitCode = error instanceof Misuse ? 2 : 1;
}

process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

// A reader that has gone, as with `| head`, is no failure. Every turn is saved already.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE' && error.code !== 'EIO') {
    fail(new Problem(`The output cannot be written (${error.message}).`));
  }
  process.exit();
});

runProgram(process.argv.slice(2)).catch(fail);
