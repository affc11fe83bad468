import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { HOME } from '../../../ui/address.ts';
import { Announcer, spokenOf } from '../../../ui/announcer.tsx';
import { Gauge } from '../../../ui/gauge.tsx';
import { Keyed } from '../../../ui/keyed.tsx';
import { actionOf } from '../../../ui/keymap.ts';
import { pressCounts } from '../../../ui/presses/press.ts';
import type { PlayProps } from '../../../ui/turns/parts.ts';
import { useFocusWithin } from '../../../ui/use-focus.ts';
import { digitOf, useKeys } from '../../../ui/use-keys.ts';
import { useMore } from '../../../ui/use-more.ts';
import type { Exchange } from '../../../ui/use-session.ts';
import type { Combatant, Enemy, Option, Revenge, View } from '../rules/view-types.ts';
import { short } from '../text/effects.ts';
import { isLethal, threatWords } from '../text/forecasts.ts';
import { commandOf, furyWords, headingOf } from '../text/labels.ts';
import { fieldLines, subjectLines } from '../text/menu.ts';
import { Card, cardsFor, foreseenCards, showsHand } from './cards.tsx';
import { KEYMAP } from './keymap.ts';
import { Inspection } from './lore.tsx';
import { Placard } from './placard.tsx';
import { Stage } from './stage.tsx';
import { Story } from './story.tsx';

function Standing({ view }: { readonly view: View }): VNode {
  const { area, depth, round, mana, stats, party, gold, level, skillPoints, bestDepth } = view;
  const facts = area
    ? [
        `Level ${short(depth)} · ${area.name}`,
        round > 0 && `Turn ${round}, ${furyWords(view)}`,
        `Summons ${party.length}/${stats.slots}`,
      ]
    : [
        `Rank ${short(level)}`,
        skillPoints > 0 && `Skill points: ${short(skillPoints)}`,
        bestDepth > 0 && `Deepest: ${short(bestDepth)}`,
      ];
  return (
    <div class="standing">
      {facts.filter(Boolean).map((fact, index) => (
        <span key={index}>{fact}</span>
      ))}
      <b>{area ? `Loot ${short(view.raidGold)}` : `${short(gold)} gold`}</b>
      {area && <Gauge value={mana} most={stats.mana} unit={`mana, +${stats.regen}`} class="mana" />}
    </div>
  );
}

/** The way to put on what has just been bought, where it did not go on by itself. */
function equippingOf({ reply }: Exchange<Revenge>): Option | undefined {
  const { view, events } = reply.frame;
  const stored = events.flatMap((event) => (event.kind === 'stored' ? event.ware.name : []));
  return view.shortcuts.find(
    ({ input, name, shut }) => input.verb === 'equip' && !shut && stored.includes(name),
  );
}

function Tabs({
  view,
  send,
}: {
  readonly view: View;
  readonly send: (line: string) => void;
}): VNode {
  const tabs = { attack: 'Attack', items: 'Items', flee: 'Quit (flee)' };
  const current = view.screen === 'items' || view.screen === 'flee' ? view.screen : 'attack';
  return (
    <>
      {Object.entries(tabs).map(([command, label]) => (
        <button
          type="button"
          key={command}
          aria-pressed={command === current}
          disabled={view.screen === 'flee'}
          onClick={() => send(command)}
        >
          {label}
        </button>
      ))}
    </>
  );
}

/** The way back from a battle's submenu is the whole hand, and not the terminal's menu above it. */
function lineForEscape({ screen, options }: View): string | undefined {
  if (screen === 'confirm' || screen === 'flee') return 'no';
  return options.some(({ input }) => input.verb === 'back') && screen !== 'attack'
    ? 'back'
    : undefined;
}

const SHARING = { command: 'share', label: 'Share' };

export function Play({
  conversation: { exchanges, run, send },
  onShare,
}: PlayProps<Revenge>): VNode {
  const [inspected, setInspected] = useState<Combatant | Enemy>();
  const latest = exchanges.at(-1);
  const view = latest?.reply.frame.view;
  const hand = useFocusWithin<HTMLFieldSetElement>(view?.screen ?? '');
  const { tuning } = run;
  const cards = useMemo(() => (view ? foreseenCards(view, tuning) : []), [view, tuning]);
  useMore(hand);
  const pick = (command: string): void =>
    command === 'quit' ? location.assign(HOME) : send(command);
  useKeys((event) => {
    const digit = Number(digitOf(event));
    const action = actionOf(KEYMAP, event);
    if (!view) return false;
    if (digit > 0 && cardsFor(view)[digit - 1]?.command === 'quit') {
      if (pressCounts('quit')) pick('quit');
    }
    // Read when its turn comes, so that quick presses each meet the screen that the last one opened.
    else if (digit > 0) send((now) => cardsFor(now)[digit - 1]?.command.replace(/^quit$/, 'look'));
    else if (event.key === 'Escape' || action === 'back') send(lineForEscape);
    else if (action === 'items' && view.round > 0) send('items');
    else return false;
    return true;
  });
  const press = (fighter: Combatant | Enemy, aiming: Option | undefined): void =>
    aiming ? send(commandOf(aiming)) : setInspected(fighter);

  const equipping = latest && equippingOf(latest);
  const isDire = view !== undefined && isLethal(view);
  const heading = view ? [headingOf(view), ...subjectLines(view)].join(' ').trim() : '';
  const standing = view && !latest?.reply.question ? [...fieldLines(view), heading] : [];
  const spoken = [spokenOf(latest?.reply.lines), ...standing].join(' ');
  const tip =
    view?.raids === 0 && view.depth === 1 && view.round === 1
      ? 'Heroes show their next move overhead. Pick a card.'
      : '';
  return (
    <>
      {latest && view && (
        <div
          class={`table ${view.round > 0 ? 'fighting' : view.area ? 'roving' : 'home'} on-${view.screen}`}
        >
          <Standing view={view} />
          <Stage
            view={view}
            events={latest.reply.frame.events}
            number={latest.number}
            onPress={press}
          >
            <Placard view={view} events={latest.reply.frame.events} />
          </Stage>
          <Story exchanges={exchanges} />
          <div class="prompt" data-controls>
            {view.round > 0 && <Tabs view={view} send={send} />}
            <p class={isDire ? 'danger' : heading ? '' : 'tip'} data-outcome>
              {isDire ? `${threatWords(view)} ${heading}` : heading || tip}
            </p>
            {!view.area && lineForEscape(view) === 'back' && (
              <button type="button" onClick={() => send('back')}>
                Back
              </button>
            )}
            {equipping && (
              <button type="button" class="offer" onClick={() => send(commandOf(equipping))}>
                Equip {equipping.name}
              </button>
            )}
          </div>
          <Keyed>
            <div class="tray">
              <fieldset
                aria-label="Your choices"
                class={showsHand(view) ? 'cards hand' : 'cards'}
                ref={hand}
                data-controls
                data-given={view.round}
              >
                {cards.map((item, index) => (
                  <Card
                    key={index}
                    item={item}
                    digit={index < 9 ? index + 1 : undefined}
                    view={view}
                    onPick={pick}
                  />
                ))}
                {view.summary && (
                  <Card item={SHARING} view={view} digit={undefined} onPick={onShare} />
                )}
              </fieldset>
            </div>
          </Keyed>
        </div>
      )}
      <Announcer number={latest?.number ?? -1} text={spoken} />
      {view && inspected && (
        <Inspection fighter={inspected} view={view} onClose={() => setInspected(undefined)} />
      )}
    </>
  );
}
