import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/base/problems.ts';
import type { Draft } from '../../../../core/storage/drafts.ts';
import { textOfLink } from '../../../../core/storage/link.ts';
import type { Profile } from '../../../../core/storage/store.ts';
import { addressOf, readdress } from '../../../../ui/address.ts';
import { FilePicker } from '../../../../ui/file-picker.tsx';
import { GameBar } from '../../../../ui/game-bar.tsx';
import { actionOf, initial, type Keymap } from '../../../../ui/keymap.ts';
import { notify } from '../../../../ui/notices.tsx';
import type { PageProps, Request } from '../../../../ui/screen.ts';
import { WORLD_BYTES } from '../../authoring/limits.ts';
import { worldTextIn } from '../../authoring/published.ts';
import { BOX } from '../../content/picture-box.ts';
import { readingOf } from '../../rules/world/read.ts';
import { fetched } from '../box.ts';
import { textOfWorldFile } from '../world-file.ts';
import { Bench } from './bench.tsx';
import { DraftList } from './draft-list.tsx';
import { Drafts } from './drafts.ts';
import { Printout } from './printout.tsx';
import { Reference } from './reference.tsx';
import { Share } from './share.tsx';
import { Starters } from './starters.tsx';
import { useCheck } from './use-check.ts';
import { useWork, type Work, warnUnkept } from './use-work.ts';
import '../chart-font.css';
import './studio.css';
import './forms/forms.css';
import './map/map.css';
import './pictures/pictures.css';
import './printout.css';

// The checker has the whole box already, so the gallery need fetch nothing.
fetched.value = BOX;

const SIGNS = { saved: '✓ Saved', saving: 'Saving…', unsaved: 'Not saved!' };

/** With Ctrl or Command. */
const CHORDS = {
  game: 'studio',
  actions: { undo: initial('Undo', 'Z'), redo: initial('Redo', 'Y') },
  fixed: '',
} satisfies Keymap;

/** A link's story becomes a draft only once it is changed, so opening it adds nothing. */
async function firstDraft(
  drafts: Drafts,
  { asked: { link, draft: id } }: Request,
): Promise<Draft | null> {
  await drafts.recover().catch(warnUnkept);
  const all = (await drafts.all().catch(warnUnkept)) ?? [];
  if (typeof link === 'string') {
    try {
      const text = await textOfLink(link, WORLD_BYTES);
      return all.find((each) => each.text === text) ?? drafts.fresh(text);
    } catch (error) {
      notify(`That link cannot be opened. ${messageOf(error)}`);
    }
  }
  return all.find((each) => each.id === id) ?? all[0] ?? null;
}

function useUndoKeys({ undo, redo }: Work): void {
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      const action = actionOf(CHORDS, event);
      if (!(event.ctrlKey || event.metaKey) || event.altKey || !action) return;
      // A box whose text is not in the story yet keeps its own undo.
      if (
        event.target instanceof Element &&
        event.target.matches(':is(.chooser, .heading, .book) input')
      )
        return;
      event.preventDefault();
      (action === 'redo' || event.shiftKey ? redo : undo)?.();
    };
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, [undo, redo]);
}

interface Props {
  readonly profile: Profile;
  readonly drafts: Drafts;
  readonly draft: Draft;
  readonly onOpen: (draft: Draft) => void;
  readonly onFile: () => void;
}

function OpenDraft({ profile, drafts, draft, onOpen, onFile }: Props): VNode {
  const work = useWork(drafts, draft);
  const check = useCheck(work.text);
  const [open, setOpen] = useState<'My stories' | 'Share' | 'Help' | 'Print'>();
  const close = (): void => setOpen(undefined);
  useUndoKeys(work);
  useEffect(() => {
    if (open !== 'Print') return;
    close();
    print();
  }, [open]);
  const [isPrintable, setPrintable] = useState(false);
  const restore = (text: string): void => {
    drafts.markVersion(draft.id);
    work.change(text);
    close();
  };
  return (
    <>
      <GameBar title="Studio">
        <small class={`sign ${work.keeping}`}>{SIGNS[work.keeping]}</small>
        <button type="button" disabled={!work.undo} onClick={work.undo}>
          Undo
        </button>
        <button type="button" disabled={!work.redo} onClick={work.redo}>
          Redo
        </button>
        {(['My stories', 'Share', 'Help'] as const).map((name) => (
          <button type="button" key={name} onClick={() => setOpen(name)}>
            {name}
          </button>
        ))}
      </GameBar>
      <Bench profile={profile} work={work} check={check} />
      {isPrintable && check.playable && check.proof && (
        <Printout world={readingOf(check.playable).world} judgement={check.proof} />
      )}
      {open === 'My stories' && (
        <DraftList
          drafts={drafts}
          openId={drafts.keptAs(draft.id)}
          onOpen={onOpen}
          onFile={onFile}
          onRestore={restore}
          onClose={close}
        />
      )}
      {open === 'Share' && (
        <Share
          text={work.text}
          check={check}
          onPrint={() => {
            setPrintable(true);
            setOpen('Print');
          }}
          onClose={close}
        />
      )}
      {open === 'Help' && <Reference onClose={close} />}
    </>
  );
}

export function Studio({ profile, request }: PageProps): VNode {
  const drafts = useMemo(() => new Drafts(profile), [profile]);
  const [draft, setDraft] = useState<Draft | null>();
  const picker = useRef<HTMLInputElement>(null);
  const begin = (next: Draft | null): void => {
    if (next) drafts.opened(next);
    setDraft(next);
  };
  useEffect(() => void firstDraft(drafts, request).then(begin), [drafts, request]);
  const open = (next: Draft): void => {
    begin(next);
    readdress(addressOf('workshop', { draft: next.id }));
    drafts.save(next.id, next.text).catch(warnUnkept);
  };
  const openFile = (file: File): void =>
    void textOfWorldFile(file)
      .then(worldTextIn)
      .then(
        (text) => open(drafts.fresh(text)),
        (error: unknown) => notify(messageOf(error)),
      );
  const onFile = (): void => picker.current?.click();
  return (
    <main class="studio">
      {draft ? (
        <OpenDraft
          key={`${draft.id} ${draft.savedAt}`}
          profile={profile}
          drafts={drafts}
          draft={draft}
          onOpen={open}
          onFile={onFile}
        />
      ) : (
        <GameBar title="Studio" />
      )}
      {draft === null && (
        <div class="welcome paper">
          <h2>Make your own adventure</h2>
          <p>Pick one to start from.</p>
          <Starters onPick={(text) => open(drafts.fresh(text))} />
          <button type="button" onClick={onFile}>
            Open a file
          </button>
        </div>
      )}
      <FilePicker input={picker} label="A world file" onPick={openFile} />
    </main>
  );
}
