import type { VNode } from 'preact';

export function Remover({
  label,
  onClick,
}: {
  readonly label: string;
  readonly onClick: () => void;
}): VNode {
  return (
    <button type="button" class="remover" aria-label={`Take away: ${label}`} onClick={onClick}>
      ×
    </button>
  );
}
