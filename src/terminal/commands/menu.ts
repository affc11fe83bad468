import { GAMES } from '../../catalog.ts';
import { say } from '../../core/text/words.ts';
import { tidied } from '../../kit/prose.ts';
import { Keyboard } from '../keyboard.ts';
import { Printer } from '../printer.ts';
import { type PlayFlags, playGame } from './game.ts';

const TERMINAL_GAMES = GAMES.filter((manifest) => manifest.pace === 'turns');

export async function playFromMenu(flags: PlayFlags): Promise<void> {
  const printer = new Printer(flags.plain === true);
  const keyboard = await Keyboard.open(printer.rich ? 'editing' : 'plain');
  const elsewhere = GAMES.filter((manifest) => manifest.pace !== 'turns');
  printer.prose([
    say('Catacade', 'title'),
    ...elsewhere.map(({ id, title }) => say(`${title} needs a browser: catacade ${id}`, 'quiet')),
  ]);
  try {
    while (true) {
      printer.gap();
      printer.prose([
        say('Choose a game:'),
        ...TERMINAL_GAMES.map(({ title, blurb }, index) =>
          say(`${index + 1}. ${title}: ${blurb}`, 'key'),
        ),
        say('Q. Quit', 'key'),
      ]);
      const line = await keyboard.ask([...TERMINAL_GAMES.map(({ id }) => id), 'quit']);
      if (line === null) printer.gap();
      const answer = tidied(line ?? 'quit');
      if (['q', 'quit', 'exit'].includes(answer)) return;
      const manifest = TERMINAL_GAMES.find(({ id, title }, index) =>
        [id, title.toLowerCase(), String(index + 1)].includes(answer),
      );
      if (manifest) return await playGame(manifest, flags, {}, keyboard);
      printer.prose([say('That is not one of the games. Give its number or its name.', 'notice')]);
    }
  } finally {
    keyboard.close();
  }
}
