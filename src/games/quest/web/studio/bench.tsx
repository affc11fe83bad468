import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Profile } from '../../../../core/storage/store.ts';
import { isDirection } from '../../../../kit/directions.ts';
import { farSideOf } from '../../authoring/editing/grid.ts';
import {
  CAST,
  entriesIn,
  isYes,
  textIn,
  valueAt,
  withValue,
} from '../../authoring/editing/manuscript.ts';
import type { Finding } from '../../authoring/source.ts';
import { idOf } from '../../rules/world/names.ts';
import { OwnPictures } from '../art.tsx';
import { DeskContext, type Fault } from './desk.ts';
import { EventForm, EventList, withNewEvent } from './events/events.tsx';
import { Inspector } from './map/inspector.tsx';
import { MapEditor } from './map/map.tsx';
import { Cover, Split, TextPane } from './panes.tsx';
import { Painter } from './pictures/painter.tsx';
import { Trial, type Tryout } from './trial.tsx';
import type { Check } from './use-check.ts';
import { useDeskFor } from './use-desk.ts';
import type { Work } from './use-work.ts';
import { Verdict } from './verdict.tsx';
import { plainly } from './words.ts';

const TABS = ['Map', 'Events', 'Cover', 'Text', 'Play'] as const;
const ENDING = { text: 'Hooray! You did it.', wins: 'yes', picture: 'fireworks' };

interface Props {
  readonly profile: Profile;
  readonly work: Work;
  readonly check: Check;
}

export function Bench({ profile, work, check }: Props): VNode {
  const { story, playable, findings, proof } = check;
  const [chosenTab, setTab] = useState<(typeof TABS)[number]>(story ? 'Map' : 'Text');
  const [trial, setTrial] = useState<{
    readonly number: number;
    readonly text: string;
    readonly tryout: Tryout;
  }>();
  const [painting, setPainting] = useState<{ readonly name: string; readonly opening: string }>();
  const [sought, seek] = useState<Finding>();
  const tab = story ? chosenTab : 'Text';
  const play = (tryout: Omit<Tryout, 'world'>, start?: string): void => {
    const world = start === undefined ? playable : { ...story, start };
    setTrial(
      playable &&
        world && {
          number: (trial?.number ?? 0) + 1,
          text: work.text,
          tryout: { ...tryout, world },
        },
    );
    setTab('Play');
  };
  const [desk, visit] = useDeskFor(work, check, {
    paint: (name) => setPainting({ name, opening: work.current() }),
    playFrom: (place) => play({ kind: 'unsaved' }, place),
    onShow: ({ section }) => setTab(section === 'events' ? 'Events' : 'Map'),
  });
  const open = (name: typeof tab): void => {
    if (name === 'Play' && trial?.text !== work.text) play({ kind: 'resumed' });
    if ((name === 'Events') !== (desk.focus?.section === 'events')) desk.show(undefined);
    setTab(name);
  };
  const goTo = ({ path: [first, name, key] }: Fault): void => {
    const section = (['places', 'events', ...CAST] as const).find((each) => each === first);
    const side =
      section === 'places' && typeof key === 'string' && isDirection(key)
        ? { place: `${name}`, direction: key }
        : undefined;
    if (side && farSideOf(desk.story, side))
      desk.show({ section: 'places', name: side.place, direction: side.direction });
    else if (section && name !== undefined && !side) desk.show({ section, name: `${name}` });
    else
      setTab(
        first === 'events'
          ? 'Events'
          : section || first === 'map' || first === 'pictures'
            ? 'Text'
            : 'Cover',
      );
  };
  const addEnding = (): void =>
    desk.make('events', (each) => {
      if (desk.focus?.section !== 'events') return withNewEvent(each, ENDING);
      const { name } = desk.focus;
      const event = entriesIn(valueAt(each, ['events', name]));
      return isYes(event.loses)
        ? withNewEvent(each, ENDING)
        : { name, story: withValue(each, ['events', name], { ...ENDING, ...event, wins: 'yes' }) };
    });
  const replay = (): void =>
    play({
      kind: 'unsaved',
      script: proof?.walkthrough,
      trap: proof?.verdict === 'dead-end' ? proof.cause?.message : undefined,
    });
  const pictures = useMemo(
    () =>
      new Map(
        Object.entries(entriesIn(story?.pictures)).map(([name, text]) => [
          idOf(name),
          textIn(text),
        ]),
      ),
    // Every picture on show is drawn again when this changes.
    [JSON.stringify(story?.pictures)],
  );
  return (
    <DeskContext.Provider value={desk}>
      <OwnPictures.Provider value={pictures}>
        <div class="bench paper">
          <nav class="tabs" aria-label="Views">
            {TABS.map((name) => (
              <button
                type="button"
                key={name}
                class={name === 'Play' ? 'play' : ''}
                aria-pressed={name === tab}
                disabled={!story && name !== 'Text'}
                onClick={() => open(name)}
              >
                {name}
              </button>
            ))}
            {tab === 'Play' && playable && (
              <button type="button" class="restart" onClick={() => play({ kind: 'afresh' })}>
                Restart
              </button>
            )}
          </nav>
          {tab === 'Map' && (
            <Split class="mapping" visit={visit} form={<Inspector />}>
              <MapEditor />
            </Split>
          )}
          {tab === 'Events' && (
            <Split class="plotting" visit={visit} form={<EventForm />}>
              <EventList />
            </Split>
          )}
          {tab === 'Cover' && <Cover />}
          {tab === 'Text' && (
            <TextPane
              text={work.text}
              current={work.current}
              findings={findings}
              sought={sought}
              onChange={(text) => {
                setTab('Text');
                work.change(text, 'text');
              }}
            />
          )}
          <div class="trial" hidden={tab !== 'Play'}>
            {trial && <Trial key={trial.number} profile={profile} tryout={trial.tryout} />}
            {!trial && !playable && (
              <p class="tips">
                The story is not ready to play. {plainly(findings[0]?.message ?? '')}
              </p>
            )}
            {!trial && playable && (
              <button type="button" class="go" onClick={() => play({ kind: 'resumed' })}>
                Start playing
              </button>
            )}
          </div>
          {(tab !== 'Play' || !trial || trial.tryout.trap) && (
            <Verdict
              check={check}
              isText={tab === 'Text'}
              onFault={goTo}
              onFinding={(finding) => seek({ ...finding })}
              onMend={(mended) => desk.edit(() => mended) && tab === 'Play' && setTab('Map')}
              onReplay={replay}
              onEnding={addEnding}
            />
          )}
          {painting && (
            <Painter
              name={painting.name}
              onUndo={work.text === painting.opening ? undefined : work.undo}
              onClose={() => setPainting(undefined)}
            />
          )}
        </div>
      </OwnPictures.Provider>
    </DeskContext.Provider>
  );
}
