// One card, relic or fighter, with every term that it uses.

import type { VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import { Button } from '../../../../ui/button.tsx';
import { Dialog } from '../../../../ui/dialog.tsx';
import { PLUS } from '../../content/campaign/table.ts';
import { cardOf } from '../../rules/campaign/board.ts';
import type { Option } from '../../rules/campaign/types.ts';
import type { View } from '../../rules/campaign/view-types.ts';
import { row } from '../../rules/scale.ts';
import { cardText, foeText, relicText } from '../../text/campaign/describe.ts';
import { followerWords, intentWords, threatWords } from '../../text/campaign/forecasts.ts';
import { powersInForce } from '../../text/campaign/help.ts';
import { shutWords } from '../../text/campaign/labels.ts';
import { healthWords } from '../../text/campaign/menu.ts';
import { CardFace, RelicFace, Rules } from './card.tsx';
import { Meanings } from './meanings.tsx';
import { Figure } from './pictures.tsx';
import type { SceneProps, Topic } from './props.ts';
import { type Fighter, isEnemy, isFollower } from './stage.tsx';

export interface LoreProps extends Pick<SceneProps, 'view' | 'table' | 'choose' | 'lookUp'> {
  readonly onClose: () => void;
}

const EDITS = { improve: 'Improve', erase: 'Strike out', copy: 'Copy' };

function offerWords({ input, price }: Option, { edit }: View): string {
  if (input.verb === 'buy') return `Buy for ${price} gold`;
  return input.verb === 'choose' && edit ? `${EDITS[edit]} it` : 'Take it';
}

export function AboutThing({
  topic: { is, id, offer },
  view,
  table,
  choose,
  onClose,
}: LoreProps & { readonly topic: Topic & { is: 'card' | 'relic' } }): VNode {
  const card = is === 'card' ? cardOf(table, id) : undefined;
  const isImproving = offer !== undefined && view.edit === 'improve';
  const text = card
    ? `${card.kind} ${cardText(isImproving ? id + PLUS : id, table)}`
    : relicText(id, table);
  const face = (shown: string, caption: string): VNode => (
    <figure class="card">
      <CardFace id={shown} table={table} />
      <figcaption class="tag">{caption}</figcaption>
    </figure>
  );
  return (
    <Dialog class="lore" title={(card ?? row(table.relics, id)).name} onClose={onClose}>
      <div class="exhibit">
        {card ? (
          face(
            id,
            isImproving
              ? 'Now'
              : `${capitalised(card.rarity)}${id.endsWith(PLUS) ? ', improved' : ''}`,
          )
        ) : (
          <RelicFace id={id} table={table} />
        )}
        {isImproving && face(id + PLUS, 'Improved')}
      </div>
      <Meanings view={view} within={text} />
      {offer?.shut && <p class="tone-notice">It {shutWords(offer.shut)}.</p>}
      <div class="actions closer">
        {offer && !offer.shut && (
          <Button main onPick={() => choose(offer)}>
            {offerWords(offer, view)}
          </Button>
        )}
        <Button main={!offer} onPick={onClose}>
          {offer ? 'Back' : 'Close'}
        </Button>
      </div>
    </Dialog>
  );
}

interface PortraitProps extends LoreProps {
  readonly name: string;
  readonly figure: string;
  readonly lines: readonly string[];
}

function Portrait({ name, figure, lines, view, onClose }: PortraitProps): VNode {
  return (
    <Dialog closer="Close" class="lore" title={name} onClose={onClose}>
      <div class="exhibit">
        <Figure id={figure} />
      </div>
      {lines.filter(Boolean).map((text) => (
        <p key={text}>
          <Rules text={text} />
        </p>
      ))}
      <Meanings view={view} within={lines.join(' ')} />
    </Dialog>
  );
}

export function AboutHero({ id, ...props }: LoreProps & { readonly id: string }): VNode {
  const hero = row(props.table.heroes, id);
  return <Portrait {...props} name={hero.name} figure={id} lines={[foeText(hero, props.table)]} />;
}

function linesOf(fighter: Fighter, { view, table }: LoreProps): string[] {
  if (isEnemy(fighter))
    return [
      `Next: ${intentWords(fighter, view)}.`,
      fighter.yieldsAt === null ? '' : `Yields at ${fighter.yieldsAt} health or less.`,
      fighter.changesAt === null ? '' : `Changes its moves at ${fighter.changesAt} health.`,
      fighter.isQuarry ? 'The paw marks the hero whom your summons go for.' : '',
      `As a rule: ${foeText(row(table.heroes, fighter.kind), table)}`,
    ];
  if (isFollower(fighter))
    return [
      `Next: ${followerWords(fighter, view)}.`,
      `As a summon: ${cardText(fighter.kind, table)}`,
    ];
  return [threatWords(view), ...powersInForce(view).map(({ name, text }) => `${name}: ${text}`)];
}

export function AboutFighter({ uid, ...props }: LoreProps & { readonly uid: number }): VNode {
  const { self, party, enemies } = props.view;
  const fighter = [...party, ...enemies].find((each) => each.uid === uid) ?? self;
  const lines = [`${healthWords(fighter)}.`, ...linesOf(fighter, props)];
  return <Portrait {...props} name={fighter.name} figure={fighter.figure} lines={lines} />;
}
