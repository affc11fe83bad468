import { type Span, say } from '../../../../core/text/words.ts';
import { counted } from '../../../../kit/prose.ts';
import { commandOf } from '../../rules/puzzle/format.ts';
import { type Event, HINT_STAGES, type Refusal, type Summary } from '../../rules/puzzle/types.ts';
import type { View } from '../../rules/puzzle/view-types.ts';
import { RULES } from './help.ts';
import { allOf, cluesWords, grouped, named, PENCIL_NAMES, titleOf } from './phrases.ts';
import { hintWords, lossWords } from './proofs.ts';
import { surveyWords } from './survey.ts';

export function welcome(view: View): Span[] {
  const { lesson } = view;
  const typing =
    'Type "explore" to begin. Then "explore ROW COL" steps into a cave, "shoot ROW COL" shoots at one, and "clues" lists what you know.';
  return [
    say(`${titleOf(view)}.`, 'title'),
    ...(lesson
      ? [say(lesson.idea), say(lesson.task, 'key')]
      : [say(RULES.goal), say('For the lessons, type "lesson 1".', 'aside')]),
    say(
      lesson && lesson.number > 2
        ? 'Type "mark ROW COL safe", "otyugh" or "pit" to keep a note.'
        : typing,
      'aside',
    ),
  ];
}

function summaryWords({ grade, lesson, hints, score, isPractice }: Summary): Span {
  if (isPractice)
    return say('Every Otyugh is dead. That was practice, so it sets no score.', 'good');
  const helped = hints === 0 ? 'with no hints' : `with ${counted(hints, 'hint')}`;
  return say(
    grade
      ? `You win! Grade ${grade}, ${helped}: ${counted(score, 'point')}.`
      : `You win! Lesson ${lesson} is done.`,
    'title',
  );
}

export function recap(view: View): Span[] {
  if (view.summary) return [summaryWords(view.summary)];
  if (view.loss) return lossWords(view.loss);
  if (view.hint) return hintWords(view.hint);
  return view.clues.length > 0 ? surveyWords(view).map(({ text }) => say(text, 'caption')) : [];
}

export function tell(event: Event): Span[] {
  switch (event.kind) {
    case 'walked':
      return [
        say(`You walk to ${allOf(event.route.slice(-1))}.`, 'quiet'),
        ...cluesWords(event.clues).map((text) => say(text, 'caption')),
      ];
    case 'explored':
      return [
        say(
          `You explore ${counted(event.entered.length, 'cell')}, and find ${counted(event.clues.length, 'clue')}.`,
        ),
        ...cluesWords(event.clues).map((text) => say(text, 'caption')),
      ];
    case 'shot':
      return [
        say(
          `You shoot ${event.direction}, ${counted(event.distance, 'cave')}. The arrow flies by ${allOf(event.through)}.`,
          'quiet',
        ),
      ];
    case 'killed':
      return [
        say(`The Otyugh at ${named(event.place)} is dead!`, 'good'),
        ...[...grouped(event.left !== 0 ? event.changes : [], ({ now }) => now)].map(
          ([now, changes]) =>
            say(
              `The stench at ${allOf(changes.map(({ place }) => place))} is ${now === 'none' ? 'gone' : `now ${now}`}.`,
              'caption',
            ),
        ),
      ];
    case 'marked':
      return [
        say(
          `${named(event.place)} is ${event.mark ? `marked "${PENCIL_NAMES[event.mark]}"` : 'no longer marked'}.`,
          'quiet',
        ),
      ];
    case 'hinted':
      return [
        ...hintWords(event),
        ...(event.stage === HINT_STAGES ? [say(`Type "${commandOf(event.input)}".`, 'aside')] : []),
      ];
    case 'lost':
      return lossWords(event.loss);
    case 'continued':
      return [
        say(
          'You take that back, and go on as practice. A pit or an Otyugh that you met is pencilled in.',
          'notice',
        ),
      ];
    case 'revealed':
      return [say(`Otyughs: ${allOf(event.otyughs)}. Pits: ${allOf(event.pits) || 'none'}.`)];
    case 'solved':
      return [summaryWords(event)];
  }
}

export function suggest(event: Event): string[] | undefined {
  return event.kind === 'hinted' ? [commandOf(event.input)] : undefined;
}

function refusalWords(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'over':
      return 'This puzzle is over.';
    case 'stopped':
      return 'The puzzle is lost. You can continue it as practice, or begin another.';
    case 'not-lost':
      return 'That is for after a loss.';
    case 'too-close':
      return 'An Otyugh is too wary to be shot from the next cave. Shoot from 2 or more caves away.';
    case 'nothing-plain':
      return 'Explore goes only where clean air rules out all harm. From here, work out a cave to step into or to shoot at.';
    case 'no-pencil':
      return 'This puzzle takes no pencil marks.';
    case 'no-hints':
      return 'This puzzle has no hints.';
    case 'in-tunnel':
      return 'There is no room to draw a bow in a tunnel. Shoot from a cave.';
    case 'blocked':
      return `A dead Otyugh fills ${named(refusal.place)}.`;
    case 'wall':
      return `There is a wall to the ${refusal.direction}.`;
    case 'bad-distance':
      return `An arrow flies ${refusal.least} to ${refusal.most} caves.`;
    case 'off-map':
      return `The rows are 0 to ${refusal.rows - 1}, and the columns 0 to ${refusal.cols - 1}.`;
    case 'no-way':
      return `You know no way to ${named(refusal.place)} yet.`;
    case 'no-shot':
      return `No shot reaches ${named(refusal.place)} from where you can go yet.`;
    case 'known':
      return `${named(refusal.place)} is known to be harmless.`;
    case 'here':
      return 'You are there already.';
  }
}

export function explain(refusal: Refusal): Span[] {
  return [say(refusalWords(refusal), 'notice')];
}
