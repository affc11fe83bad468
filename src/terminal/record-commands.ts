// The commands about a player's records, and their flags.

import { type Command, Option } from 'commander';

function forGames(program: Command, name: string, description: string): Command {
  return program
    .command(name)
    .description(description)
    .argument('[GAME]', 'only this game')
    .option('--plain', 'no colour')
    .option('--json', 'one line of JSON each');
}

function listing(program: Command, name: 'history' | 'scores', description: string): Command {
  return forGames(program, name, description).action(
    async (id: string | undefined, flags: object) =>
      (await import('./commands/records.ts'))[name](id, flags),
  );
}

function progress(
  program: Command,
  name: 'feats' | 'collection' | 'stats',
  description: string,
): Command {
  return forGames(program, name, description).action(
    async (id: string | undefined, flags: object) =>
      (await import('./commands/progress.ts'))[name](id, flags),
  );
}

export type Adding = (program: Command) => unknown;

/** In the order of the help. */
export const RECORD_COMMANDS: Readonly<Record<string, Adding>> = {
  history: (program) =>
    listing(program, 'history', 'List your runs, newest first.')
      .option('--delete <ID>', 'delete this run')
      .addOption(
        new Option('--delete-all', 'delete every finished run, or those of GAME').conflicts(
          'delete',
        ),
      )
      .option('--older-than <DAYS>', 'with --delete-all: only runs last played before then')
      .option('--unfinished', 'with --delete-all: unfinished runs too')
      .option('--yes', 'go ahead, for an unfinished run or for many'),
  scores: (program) => listing(program, 'scores', 'List your high scores, and your daily streak.'),
  feats: (program) =>
    progress(program, 'feats', 'List the feats, and which of them you have earned.'),
  collection: (program) => progress(program, 'collection', 'List what you have met in each game.'),
  stats: (program) =>
    progress(program, 'stats', 'Show your wins, bests, streaks and causes of death.'),
  dailies: (program) =>
    program
      .command('dailies')
      .description("Tell today's challenges, or those of a past day.")
      .argument('[DATE]', 'such as 2027-01-31')
      .option('--plain', 'no colour')
      .option('--json', 'one line of JSON each')
      .action(async (day: string | undefined, flags: object) =>
        (await import('./commands/dailies.ts')).dailies(day, flags),
      ),
  duel: (program) =>
    program
      .command('duel')
      .description('Take up a challenge link, or make one from a run.')
      .argument('<LINK_OR_ID>', 'a link, in quotes, or the id of a run in "history"')
      .option('--name <NAME>', 'the name that your links carry, from now on')
      .option('--again', 'play it, though you have a result already')
      .option('--plain', 'linear text with no colour or pictures, for screen readers')
      .action(async (given: string, flags: object) =>
        (await import('./commands/duel.ts')).duel(given, flags),
      ),
  locks: (program) =>
    program
      .command('locks')
      .description('List what is still locked, and what opens it.')
      .argument('[on|off]', '"off" opens everything, until "on"')
      .option('--plain', 'no colour')
      .action(async (word: string | undefined, flags: object) =>
        (await import('./commands/locks.ts')).locks(word, flags),
      ),
  export: (program) =>
    program
      .command('export')
      .description('Write all your data to one file, which the browser reads too.')
      .argument('<FILE>')
      .action(async (file: string) => (await import('./commands/transfer.ts')).exportTo(file)),
  import: (program) =>
    program
      .command('import')
      .description('Merge an export, or one save, into your data. Newer progress is kept.')
      .argument('<FILE>')
      .action(async (file: string) => (await import('./commands/transfer.ts')).importFrom(file)),
};
