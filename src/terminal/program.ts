import { Command, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { type Flag, GAMES, type Manifest, manifestOf } from '../catalog.ts';
import { shortened } from '../core/base/limits.ts';
import { Misuse } from '../core/base/problems.ts';
import type { AskedOptions } from '../core/sim/contract.ts';
import { inMode } from '../core/sim/modes.ts';
import { bareNames, withBareOptions } from './bare-options.ts';
import { type PlayFlags, playGame } from './commands/game.ts';
import type { WebFlags } from './commands/web.ts';
import { type Adding, RECORD_COMMANDS } from './record-commands.ts';

const EDITION: Flag = {
  name: 'edition',
  value: 'N',
  help: 'this edition of the mode, not the newest',
};

function flagsOf({ modes, flags }: Manifest): Flag[] {
  const help = modes.join(', ').replace(/^\w+/, '$& (default)');
  return modes.length === 0
    ? [EDITION, ...flags]
    : [{ name: 'mode', value: 'NAME', help }, EDITION, ...flags];
}

function withGameFlags(command: Command, entries: readonly Manifest[]): Command {
  const flags = new Map(entries.flatMap(flagsOf).map((flag) => [flag.name, flag]));
  for (const { name, value, help } of flags.values()) {
    const shared = entries.length > 1;
    command.option(`--${name} <${value}>`, shared ? "as for the game's own command" : help);
  }
  return command;
}

function withWebFlags(command: Command): Command {
  return command
    .option('--port <N>', 'the port to serve on; saves in the browser belong to one port')
    .option('--host <ADDRESS>', 'listen on this IP address, not on 127.0.0.1')
    .addOption(
      new Option('--lan', 'let anyone on this network play, and show a QR code').conflicts('host'),
    )
    .option('--no-open', 'do not open the browser');
}

function addGame(program: Command, manifest: Manifest): void {
  const command = program
    .command(manifest.id)
    .description(manifest.blurb)
    .option('--seed <TEXT>', 'start a new run from this seed')
    .option('--new', 'start a new run, and keep any unfinished one')
    .option('--save <FILE>', 'keep the run in this file, or resume the one that it holds')
    .option('--record <FILE>', 'write the replay here')
    .option('--plain', 'linear text with no colour or pictures, for screen readers')
    .option('--json', 'read commands, and answer each with one line of JSON')
    .option('--fields <A,B>', 'with --json: build and print only these fields');
  if (manifest.pace === 'turns') {
    const others = [
      'seed',
      'new',
      'daily',
      'day',
      'save',
      'json',
      ...flagsOf(manifest).map(({ name }) => name),
    ];
    command.addOption(new Option('--run <ID>', 'resume this run from "history"').conflicts(others));
  }
  if (manifest.daily !== false) {
    command.addOption(
      new Option('--daily', "today's challenge, by the UTC date").conflicts('seed'),
    );
    command.addOption(
      new Option('--day <DATE>', "a past day's challenge, as practice")
        .conflicts('seed')
        .implies({ daily: true }),
    );
  }
  if (manifest.pace === 'real-time') withWebFlags(command);
  const bare = bareNames(manifest);
  if (bare.length > 0)
    command.argument('[SETTINGS...]', `all or none of ${bare.join(' ').toUpperCase()}`);
  withGameFlags(command, [manifest]).action(async () => {
    const flags = command.opts<PlayFlags & WebFlags & AskedOptions>();
    const given = flagsOf(manifest).filter(({ name }) => flags[name] !== undefined);
    const named = Object.fromEntries(given.map(({ name }) => [name, flags[name]]));
    const asked = {
      ...withBareOptions(manifest, named, command.args),
      ...(flags.daily && inMode(manifest, named.mode).daily),
    };
    if (manifest.pace === 'turns' || flags.json) return playGame(manifest, flags, asked);
    return (await import('./commands/web.ts')).serveGame(manifest, flags, asked);
  });
}

function forManySeeds(command: Command, description: string): Command {
  return withGameFlags(command, GAMES)
    .description(description)
    .argument('<GAME>')
    .argument('[SETTINGS...]', "as for the game's own command")
    .option('--seeds <A..B>', 'a range of seeds, such as 1..25')
    .addOption(new Option('--seed <TEXT>', 'one seed').conflicts('seeds'));
}

function withBotFlags(command: Command): Command {
  for (const { id, botFlags = [] } of GAMES) {
    for (const { name, value, help } of botFlags)
      command.option(`--${name} <${value}>`, `for ${id}: ${help}`);
  }
  return command;
}

function addWorldTools(program: Command): void {
  const tools = (): Promise<typeof import('./commands/world.ts')> => import('./commands/world.ts');
  const world = program.command('world').description('Write, check and publish worlds for Quest.');
  world
    .command('new')
    .description('Write a small starter world.')
    .argument('<FILE>')
    .action(async (file: string) => (await tools()).newWorld(file));
  world
    .command('check')
    .description('Find its mistakes, and prove that it can always be won.')
    .argument('<FILE_OR_ID>')
    .option('--json', 'print the report as JSON')
    .action(async (file: string, flags: object) => (await tools()).checkWorld(file, flags));
  world
    .command('publish')
    .description('Make one web page that plays it with no network.')
    .argument('<FILE_OR_ID>')
    .argument('<OUT.html>')
    .action(async (file: string, out: string) => (await tools()).publishWorld(file, out));
  world
    .command('schema')
    .description("Print the world format as a JSON Schema, for an editor's checks.")
    .action(async () => (await tools()).printSchema());
}

/** In the order of the help. */
const COMMANDS: Readonly<Record<string, Adding>> = {
  web: (program) =>
    withWebFlags(program.command('web'))
      .description('Serve the arcade to this computer or its network, and open it.')
      .option('--plain', 'no colour, and no QR code')
      .argument('[GAME]', 'open at this game')
      .action(async (id: string | undefined, flags: WebFlags) => {
        const { serveArcade } = await import('./commands/web.ts');
        await serveArcade(flags, id === undefined ? '' : `#/${manifestOf(id).id}`);
      }),
  play: (program) =>
    program
      .command('play')
      .description('Choose a game from a menu in the terminal.')
      .option('--plain', 'linear text with no colour or pictures, for screen readers')
      .action(async (flags: PlayFlags) => (await import('./commands/menu.ts')).playFromMenu(flags)),
  ...Object.fromEntries(
    GAMES.map((manifest): [string, Adding] => [
      manifest.id,
      (program) => addGame(program, manifest),
    ]),
  ),
  ...RECORD_COMMANDS,
  world: addWorldTools,
  replay: (program) =>
    program
      .command('replay')
      .description('Play a recording back.')
      .argument('<FILE>', 'a replay, or the id of a run in "history"')
      .option('--verify', 'only check it, and print its result')
      .option('--moments', 'only list its fights, bosses and worst blows')
      .addOption(
        new Option('--from <TURN>', 'take over after this turn, as practice').conflicts([
          'verify',
          'json',
          'moments',
        ]),
      )
      .option('--plain', 'no colour')
      .option('--json', 'only check it, and print its result as JSON')
      .action(async (file: string, flags: object) =>
        (await import('./commands/replay.ts')).replay(file, flags),
      ),
  bot: (program) =>
    withBotFlags(forManySeeds(program.command('bot'), 'Let a bot play, and report how it did.'))
      .option('--strategy <NAME>', 'random, naive or skilled (default)')
      .option('--record <DIR>', 'write each replay into this folder')
      .option('--jobs <N>', 'share the seeds among this many threads')
      .option('--content', 'also list what was offered and taken, and what killed the bot')
      .option('--json', 'print the report as JSON')
      .action(async (id: string, words: string[], flags: AskedOptions) => {
        const { runBot } = await import('./commands/bot.ts');
        await runBot(manifestOf(id), withBareOptions(manifestOf(id), flags, words));
      }),
  content: (program) =>
    withGameFlags(program.command('content'), GAMES)
      .description('List all that a mode can hold.')
      .argument('<GAME>')
      .option('--plain', 'no colour')
      .option('--json', 'one line of JSON each')
      .action(async (id: string, flags: AskedOptions) =>
        (await import('./commands/content.ts')).listContent(manifestOf(id), flags),
      ),
  spoil: (program) =>
    forManySeeds(program.command('spoil'), 'Print what each seed generates, one line of JSON each.')
      .option('--json', 'changes nothing: the output is always JSON')
      .action(async (id: string, words: string[], flags: AskedOptions) => {
        const { spoil } = await import('./commands/spoil.ts');
        await spoil(manifestOf(id), withBareOptions(manifestOf(id), flags, words));
      }),
};

/** A command that is named is the only one set up, which starts it sooner. */
function buildProgram(firstWord: string | undefined): Command {
  const program = new Command('catacade')
    .description('Dungeon games for the browser and the terminal. With no command, it is "web".')
    .version(version)
    .exitOverride()
    .configureOutput({ writeErr: () => {} });
  const all = Object.entries(COMMANDS);
  const named = all.filter(([name]) => name === firstWord);
  for (const [, add] of named.length > 0 ? named : all) add(program);
  return program;
}

export async function runProgram(words: readonly string[]): Promise<void> {
  const namesNoCommand = words.length === 0 || /^--(port|host|lan|no-open)\b/.test(words[0] ?? '');
  const program = buildProgram(words[0]);
  try {
    await program.parseAsync(namesNoCommand ? ['web', ...words] : words, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return;
    const command = program.commands.find((each) => each.name() === words[0])?.name();
    const cause = (error.code === 'commander.help' ? 'a command is missing' : error.message)
      .replace(/^error: /, '')
      .replace(/\.?(\n|$)/, '. ')
      .trim();
    const helpCommand = command ? `catacade ${command} --help` : 'catacade --help';
    throw new Misuse(`Wrong usage: ${shortened(cause, 200)} See "${helpCommand}".`);
  }
}
