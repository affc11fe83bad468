import { DAILIES, isScoreOf, titleOf } from '../../catalog.ts';
import { checkedDay } from '../../core/records/daily.ts';
import { scoresOrNone } from '../../core/records/scores.ts';
import { counting } from '../../core/records/tables.ts';
import { say } from '../../core/text/words.ts';
import { scoredWords, scoreWords } from '../../kit/results.ts';
import { billingOf } from '../../progress/dailies.ts';
import { homeProfile } from '../open-run.ts';
import { Printer } from '../printer.ts';
import { jsonLine } from '../text.ts';

/** Tells each challenge of a day, and the command that plays it. */
export async function dailies(
  asked: string | undefined,
  flags: { readonly json?: boolean; readonly plain?: boolean },
): Promise<void> {
  const { store, host } = homeProfile();
  const day = checkedDay(asked ?? host.today(), host.today());
  const scores = counting(await scoresOrNone(store));
  const printer = new Printer(flags.plain === true);
  for (const daily of DAILIES) {
    const { manifest, mode } = daily;
    const { seed, asked: options, choices, twists } = await billingOf(daily, day);
    if (flags.json) {
      process.stdout.write(jsonLine({ game: manifest.id, day, seed, options }));
      continue;
    }
    const score = scores.find((each) => isScoreOf(daily, each) && each.seed === seed);
    const command = [
      'catacade',
      manifest.id,
      mode && `--mode ${mode}`,
      day === host.today() ? '--daily' : `--day ${day}`,
    ];
    printer.prose([
      say(`${titleOf(daily)}, ${day}`, 'title'),
      ...choices.map(({ label, name }) => say(`${label}: ${name}`)),
      ...twists.map(({ name, text }) => say(`Twist, ${name}: ${text}`)),
      ...(score
        ? [say(`You played: ${scoredWords(manifest, score)}, ${scoreWords(score)}.`, 'good')]
        : []),
      say(command.filter(Boolean).join(' '), 'key'),
      say(''),
    ]);
  }
}
