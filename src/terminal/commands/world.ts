import { writeFileSync } from 'node:fs';
import { AUTHORING } from '../../catalog.ts';
import { Problem, quote, Unreadable } from '../../core/base/problems.ts';
import { say } from '../../core/text/words.ts';
import { asArgument, counted } from '../../kit/prose.ts';
import { makeFolderFor } from '../disk.ts';
import { fileProblem, readText } from '../files.ts';
import { Printer } from '../printer.ts';
import { jsonLine } from '../text.ts';

type Authoring = Awaited<ReturnType<typeof AUTHORING.load>>;
type Report = ReturnType<Authoring['checkText']>;

export async function newWorld(path: string): Promise<void> {
  const { STARTER } = await AUTHORING.load();
  try {
    makeFolderFor(path);
    writeFileSync(path, STARTER, { flag: 'wx' });
  } catch (error) {
    const exists = error instanceof Error && 'code' in error && error.code === 'EEXIST';
    throw fileProblem(
      path,
      exists ? new Unreadable('exists already') : error,
      'Give another name.',
    );
  }
  new Printer(false).prose([
    say(`Wrote ${path}. Open it in any text editor.`, 'good'),
    say(`To check it: catacade world check ${asArgument(path)}`, 'chart'),
    say(`To play it:  catacade quest --world ${asArgument(path)}`, 'chart'),
  ]);
}

export async function printSchema(): Promise<void> {
  process.stdout.write(`${JSON.stringify((await AUTHORING.load()).WORLD_SCHEMA, null, 2)}\n`);
}

async function reportOn(name: string, tools: Authoring): Promise<Report> {
  const shipped = await tools.shippedWorld(name);
  if (shipped) return tools.checkData(shipped);
  let text: string | undefined;
  try {
    text = readText(name);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw fileProblem(name, error, 'Give another file.');
    const message = `It ${error.message.replace(/\d+ MB/, '2 MB')}. Give a world file.`;
    return { verdict: 'invalid', walkthrough: [], problems: [{ line: 1, column: 1, message }] };
  }
  if (text !== undefined) return tools.checkText(text);
  throw new Problem(
    `There is no world ${quote(name)}. Give a file, or one of: ${tools.WORLD_IDS.join(', ')}.`,
  );
}

export async function checkWorld(name: string, flags: { readonly json?: boolean }): Promise<void> {
  const tools = await AUTHORING.load();
  const report = await reportOn(name, tools);
  const { verdict, walkthrough, problems } = report;
  if (verdict !== 'proved') process.exitCode = 1;
  if (flags.json) {
    process.stdout.write(jsonLine(report));
    return;
  }
  const purpose = verdict === 'dead-end' ? 'These commands trap the player' : 'A walkthrough';
  new Printer(false).prose([
    say(`${verdict}: ${tools.VERDICTS[verdict]}`, verdict === 'proved' ? 'good' : 'bad'),
    ...problems.map(({ line, column, message }) => say(`${name}:${line}:${column}: ${message}`)),
    ...(walkthrough.length > 0
      ? [
          say(`${purpose} (${counted(walkthrough.length, 'command')}):`, 'key'),
          say(walkthrough.join('. ')),
        ]
      : []),
  ]);
}
