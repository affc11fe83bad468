import { type Span, say } from '../../../core/text/words.ts';
import { capitalised, counted, listed } from '../../../kit/prose.ts';
import type { Blow, Grade } from '../content/tuning.ts';
import { commandOf } from '../rules/format.ts';
import type { Ending, Event, Refusal, Summary, View } from '../rules/types.ts';
import { hintInWords } from './hints.ts';
import { dungeonInWords } from './map-words.ts';
import { goods, spelt } from './phrases.ts';
import { scoreInWords } from './score.ts';

const HOPELESS =
  'No win is possible any more: too few arrows are within reach. You can reset this dungeon, or explore on.';

const BLOW_LINES: Readonly<Record<Blow, Readonly<Record<Grade, string>>>> = {
  punch: {
    best: 'Your punch scatters its darkness!',
    fair: 'Your punch glances off.',
    poor: 'You punch straight into its guard.',
  },
  kick: {
    best: 'Your kick sweeps its legs away!',
    fair: 'Your kick half lands.',
    poor: 'You kick at thin air, and meet a stone.',
  },
  dash: {
    best: 'You dash in before it can throw!',
    fair: 'You barge into it.',
    poor: 'You dash right into its lunge.',
  },
  evade: {
    best: 'You slip aside, and it hits the wall!',
    fair: 'You duck and jab.',
    poor: 'You back away, and its darkness bursts.',
  },
};

const ENDING_LINES: Readonly<Record<Ending, Span>> = {
  escaped: say('Daylight! You have found the exit, and you win.', 'title'),
  eaten: say('You have been eaten. The game is lost.', 'bad'),
  beaten: say('The Shadow closes over you. The game is lost.', 'bad'),
};

export function welcome({ safeRoute, hopeless, par, prices }: View): Span[] {
  const lines = [
    say(
      'Your torch flickers. Somewhere in these caves is the exit, and an Otyugh is sitting in it.',
    ),
  ];
  if (par !== null)
    lines.push(
      say(`You never have to guess here. A hint costs ${counted(prices.hint, 'point')}.`, 'quiet'),
    );
  if (!safeRoute)
    lines.push(say('Warning: with these settings, this dungeon has no safe route.', 'bad'));
  return hopeless ? [...lines, say(HOPELESS, 'bad')] : lines;
}

/** The menu says the rest, as it does on every turn. */
export function recap({ summary, hopeless, moves }: View): Span[] {
  if (summary) return ending(summary);
  return hopeless && moves > 0 ? [say(HOPELESS, 'bad')] : [];
}

function ending(summary: Summary): Span[] {
  return [ENDING_LINES[summary.ending], say(scoreInWords(summary), 'key')];
}

export function tell(event: Event): Span[] {
  switch (event.kind) {
    case 'moved':
      return [
        say(
          `You go ${event.direction}${event.wrapped ? ', and come out on the far side' : ''}.`,
          'quiet',
        ),
      ];
    case 'picked':
      return [say(`You pick up ${goods(event.gems, event.arrows)}.`, 'good')];
    case 'fell':
      return [
        say(
          `You fall into a pit! You climb out, having lost ${goods(event.gems, event.arrows) || 'only your dignity'}.`,
          'bad',
        ),
      ];
    case 'robbed': {
      const loot = goods(event.gems);
      return [
        loot
          ? say(`A thief brushes past, and takes ${loot}!`, 'bad')
          : say('A thief goes through your pockets, and sighs.', 'notice'),
      ];
    }
    case 'shot':
      return [say(`You shoot ${event.direction}, ${counted(event.distance, 'cave')}.`, 'quiet')];
    case 'missed':
      return [say('The arrow clatters away in the dark.')];
    case 'otyugh-wounded': {
      const more = spelt(event.hitsLeft ?? 1, 'more arrow');
      return [say(`A hit! You hear an Otyugh howl. ${more} will kill it.`, 'good')];
    }
    case 'otyugh-killed':
      return [say('A kill! You hear a last gurgle, and a great wet thud.', 'good')];
    case 'spared':
      return [say('A wounded Otyugh snaps at you, and misses!', 'notice')];
    case 'eaten':
      return [
        say(
          event.wounded
            ? 'A wounded Otyugh is still quick enough. Chomp.'
            : 'An Otyugh! It is mostly mouth. Chomp.',
          'bad',
        ),
      ];
    case 'shadow-met':
      return [say('A Shadow peels itself off the wall. Fight!', 'bad')];
    case 'exchanged': {
      const tone = ({ best: 'good', fair: 'plain', poor: 'bad' } as const)[event.grade];
      return [
        say(
          `${BLOW_LINES[event.blow][event.grade]} You deal ${event.dealt} and take ${event.taken}.`,
          tone,
        ),
      ];
    }
    case 'shadow-beaten':
      return [say('The Shadow comes apart like smoke.', 'good')];
    case 'hopeless':
      return [say(HOPELESS, 'bad')];
    case 'hinted':
      return [hintInWords(event)];
    case 'ended':
      return ending(event);
    case 'revealed':
      return dungeonInWords(event);
  }
}

export function suggest(event: Event): string[] | undefined {
  if (event.kind === 'hopeless') return ['reset'];
  return event.kind === 'hinted' ? [commandOf(event.input)] : undefined;
}

export function interrupts(event: Event): boolean {
  return event.kind !== 'moved' || event.news;
}

export function explain(refusal: Refusal): Span[] {
  const why = (text: string): Span[] => [say(text, 'notice')];
  switch (refusal.kind) {
    case 'over':
      return why('This game is over.');
    case 'in-fight':
      return why(`Not with a Shadow on you! ${capitalised(listed(refusal.blows, 'or'))}.`);
    case 'no-such-blow':
      return why('You do not know that blow.');
    case 'no-fight':
      return why('There is nothing here to fight.');
    case 'no-arrows':
      return why('You have no arrows.');
    case 'not-lost':
      return why('The dungeon keeps its secrets until the game is over.');
    case 'wall':
      return why(`There is a wall to the ${refusal.direction}.`);
    case 'nothing-here':
      return why(
        refusal.loot === 'all'
          ? 'There is nothing here to pick up.'
          : `There are no ${refusal.loot} here.`,
      );
    case 'bad-distance':
      return why(`An arrow flies 1 to ${refusal.most} caves.`);
  }
}
