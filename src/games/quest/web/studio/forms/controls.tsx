// A control for each kind of plain value.

import type { VNode } from 'preact';
import { amountText, referenceIn } from '../../../authoring/editing/references.ts';
import type { Shape, Subject } from '../../../rules/world/fields.ts';
import { MOST_OF_A_KIND } from '../../../rules/world/sheet.ts';
import { useDesk } from '../desk.ts';
import { PictureButton } from '../pictures/picture-button.tsx';
import { Menu } from './menu.tsx';
import { optionsFor } from './options.ts';

const POINTS = [1, 2, 3, 4, 5, 10, 15, 20, 25, 30, 40, 50, 100];
/** Up to this length a text is a name, and has one line. */
const LONGEST_LINE = 200;

export interface ControlProps {
  readonly label: string;
  readonly path: readonly string[];
  readonly value: string;
  readonly onChange: (value: string) => void;
}

function numbers(least: number, most: number): string[] {
  return Array.from({ length: most - least + 1 }, (_, index) => `${least + index}`);
}

function Reference({
  label,
  path,
  value,
  onChange,
  subject,
}: ControlProps & { readonly subject: Subject }): VNode {
  const { story } = useDesk();
  const { name = value, count = 1 } = referenceIn(story, subject, value) ?? {};
  return (
    <>
      {subject === 'amount' && (
        <Menu
          label={`${label}: how many`}
          value={`${count}`}
          options={numbers(1, MOST_OF_A_KIND)}
          onPick={(many) => onChange(amountText(name, Number(many)))}
        />
      )}
      <Menu
        label={label}
        value={name}
        options={optionsFor(story, subject, path)}
        onPick={(other) => onChange(amountText(other, count))}
      />
    </>
  );
}

function Words({
  label,
  value,
  onChange,
  longest,
}: ControlProps & { readonly longest: number }): VNode {
  const props = {
    'aria-label': label,
    dir: 'auto' as const,
    value,
    maxLength: longest,
    onInput: (event: { readonly currentTarget: { readonly value: string } }): void =>
      onChange(event.currentTarget.value.replace(/\s/g, ' ')),
  };
  return longest > LONGEST_LINE ? (
    <textarea rows={2} {...props} />
  ) : (
    <input type="text" {...props} />
  );
}

export function Control({
  shape,
  ...props
}: ControlProps & { readonly shape: Shape }): VNode | null {
  const { label, value, onChange } = props;
  if (shape.kind === 'number') {
    const options = shape.most > 9 ? POINTS.map(String) : numbers(shape.least, shape.most);
    return <Menu label={label} value={value} options={options} onPick={onChange} />;
  }
  if (shape.kind !== 'text') return null;
  if (shape.names === 'picture') return <PictureButton {...props} />;
  return shape.names ? (
    <Reference {...props} subject={shape.names} />
  ) : (
    <Words {...props} longest={shape.longest} />
  );
}
