import type { VNode } from 'preact';
import { useCallback, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/base/problems.ts';
import { bookmarkIn } from '../../../../core/storage/stories.ts';
import { writeWorld } from '../../../../core/storage/worlds.ts';
import type { Question } from '../../../../core/text/words.ts';
import { addressOf } from '../../../../ui/address.ts';
import { FilePicker } from '../../../../ui/file-picker.tsx';
import { notify } from '../../../../ui/notices.tsx';
import { QuestionDialog } from '../../../../ui/question.tsx';
import type { OpeningProps } from '../../../../ui/turns/parts.ts';
import { useFocusWithin } from '../../../../ui/use-focus.ts';
import { useLater } from '../../../../ui/use-later.ts';
import { useMore } from '../../../../ui/use-more.ts';
import { textOfWorldFile } from '../world-file.ts';
import { Cover } from './cover.tsx';
import { removeVolume, type Volume, volumesIn } from './volumes.ts';
import './shelf.css';

const AFRESH: Question = {
  text: 'Start this story again from the beginning? Your bookmark will move.',
  yes: 'Start again',
  no: 'Keep my place',
};

const REMOVAL: Question = {
  text: 'Take this story off your shelf? Your games of it will be deleted too.',
  yes: 'Remove it',
  no: 'Keep it',
};

async function worldInFile(file: File): Promise<object> {
  const text = await textOfWorldFile(file);
  const { worldInFile: read } = await import('../../authoring/inspect.ts');
  return read(text, file.name);
}

/** Every story that ships or has been opened. Each opens where it was left. */
export function Shelf({ profile, onBegin, onResume }: OpeningProps): VNode {
  const { value: all = [], failure } = useLater(
    useCallback(() => volumesIn(profile.store), [profile]),
  );
  const [removed, setRemoved] = useState<readonly Volume[]>([]);
  const [asked, ask] = useState<{ readonly question: Question; act(): void }>();
  const list = useMore(useFocusWithin<HTMLUListElement>(`${all.length} ${removed.length}`));
  const picker = useRef<HTMLInputElement>(null);
  const volumes = all.filter((volume) => !removed.includes(volume));

  const open = (world: object): void => {
    const known = volumes.find(({ hash }) => hash === writeWorld(world).hash);
    const bookmark = bookmarkIn(known?.runs ?? []);
    if (bookmark) onResume(bookmark.name);
    else onBegin({ world });
  };
  const remove = (volume: Volume): void =>
    void removeVolume(profile, volume).then(
      () => setRemoved((earlier) => [...earlier, volume]),
      (error: unknown) => notify(`The story could not be removed (${messageOf(error)}).`),
    );
  const picked = (file: File): void => {
    const refuse = (error: unknown): void =>
      notify(`${messageOf(error)} To mend a story, open it under "Write your own story".`);
    worldInFile(file).then(open).catch(refuse);
  };
  return (
    <div class="shelf">
      <h2>Pick a story</h2>
      {failure && <p>The stories could not be loaded. Check your connection, and reload.</p>}
      <ul ref={list}>
        {volumes.map((volume) => (
          <Cover
            key={volume.hash}
            volume={volume}
            onOpen={() => open(volume.world)}
            onAfresh={() => ask({ question: AFRESH, act: () => onBegin({ world: volume.world }) })}
            onRemove={() => ask({ question: REMOVAL, act: () => remove(volume) })}
          />
        ))}
      </ul>
      <nav aria-label="More stories">
        <button type="button" onClick={() => picker.current?.click()}>
          Open a story file
        </button>
        <a href={addressOf('workshop')}>Write your own story</a>
      </nav>
      <FilePicker input={picker} label="A story file" onPick={picked} />
      {asked && (
        <QuestionDialog
          question={asked.question}
          onAnswer={(agrees) => {
            ask(undefined);
            if (agrees) asked.act();
          }}
        />
      )}
    </div>
  );
}
