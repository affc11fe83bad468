import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly value: string;
  readonly options: readonly string[];
  /** How an option is worded, if not as it is. */
  readonly word?: (option: string) => string;
  readonly onPick: (option: string) => void;
}

/** A value that is not among the options, such as a misspelt name, is shown all the same. */
export function Menu({ label, value, options, word = String, onPick }: Props): VNode {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => onPick(event.currentTarget.value)}
    >
      {[...new Set([...options, value])].map((option) => (
        <option key={option} value={option}>
          {word(option)}
        </option>
      ))}
    </select>
  );
}
