import { writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { AUTHORING } from '../../catalog.ts';
import { messageOf, Problem, quote, Unreadable } from '../../core/base/problems.ts';
import { say } from '../../core/text/words.ts';
import { asArgument, counted } from '../../kit/prose.ts';
import { makeFolderFor } from '../disk.ts';
import { fileProblem, readGiven, readText, writeText } from '../files.ts';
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

function noSuchWorld(name: string, { WORLD_IDS }: Authoring): Problem {
  return new Problem(
    `There is no world ${quote(name)}. Give a file, or one of: ${WORLD_IDS.join(', ')}.`,
  );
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
    return tools.invalid([{ line: 1, column: 1, message }]);
  }
  if (text === undefined) throw noSuchWorld(name, tools);
  return tools
    .worldTextIn(text)
    .then(tools.checkText, (error) =>
      tools.invalid([{ line: 1, column: 1, message: messageOf(error) }]),
    );
}

export async function checkWorld(name: string, flags: { readonly json?: boolean }): Promise<void> {
  const tools = await AUTHORING.load();
  const report = await reportOn(name, tools);
  const { verdict, walkthrough, problems, warnings, mends } = report;
  if (verdict !== 'proved') process.exitCode = 1;
  if (flags.json) {
    process.stdout.write(jsonLine(report));
    return;
  }
  const purpose = verdict === 'dead-end' ? 'These commands trap the player' : 'A walkthrough';
  new Printer(false).prose([
    say(`${verdict}: ${tools.VERDICTS[verdict]}`, verdict === 'proved' ? 'good' : 'bad'),
    ...problems.map(({ line, column, message }) => say(`${name}:${line}:${column}: ${message}`)),
    ...mends.slice(1).map((mend) => say(`So is this: ${mend}`)),
    ...warnings.map(({ line, column, message }) =>
      say(`${name}:${line}:${column}: warning: ${message}`, 'quiet'),
    ),
    ...(walkthrough.length > 0
      ? [
          say(`${purpose} (${counted(walkthrough.length, 'command')}):`, 'key'),
          say(walkthrough.join('. ')),
        ]
      : []),
  ]);
}

export async function publishWorld(name: string, path: string): Promise<void> {
  const tools = await AUTHORING.load();
  const shipped = await tools.shippedWorld(name);
  const given = shipped ? JSON.stringify(shipped, null, 2) : readGiven(name);
  if (given === undefined) throw noSuchWorld(name, tools);
  const text = await tools.worldTextIn(given);
  const page = await tools.publish(text, tools.playableWorld(text, name), (file) =>
    readFile(new URL(/* @vite-ignore */ `../web/${file}`, import.meta.url), 'utf8'),
  );
  const present = readGiven(path);
  if (present && !tools.isPublished(present))
    throw new Problem(`${path} exists already, and is not a published story. Give another name.`);
  try {
    writeText(path, page);
  } catch (error) {
    throw fileProblem(path, error, 'Give another name.');
  }
  const { verdict } = tools.checkText(text);
  const caution = `${tools.VERDICTS[verdict]} To see why, run: catacade world check ${asArgument(name)}`;
  new Printer(false).prose([
    say(
      `Wrote ${path} (${Math.ceil(page.length / 1000)} kB). Open it in any browser. It needs no network.`,
      'good',
    ),
    ...(verdict === 'proved' ? [] : [say(caution, 'notice')]),
  ]);
}
