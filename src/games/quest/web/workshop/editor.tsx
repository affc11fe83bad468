import { yaml } from '@codemirror/lang-yaml';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { basicSetup, EditorView } from 'codemirror';
import type { RefObject, VNode } from 'preact';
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

export function goTo(editor: EditorView | null, finding: Finding): void {
  editor?.dispatch({ selection: { anchor: offsetOf(editor, finding) }, scrollIntoView: true });
  editor?.focus();
}

interface Props {
  /** The text that it opens with. After that the editor owns the text. */
  readonly opening: string;
  readonly findings: readonly Finding[];
  readonly editor: RefObject<EditorView | null>;
  readonly onChange: (text: string) => void;
}

export function Editor({ opening, findings, editor, onChange }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const latest = useRef({ opening, onChange });
  latest.current.onChange = onChange;
  useLayoutEffect(() => {
    // In a shadow root its styles are adopted, which the content security policy allows.
    const root = element.current?.attachShadow({ mode: 'open' });
    const listener = EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && latest.current.onChange(state.doc.toString()),
    );
    const label = EditorView.contentAttributes.of({
      'aria-label': 'The world file',
      tabindex: '0',
    });
    const extensions = [
      basicSetup,
      yaml(),
      lintGutter(),
      EditorView.lineWrapping,
      hangingIndent,
      THEME,
      label,
      listener,
    ];
    const view = new EditorView({ doc: latest.current.opening, extensions, root, parent: root });
    editor.current = view;
    return () => view.destroy();
  }, [editor]);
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
  }, [findings, editor]);
  return <div class="editor" ref={element} />;
}
