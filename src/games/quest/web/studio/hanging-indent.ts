import { Decoration, type DecorationSet, EditorView } from '@codemirror/view';

function indents({ state: { doc }, viewport }: EditorView): DecorationSet {
  const first = doc.lineAt(viewport.from).number;
  const lines = Array.from({ length: doc.lineAt(viewport.to).number - first + 1 }, (_, index) =>
    doc.line(first + index),
  );
  return Decoration.set(
    lines.map(({ from, text }) => {
      const depth = Math.min(20, text.length - text.trimStart().length) + 2;
      const style = `padding-left: calc(${depth}ch + 6px); text-indent: -${depth}ch`;
      return Decoration.line({ attributes: { style } }).range(from);
    }),
  );
}

/** A long line wraps further in than it began, so that wrapping never looks like a lost indent. */
export const hangingIndent = EditorView.decorations.of(indents);
