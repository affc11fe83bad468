import { type Span, say } from '../../../../core/text/words.ts';
import { capitalised } from '../../../../kit/prose.ts';
import { tiersIn } from '../../../../kit/tiers.ts';
import { actOf } from '../../rules/campaign/chart.ts';
import type { Event, Refusal } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { crowdWords, short } from '../effects.ts';
import { changesWords, tell as tellOfRaid } from '../tell.ts';
import { powerText, relicText, tableOf } from './describe.ts';
import { ploysIn } from './forecasts.ts';
import { shutWords } from './labels.ts';

function moveLine({ by, name, changes }: Event & { kind: 'move' }): Span[] {
  const words = [changesWords(changes), ...ploysIn(changes)].filter(Boolean).join(', ');
  if (!words) return by?.side === 'hero' ? [say(`${by.name}'s ${name} does nothing.`)] : [];
  if (!by || by.side === 'villain') return [say(`${name}: ${words}.`, 'magic')];
  return [say(`${by.name}'s ${name}: ${words}.`, by.side === 'hero' ? 'bad' : 'plain')];
}

const EDITED = { improve: 'improved', erase: 'struck out', copy: 'copied' };

export function tell(event: Event): Span[] {
  switch (event.kind) {
    case 'move':
      return moveLine(event);
    case 'fell':
      return [say(`${event.who.name} falls.`, 'good')];
    case 'lost':
      return [say(`${event.who.name} is slain.`, 'bad')];
    case 'yielded':
      return [say(`${event.who.name} yields, and sits down out of the way.`, 'good')];
    case 'broken':
      return [say(`${event.who.name} staggers, and ${event.name} is broken.`, 'good')];
    case 'fled':
      return [say(`${event.who.name} runs for it.`, 'good')];
    case 'reprieved':
      return [say('They have killed somebody in a false beard. You get up again.', 'good')];
    case 'played':
      return [say(`You play ${event.name}.`, 'quiet')];
    case 'turn':
      return [say(`Turn ${event.round}.`, 'aside')];
    case 'drew':
      return [say(`You draw ${crowdWords(event.names)}.`, 'caption')];
    case 'undone':
      return [say('You take that back.', 'notice')];
    case 'left':
      return [say('You move on.')];
    case 'act':
      return [
        say(`Act ${event.act}: ${event.name}`, 'title'),
        say(`${event.text} ${event.boss} bars the way.`),
      ];
    case 'battle':
      return [
        say(
          `${{ battle: '', elite: 'An elite! ', boss: 'A boss! ' }[event.rank]}You face ${crowdWords(event.heroes)}.`,
          'title',
        ),
      ];
    case 'victory':
      return [
        say(`Victory!${event.gold ? ` You pick up ${short(event.gold)} gold.` : ''}`, 'title'),
      ];
    case 'beaten':
      return [say(`${event.name} is beaten. ${event.text}`)];
    case 'spared':
      return [say(`You help the ${event.name} up.`, 'good')];
    case 'finished':
      return [
        say(
          `Word of what became of the ${event.name} gets about.${event.gold ? ` You take ${event.gold} gold.` : ''}`,
          'notice',
        ),
      ];
    case 'gained': {
      const rules = event.what === 'relic' ? ` ${relicText(event.id, tableOf(event))}` : '';
      return [say(`You gain the ${event.what} ${event.name}.${rules}`, 'good')];
    }
    case 'edited':
      return [say(`${event.name} is ${EDITED[event.edit]}.`, 'good')];
    case 'ended':
      return [
        say(
          event.status === 'won' ? 'The last lamp flickers.' : 'You have fallen.',
          event.status === 'won' ? 'title' : 'bad',
        ),
      ];
    case 'stunned':
    case 'sacrificed':
      return tellOfRaid({ kind: event.kind, who: event.who });
    default:
      return tellOfRaid(event);
  }
}

export function welcome(view: View): Span[] {
  const table = tableOf(view);
  const character = table.characters[view.character];
  const { name, opening } = actOf(1, table);
  const tiers = tiersIn(view, table.tiers).map((tier) => `${tier.name}: ${powerText(tier, table)}`);
  return [
    say(`Act 1: ${name}`, 'title'),
    say(`You are ${character.name}. ${opening}`),
    say(`${character.knack}. ${powerText(character, table)}`, 'magic'),
    ...(tiers.length > 0 ? [say(`Tier ${view.tier}. ${tiers.join(' ')}`, 'notice')] : []),
  ];
}

/** The menu says all that there is to say of where things stand. */
export function recap(): Span[] {
  return [];
}

/** The title, the story, and the figures. */
export function endingLines(view: View): string[] {
  const { ending, act, depth, score, mercy, dread } = view;
  if (!ending) return [];
  const table = tableOf(view);
  const figures = `Act ${act}, stop ${depth}. Mercy ${mercy}, dread ${dread}. Score: ${short(score)}.`;
  if (ending.status === 'lost') {
    const cause = ending.blow ? `${ending.killer}'s ${ending.blow}` : capitalised(ending.killer);
    return [
      'The Lamps Burn On',
      `${cause} was the end of you. Something small and loyal drags you home.`,
      figures,
    ];
  }
  const { title, text } = table.endings[ending.path];
  return [title, `${text} ${table.characters[view.character].epilogue[ending.path]}`, figures];
}

export function explain(refusal: Refusal): Span[] {
  if ('name' in refusal)
    return [say(`${capitalised(refusal.name)} ${shutWords(refusal)}.`, 'notice')];
  const words =
    refusal.kind === 'no-undo'
      ? 'There is nothing to take back. A play stands once it has drawn a card, or the turn has ended.'
      : 'That cannot be done now.';
  return [say(words, 'notice')];
}
