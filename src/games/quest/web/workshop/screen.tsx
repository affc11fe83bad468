import type { EditorView } from 'codemirror';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../../core/base/problems.ts';
import type { Draft } from '../../../../core/storage/drafts.ts';
import { textOfLink } from '../../../../core/storage/link.ts';
import type { Profile } from '../../../../core/storage/store.ts';
import { addressOf, readdress } from '../../../../ui/address.ts';
import { download } from '../../../../ui/download.ts';
import { GameBar } from '../../../../ui/game-bar.tsx';
import { notify } from '../../../../ui/notices.tsx';
import type { PageProps, Request } from '../../../../ui/screen.ts';
import { WORLD_BYTES } from '../../authoring/limits.ts';
import STARTER from '../../authoring/starter.yaml?raw';
import { keyOf } from '../../rules/world/names.ts';
import { textOfWorldFile } from '../world-file.ts';
import { DraftList } from './draft-list.tsx';
import { Drafts, titleOf } from './drafts.ts';
import { Editor, goTo } from './editor.tsx';
import { Links } from './links.tsx';
import { Panels } from './panels.tsx';
import { Reference } from './reference.tsx';
import { useCheck } from './use-check.ts';
import './workshop.css';

function warnUnkept(error: unknown): void {
  notify(
    `Drafts cannot be kept just now (${messageOf(error)}). Download your world so as not to lose it.`,
  );
}

async function firstDraft(drafts: Drafts, { asked: { link } }: Request): Promise<Draft> {
  if (typeof link === 'string') {
    try {
      const draft = drafts.fresh(await textOfLink(link, WORLD_BYTES));
      // Once it is kept, a reload should find the edits and not the link again.
      await drafts
        .save(draft.id, draft.text)
        .then(() => readdress(addressOf('workshop')), warnUnkept);
      return draft;
    } catch (error) {
      notify(`That link cannot be opened. ${messageOf(error)}`);
    }
  }
  return (await drafts.all().catch(warnUnkept))?.[0] ?? drafts.fresh(STARTER);
}

interface BenchProps {
  readonly profile: Profile;
  readonly draft: Draft;
  readonly text: string;
  readonly isSharing: boolean;
  readonly onChange: (text: string) => void;
  readonly onShared: () => void;
}

function Bench({ profile, draft, text, isSharing, onChange, onShared }: BenchProps): VNode {
  const check = useCheck(text);
  const editor = useRef<EditorView>(null);
  return (
    <div class="bench">
      <Editor opening={draft.text} findings={check.findings} editor={editor} onChange={onChange} />
      <Panels
        profile={profile}
        check={check}
        onFinding={(finding) => goTo(editor.current, finding)}
      />
      {isSharing && <Links text={text} check={check} onClose={onShared} />}
    </div>
  );
}

export function Workshop({ profile, request }: PageProps): VNode {
  const drafts = useMemo(() => new Drafts(profile), [profile]);
  const [work, setWork] = useState<{ readonly draft: Draft; readonly text: string }>();
  const [open, setOpen] = useState<'Drafts' | 'Share' | 'Help' | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const begin = (draft: Draft): void => {
    drafts.opened(draft);
    setWork({ draft, text: draft.text });
    setOpen(null);
  };
  useEffect(() => void firstDraft(drafts, request).then(begin), [drafts, request]);

  const change = (text: string): void => {
    if (!work) return;
    setWork({ ...work, text });
    drafts.save(work.draft.id, text).catch(warnUnkept);
  };
  const openFile = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    const opened = file && (await textOfWorldFile(file).catch((error) => notify(messageOf(error))));
    if (typeof opened === 'string') {
      const draft = drafts.fresh(opened);
      begin(draft);
      drafts.save(draft.id, draft.text).catch(warnUnkept);
    }
    input.value = '';
  };
  const text = work?.text ?? '';
  const close = (): void => setOpen(null);
  const actions = {
    New: (): void => begin(drafts.fresh(STARTER)),
    Drafts: (): void => setOpen('Drafts'),
    Open: (): void => picker.current?.click(),
    Download: (): void =>
      download(`${keyOf(titleOf(text)).replaceAll(' ', '-') || 'world'}.yaml`, text),
    Share: (): void => setOpen('Share'),
    Help: (): void => setOpen('Help'),
  };
  return (
    <main class="workshop">
      <GameBar title="Workshop">
        {Object.entries(actions).map(([label, action]) => (
          <button type="button" key={label} onClick={action}>
            {label}
          </button>
        ))}
      </GameBar>
      <input
        type="file"
        hidden
        ref={picker}
        aria-label="A world file"
        onChange={(event) => openFile(event.currentTarget)}
      />
      {work && (
        <Bench
          key={work.draft.id + work.draft.savedAt}
          profile={profile}
          draft={work.draft}
          text={text}
          isSharing={open === 'Share'}
          onChange={change}
          onShared={close}
        />
      )}
      {open === 'Drafts' && (
        <DraftList drafts={drafts} openId={work?.draft.id ?? ''} onOpen={begin} onClose={close} />
      )}
      {open === 'Help' && <Reference onClose={close} />}
    </main>
  );
}
