import { yaml } from '@codemirror/lang-yaml';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { keymap, lineNumbers } from '@codemirror/view';
import { EditorView, minimalSetup } from 'codemirror';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Finding } from '../../authoring/source.ts';
import { hangingIndent } from './hanging-indent.ts';

const THEME = EditorView.theme({
  '&': { height: '100%', background: '#fffdf4', color: '#2b2233' },
  '.cm-scroller': {
    fontFamily: 'Chart, monospace',
    fontSize: '0.9rem',
    fontVariantLigatures: 'none',
  },
  '.cm-gutters': { color: '#5c5468' },
  '.cm-lintRange-error': { backgroundColor: '#ffd0cb' },
});

function offsetOf({ state: { doc } }: EditorView, { line, column }: Finding): number {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return Math.min(to, from + column - 1);
}

/**
 * Typing over a selection is done here. Left to the browser it makes spans with styles of their own,
 * which the page's policy forbids.
 */
const plainReplacing = EditorView.domEventHandlers({
  beforeinput({ inputType, data }: InputEvent, view: EditorView): boolean {
    const isReplacing =
      !view.state.selection.main.empty && /^(insertText|delete.*)$/.test(inputType);
    if (isReplacing) view.dispatch(view.state.replaceSelection(data ?? ''));
    return isReplacing;
  },
});

/** The studio has one history for the map and the text, so the editor leaves these keys to it. */
const sharedUndo = keymap.of(
  ['Mod-z', 'Mod-y', 'Mod-Shift-z'].map((key) => ({ key, run: () => true })),
);

/** The least change that turns one text into another, so that the cursor and the scroll stay put. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  let [from, end] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (end < Math.min(old.length, text.length) - from && old.at(-1 - end) === text.at(-1 - end))
    end++;
  return { from, to: old.length - end, insert: text.slice(from, text.length - end) };
}

interface Props {
  readonly text: string;
  readonly findings: readonly Finding[];
  /** The cursor goes there whenever this is another object. */
  readonly sought: Finding | undefined;
  readonly current: () => string;
  readonly onChange: (text: string) => void;
}

export function Editor({ text, findings, sought, current, onChange }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef({ current, onChange, isFollowing: false });
  Object.assign(latest.current, { current, onChange });
  useLayoutEffect(() => {
    // In a shadow root its styles are adopted, which the content security policy allows.
    const root = element.current?.attachShadow({ mode: 'open' });
    const listener = EditorView.updateListener.of(({ docChanged, state }) => {
      if (docChanged && !latest.current.isFollowing) latest.current.onChange(state.doc.toString());
    });
    const label = EditorView.contentAttributes.of({
      'aria-label': 'The world file',
      tabindex: '0',
    });
    const extensions = [
      sharedUndo,
      plainReplacing,
      minimalSetup,
      lineNumbers(),
      yaml(),
      lintGutter(),
      EditorView.lineWrapping,
      hangingIndent,
      THEME,
      label,
      listener,
    ];
    const view = new EditorView({ doc: latest.current.current(), extensions, root, parent: root });
    editor.current = view;
    return () => view.destroy();
  }, []);
  useLayoutEffect(() => {
    const view = editor.current;
    const wanted = latest.current.current().replace(/\r\n?/g, '\n');
    if (!view || view.state.doc.toString() === wanted) return;
    latest.current.isFollowing = true;
    view.dispatch({ changes: difference(view.state.doc.toString(), wanted) });
    latest.current.isFollowing = false;
  }, [text]);
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view) return;
    const marks = findings.map((finding) => {
      const from = offsetOf(view, finding);
      const { to } = view.state.doc.lineAt(from);
      const length = /^[^\s:,]*/.exec(view.state.sliceDoc(from, to))?.[0].length ?? 0;
      return { from, to: from + length, severity: 'error' as const, message: finding.message };
    });
    view.dispatch(setDiagnostics(view.state, marks));
  }, [findings]);
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !sought) return;
    view.dispatch({ selection: { anchor: offsetOf(view, sought) }, scrollIntoView: true });
    view.focus();
  }, [sought]);
  return <div class="editor" ref={element} />;
}
