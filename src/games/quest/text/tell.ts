import { type Span, say } from '../../../core/text/words.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import { builtIn } from '../content/verbs.ts';
import type { Ending, Event, Hint, Refusal, Scene, View } from '../rules/types.ts';
import { commandOf, filled, lineOf, tagOf, the } from './phrases.ts';
import { sceneryAnswer } from './scenery.ts';

/** The map, and then the same in words. */
export function mapLines({ map, exits, row, col }: Scene): Span[] {
  const ways = exits.map(
    ({ direction, open, name }) =>
      `${capitalised(direction)}: ${open ? (name ?? 'not seen yet') : 'blocked'}.`,
  );
  return [
    ...map.map((line) => say(line, 'chart')),
    say(`You are the @, in row ${row + 1}, column ${col + 1}. ${ways.join(' ')}`, 'caption'),
  ];
}

const SIDES: Readonly<Record<string, string>> = { up: 'above', down: 'below' };

function sceneLines(scene: Scene): Span[] {
  const here = scene.sights.filter(({ held, kind }) => !held && kind !== 'scenery');
  const warnings = scene.exits
    .filter(({ danger }) => danger)
    .map(({ direction, name }) =>
      say(`Danger ${SIDES[direction] ?? `to the ${direction}`}: ${name}!`, 'bad'),
    );
  const climbs = scene.exits
    .filter(({ direction, open }) => open && direction in SIDES)
    .map(({ direction }) => direction);
  return [
    say(scene.place, 'title'),
    say(scene.description),
    ...(here.length > 0
      ? [say(`You ${scene.isDark ? 'can feel' : 'see'} ${listed(here.map(the))}.`, 'magic')]
      : []),
    ...(climbs.length > 0 ? [say(`You can go ${listed(climbs, 'or')} from here.`)] : []),
    ...warnings,
    ...mapLines(scene),
  ];
}

export function welcome({ title, about, intro }: View): Span[] {
  const lines = [
    say(title, 'title'),
    say(about, 'quiet'),
    say(intro),
    say('Type "help" if you need it.', 'quiet'),
  ];
  return lines.filter(({ text }) => text !== '');
}

export function recap(view: View): Span[] {
  const { status, ending, health } = view;
  return status === 'playing'
    ? sceneLines(view)
    : tell({ kind: status, ending, isTold: health > 0 });
}

function nudge(hint: Hint): string {
  if (!('next' in hint)) {
    return hint.about === 'stuck'
      ? 'You cannot win from here. Type "undo" to go back. If that is no help, the story has a mistake.'
      : 'Even I am not sure! Look at things, and talk to people.';
  }
  const { about, text, thing, place } = hint;
  const name = thing ? the(thing) : null;
  if (text) return text;
  if (about === 'eat') return `Eat ${name} first. You will need the heart.`;
  if (about === 'take')
    return `You will need ${name}. ${place ? `Look in ${place}.` : 'It is right here.'}`;
  if (about === 'cross') return `You need to get to ${place}.`;
  return `Think about ${name ?? 'what you can do'}${place ? ` in ${place}` : ' here'}.`;
}

function hintLines(hint: Hint): Span[] {
  if (!('next' in hint)) return [say(nudge(hint), 'magic')];
  const more = hint.exact
    ? say(`Type: ${commandOf(hint.next)}`, 'key')
    : say('Ask for a hint again to get more help.', 'quiet');
  return [say(nudge(hint), 'magic'), more];
}

function answerTo({ verb, thing, answers = builtIn(verb) }: Event & { kind: 'tried' }): string {
  if (!thing) return answers?.alone ?? `You try to ${verb}. Nothing happens here.`;
  const own =
    (thing.kind === 'person' && answers?.person) ||
    (thing.kind === 'scenery' && sceneryAnswer(verb, thing.name)) ||
    answers?.thing;
  return own
    ? filled(own, thing)
    : (answers?.alone ?? filled(`You try to ${verb} %. Nothing happens.`, thing));
}

function pointsWords(points: number): string {
  return points > 0 ? ` You get ${counted(points, 'point')}!` : '';
}

function endingLines({ ending }: { readonly ending?: Ending }): Span[] {
  if (!ending) return [];
  const { name, number, count } = ending;
  return [say(count > 1 ? `Ending ${number} of ${count}: ${name}` : `The end: ${name}`, 'magic')];
}

export function tell(event: Event): Span[] {
  switch (event.kind) {
    case 'arrived':
    case 'surveyed':
      return sceneLines(event.scene);
    case 'stopped':
      return [say(reason({ ...event, kind: 'danger-ahead' }), 'notice')];
    case 'hurt':
      return [say(`${event.text ?? 'Ouch!'} You lose ${counted(event.hearts, 'heart')}.`, 'bad')];
    case 'healed':
      return [say(`You get ${counted(event.hearts, 'heart')} back.`, 'good')];
    case 'took':
    case 'gained': {
      const text =
        event.kind === 'took'
          ? 'You take %.'
          : `% ${/[^su]s$/.test(event.thing.name) ? 'are' : 'is'} in your backpack now.`;
      const total = event.count ? `You have ${tagOf({ ...event.thing, ...event })} now.` : '';
      const news =
        total && event.kind === 'gained' ? total : `${filled(text, event.thing)} ${total}`.trim();
      return [say(news + pointsWords(event.points), 'good')];
    }
    case 'dropped':
      return [say(filled('You put % down.', event.thing))];
    case 'ate':
      return [say(filled('You eat %. Yum!', event.thing))];
    case 'appeared':
      return [say(filled('Now you can take %.', event.thing), 'magic')];
    case 'looked':
      return [
        say(
          event.text ?? filled('You take a good look at %. There is no more to see.', event.thing),
        ),
      ];
    case 'said': {
      const silence = event.thing.kind === 'person' ? '% waves at you.' : '% does not talk.';
      return [
        say(
          event.text
            ? `${filled('% says,', event.thing)} "${event.text}"`
            : filled(silence, event.thing),
        ),
      ];
    }
    case 'happened':
      return [say(event.text + pointsWords(event.points), 'good')];
    case 'too-early':
      return [
        say(
          event.text ??
            `Good idea, but not yet! You need ${event.count ? `${event.count} ${event.plural}` : 'to do or find something first'}.`,
          'notice',
        ),
      ];
    case 'asked':
      return [
        say('What do you say?', 'notice'),
        ...event.answers.map((text, index) => say(`${index + 1}. ${text}`, 'key')),
      ];
    case 'done-already':
      return [say('You have done that. Well done!')];
    case 'tried':
      return [say(event.text ?? answerTo(event))];
    case 'hinted':
      return hintLines(event.hint);
    case 'won':
      return [...endingLines(event), say('You win! The game is complete.', 'title')];
    case 'lost': {
      const cause = event.isTold ? 'That is a sad end.' : 'You have no hearts left.';
      return [
        ...endingLines(event),
        say(`Oh no! ${cause} But that is OK. You can undo, or start again.`, 'notice'),
      ];
    }
  }
}

export function suggest(event: Event): string[] | undefined {
  if (event.kind === 'stopped') return [lineOf(event.step)];
  if (event.kind !== 'hinted') return undefined;
  return [
    'next' in event.hint ? lineOf(event.hint.next) : event.hint.about === 'stuck' ? 'undo' : 'look',
  ];
}

export function interrupts({ kind }: Event): boolean {
  return kind === 'hurt' || kind === 'too-early' || kind === 'stopped';
}

function reason(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'over':
      return 'This game is over. Type "again" to start again, or "undo" to go back.';
    case 'no-such':
      return 'You cannot do that here.';
    case 'no-way-back':
      return 'There is no way to go back from here.';
    case 'not-hurt':
      return 'Your hearts are full. Save it for when you get hurt.';
    case 'no-dropping':
      return 'Not here! It is not safe. Put it down in some other place.';
    case 'blocked':
      return refusal.text;
    case 'absent':
      return filled('You do not see % here.', refusal.thing);
    case 'not-held':
      return filled('You do not have %.', refusal.thing);
    case 'held-already':
      return filled('You have % in your backpack.', refusal.thing);
    case 'too-dark':
      return 'Not here! You could lose it in the dark. Put it down in some other place.';
    case 'stuck-fast':
      return filled('You cannot take % just now.', refusal.thing);
    case 'fixed': {
      const { thing } = refusal;
      const own = thing.kind === 'scenery' ? sceneryAnswer('take', thing.name) : undefined;
      return filled(own ?? '% will not fit in your backpack!', thing);
    }
    case 'unvisited':
      return `You have not found ${refusal.place} yet. Try a way that is new.`;
    case 'no-route':
      return `You do not know a way to ${refusal.place} from here.`;
    case 'here-already':
      return `This is ${refusal.place}. You are here!`;
    case 'danger-ahead':
      return `You stop. ${refusal.place} is next, and it is not safe. To go on, type: ${commandOf(refusal.step)}`;
  }
}

export function explain(refusal: Refusal): Span[] {
  return [say(reason(refusal), 'notice')];
}
