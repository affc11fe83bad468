// What can be opened over any screen of the march.

import type { VNode } from 'preact';
import { capitalised } from '../../../../kit/prose.ts';
import { Dialog } from '../../../../ui/dialog.tsx';
import { Log } from '../../../../ui/log.tsx';
import type { Exchange } from '../../../../ui/use-session.ts';
import { STOPS } from '../../content/campaign/acts.ts';
import { actOf } from '../../rules/campaign/chart.ts';
import type { Campaign } from '../../rules/campaign/view-types.ts';
import { tally } from '../../rules/kit.ts';
import { powersInForce } from '../../text/campaign/help.ts';
import { STOP_NOTES } from '../../text/campaign/labels.ts';
import { fieldLines } from '../../text/campaign/menu.ts';
import { Rules, Thing } from './card.tsx';
import { AboutFighter, AboutHero, AboutThing, type LoreProps } from './inspection.tsx';
import { Chart, StopPicture } from './map.tsx';
import { Meanings } from './meanings.tsx';
import type { Topic } from './props.ts';

function Atlas({ view, table, lookUp, onClose }: LoreProps): VNode {
  return (
    <Dialog closer="Close" class="lore wide" title={actOf(view.act, table).name} onClose={onClose}>
      <div class="lands">
        <Chart view={view} table={table} lookUp={lookUp} />
      </div>
      <div class="legend">
        {STOPS.map((kind) => (
          <p key={kind}>
            <StopPicture
              kind={kind}
              hero={view.map.rows.flat().find((stop) => stop.kind === kind)?.hero ?? null}
            />
            <span>
              <b>{capitalised(kind)}.</b> {STOP_NOTES[kind]}
            </span>
          </p>
        ))}
      </div>
    </Dialog>
  );
}

function Grimoire({ view, table, lookUp, onClose }: LoreProps): VNode {
  const { grimoire, resting, battle } = view.plan;
  const piles = battle
    ? {
        Deck: battle.deck,
        Hand: battle.hand,
        'Played this turn': battle.table,
        Discards: battle.discard,
        Pacts: battle.pacts,
      }
    : {};
  return (
    <Dialog closer="Close" class="lore wide" title="Grimoire" onClose={onClose}>
      {Object.entries({ ...piles, 'All your cards': grimoire, Resting: resting }).map(
        ([name, pile]) =>
          pile.length > 0 && (
            <section key={name}>
              <h3>
                {name}: {pile.length}
              </h3>
              <div class="card-rack of-cards">
                {[...tally(pile.toSorted())].map(([id, count]) => (
                  <Thing
                    key={id}
                    what="card"
                    id={id}
                    table={table}
                    tag={count > 1 ? `×${count}` : undefined}
                    onPick={() => lookUp({ is: 'card', id })}
                  />
                ))}
              </div>
            </section>
          ),
      )}
    </Dialog>
  );
}

function Relics({ view, table, lookUp, onClose }: LoreProps): VNode {
  const others = powersInForce(view).filter(
    ({ name }) => !view.relics.some((each) => each.name === name),
  );
  return (
    <Dialog closer="Close" class="lore" title="Relics" onClose={onClose}>
      <div class="card-rack of-relics">
        {view.relics.map(({ id }) => (
          <Thing
            key={id}
            what="relic"
            id={id}
            table={table}
            onPick={() => lookUp({ is: 'relic', id })}
          />
        ))}
      </div>
      {view.relics.length === 0 && <p>None yet. Elites, treasure and the pedlar have them.</p>}
      <h3>Also in force</h3>
      {others.map(({ name, text }, index) => (
        <p key={index}>
          <b class="tone-title">{name}.</b> <Rules text={text} />
        </p>
      ))}
    </Dialog>
  );
}

interface Props extends LoreProps {
  readonly topic: Topic;
  readonly exchanges: readonly Exchange<Campaign>[];
}

export function Lore({ topic, exchanges, ...props }: Props): VNode {
  const { view, onClose } = props;
  switch (topic.is) {
    case 'map':
      return <Atlas {...props} />;
    case 'grimoire':
      return <Grimoire {...props} />;
    case 'relics':
      return <Relics {...props} />;
    case 'hero':
      return <AboutHero id={topic.id} {...props} />;
    case 'fighter':
      return <AboutFighter uid={topic.uid} {...props} />;
    case 'terms':
      return (
        <Dialog closer="Close" class="lore" title="How things stand" onClose={onClose}>
          <p>{fieldLines(view).slice(0, 2).join(' ')}</p>
          <Meanings view={view} within="mana strike sacrifice fury mercy dread resting" />
        </Dialog>
      );
    case 'log':
      return (
        <Dialog closer="Close" class="lore" title="Log" onClose={onClose}>
          <Log class="log" label="What has happened" newest={exchanges.at(-1)?.number} shows="end">
            {exchanges
              .filter(({ reply }) => !reply.question && reply.lines[0]?.topic !== 'declined')
              .map(({ number, reply }) => (
                <div key={number}>
                  {reply.lines.map(({ text, tone }, index) => (
                    <p key={index} class={`tone-${tone}`}>
                      {text}
                    </p>
                  ))}
                </div>
              ))}
          </Log>
        </Dialog>
      );
    default:
      return <AboutThing topic={topic} {...props} />;
  }
}
