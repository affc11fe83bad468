import { type Span, say } from '../../../core/text/words.ts';
import { capitalised, counted, withArticle } from '../../../kit/prose.ts';
import { ROOMS, type RoomId } from '../content/rooms.ts';
import type { EnemyId } from '../content/tuning.ts';
import type { Ending, Event, Refusal, Summary, View } from '../rules/types.ts';
import { boonWords, huntEnding, huntRules, sensesLines, signalLine } from './hunt.ts';

const ENEMY_WORDS: Readonly<Record<EnemyId, { readonly arrives: string; readonly falls: string }>> =
  {
    goblin: { arrives: 'springs out, cackling', falls: 'Only its smoking boots remain.' },
    orc: { arrives: 'lumbers into your path', falls: 'It topples like a felled tree.' },
    queen: { arrives: 'rises from her throne, foaming', falls: 'Her crown rolls to your feet.' },
    banshee: { arrives: 'rises wailing through the floor', falls: 'It unravels with a sigh.' },
  };

export const ENDING_TITLES: Readonly<Record<Ending, string>> = {
  escaped: 'You have escaped! You win.',
  slain: 'You have been defeated. You lose.',
  stranded: 'You are stranded. You lose.',
};

const ENDING_TALES: Readonly<Record<Ending, string>> = {
  escaped: 'A cold draught stirs your beard. You have found the exit, and climb out into the dawn.',
  slain: 'Your HP is gone. Your hat rolls a little way on without you, and stops.',
  stranded:
    'You have too little MP for a Fireball, and enemies bar every way to the exit and to more magic.',
};

export function welcome({ hunt }: View): Span[] {
  if (hunt) return [say('Rabid Hunt', 'title'), ...huntRules(hunt)];
  return [
    say(
      'You are the Wizert, a mighty sorcerer with no sense of direction. Fight your way to the exit.',
    ),
    say(
      'This is Classic. For a game in which every choice counts, type "rabid". For a long one, type "deep".',
      'aside',
    ),
  ];
}

export function recap(view: View): Span[] {
  if (view.summary) return tellEnding(view.summary);
  const lines = tellRoom(view.roomId);
  if (view.enemy) {
    lines.push(say(`The ${view.enemy.name} blocks your way. It has ${view.enemy.hp} HP.`, 'bad'));
    if (view.hunt?.next)
      lines.push(...signalLine(view.enemy.name, view.hunt.next.beat, view.hunt.next.damage));
  }
  return view.hunt?.senses ? [...lines, ...sensesLines(view.hunt.senses)] : lines;
}

export function tell(event: Event): Span[] {
  switch (event.kind) {
    case 'entered':
      return tellRoom(event.room);
    case 'met': {
      const who =
        event.enemy === 'queen' ? `The ${event.name}` : capitalised(withArticle(event.name));
      return [say(`${who} ${ENEMY_WORDS[event.enemy].arrives}! It has ${event.hp} HP.`, 'bad')];
    }
    case 'struck': {
      const blow = `The ${event.name} uses ${event.attack} for ${event.damage} damage.`;
      return [say(`${blow} You have ${event.hp} HP left.`, 'bad')];
    }
    case 'burned': {
      const spell = `You spend ${event.cost} MP. Your Fireball burns the ${event.name}`;
      return [
        say(`${spell} for ${event.damage} damage. It has ${event.enemyHp} HP left.`, 'magic'),
      ];
    }
    case 'defeated':
      return [say(`The ${event.name} is defeated. ${ENEMY_WORDS[event.enemy].falls}`, 'good')];
    case 'healed': {
      const spell = `You spend ${event.cost} MP and heal your wounds, restoring ${event.restored} HP.`;
      const standing = `You have ${event.hp} HP. The ${event.name} still has ${event.enemyHp} HP.`;
      return [say(`${spell} ${standing}`, 'magic')];
    }
    case 'fled':
      return event.escaped
        ? [say(`You escape from the ${event.name}, back the way you came.`, 'good')]
        : [say(`You fail to escape: the ${event.name} cuts you off.`, 'notice')];
    case 'drank': {
      const effect = `It restores ${event.restored} ${event.restores.toUpperCase()}.`;
      const standing = `You have ${event.hp} HP and ${event.mp} MP.`;
      return [
        say(`You find ${withArticle(event.name)} and drink it. ${effect} ${standing}`, 'good'),
      ];
    }
    case 'warded':
      return [say(`You spend ${event.cost} MP, and raise a Ward.`, 'magic')];
    case 'blocked': {
      const back =
        event.returned > 0
          ? ` It takes ${event.returned} damage, and has ${event.enemyHp} HP left.`
          : '';
      return [say(`The ${event.name}'s ${event.attack} glances off.${back}`, 'good')];
    }
    case 'signalled':
      return signalLine(event.name, event.beat, event.damage);
    case 'rested':
      return [say(`The ${event.name} gets its breath back.`)];
    case 'sensed':
      return sensesLines(event);
    case 'blessed':
      return [say(`You take the ${event.boon.name}: ${boonWords(event.boon)}.`, 'good')];
    case 'descended':
      return [
        say(
          `You rest on the stairs to floor ${event.floor}, and regain ${event.hp} HP and ${event.mp} MP.`,
          'good',
        ),
      ];
    case 'ended':
      return tellEnding(event);
  }
}

export function explain(refusal: Refusal): Span[] {
  return [say(reason(refusal), 'notice')];
}

function reason(refusal: Refusal): string {
  switch (refusal.kind) {
    case 'over':
      return 'This game is over. Choose "again" for another.';
    case 'wall':
      return `You cannot go ${refusal.direction}: a wall of solid rock blocks the way.`;
    case 'in-battle':
      return `The ${refusal.enemy} will not let you pass. Fight it, or flee.`;
    case 'on-stairs':
      return 'Three gifts lie on the stairs. Take one first.';
    case 'no-boon':
      return 'There is nothing here to take.';
    case 'not-in-classic':
      return 'Ward is a spell of Rabid Hunt, and this is Classic.';
    case 'no-battle':
      return 'That is for battle, and there is no enemy here.';
    case 'too-little-mp': {
      const spell = capitalised(refusal.spell);
      return `Not enough MP: ${spell} costs ${refusal.cost} MP, and you have ${refusal.mp}.`;
    }
  }
}

function tellRoom(room: RoomId): Span[] {
  return [say(ROOMS[room].name, 'title'), say(ROOMS[room].description)];
}

function tellEnding({ ending, roomsSeen, enemiesDefeated, score, hunt }: Summary): Span[] {
  const deeds = `${counted(roomsSeen, 'room')} and defeated ${counted(enemiesDefeated, 'enemy', 'enemies')}`;
  return [
    say(ENDING_TALES[ending]),
    say(ENDING_TITLES[ending], ending === 'escaped' ? 'good' : 'bad'),
    say(`You saw ${deeds}. Score: ${score}.`),
    ...(hunt ? huntEnding(hunt) : []),
  ];
}
