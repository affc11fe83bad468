import { GAMES, MODES, type Mode, manifestOf, titleOf } from '../../catalog.ts';
import { findLatest } from '../../core/storage/find.ts';
import { idInName } from '../../core/storage/names.ts';
import { say } from '../../core/text/words.ts';
import { tidied } from '../../kit/prose.ts';
import { Keyboard } from '../keyboard.ts';
import { homeProfile } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { type PlayFlags, playGame } from './game.ts';

/** The games come first, since programs may go by their numbers. */
const OFFERED = MODES.filter(({ manifest }) => manifest.pace === 'turns').toSorted(
  (a, b) => Number(a.mode !== undefined) - Number(b.mode !== undefined),
);

function wordFor({ manifest, mode }: Mode): string {
  return mode ?? manifest.id;
}

/** A separate mode goes on with its own latest run, if it has one. */
async function play({ manifest, mode }: Mode, flags: PlayFlags, keyboard: Keyboard): Promise<void> {
  const base = manifestOf(manifest.id);
  if (!mode) return playGame(base, flags, {}, keyboard);
  const { slot } = await findLatest(homeProfile(), await base.load(), mode);
  return slot
    ? playGame(base, { ...flags, run: idInName(slot.name) }, {}, keyboard)
    : playGame(base, flags, { mode }, keyboard);
}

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
        ...OFFERED.map((each, index) =>
          say(`${index + 1}. ${titleOf(each)}: ${each.manifest.blurb}`, 'key'),
        ),
        say('Q. Quit', 'key'),
      ]);
      const line = await keyboard.ask([...OFFERED.map(wordFor), 'quit']);
      if (line === null) printer.gap();
      const answer = tidied(line ?? 'quit');
      if (['q', 'quit', 'exit'].includes(answer)) return;
      const chosen = OFFERED.find((each, index) =>
        [wordFor(each), titleOf(each).toLowerCase(), String(index + 1)].includes(answer),
      );
      if (chosen) return await play(chosen, flags, keyboard);
      printer.prose([say('That is not one of the games. Give its number or its name.', 'notice')]);
    }
  } finally {
    keyboard.close();
  }
}
