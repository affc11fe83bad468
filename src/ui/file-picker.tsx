import type { Ref, VNode } from 'preact';

interface Props {
  /** A button opens the picker by clicking this. */
  readonly input: Ref<HTMLInputElement>;
  readonly label?: string;
  readonly onPick: (file: File) => void;
}

export function FilePicker({ input, label, onPick }: Props): VNode {
  const picked = (field: HTMLInputElement): void => {
    const [file] = field.files ?? [];
    if (file) onPick(file);
    // Or the same file could not be chosen twice.
    field.value = '';
  };
  return (
    <input
      type="file"
      hidden
      ref={input}
      aria-label={label}
      onChange={(event) => picked(event.currentTarget)}
    />
  );
}
