// Forms for any part of a world, made from the format's own description.

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { isComposing } from '../../../../../ui/use-keys.ts';
import {
  entriesIn,
  isYes,
  shapeAt,
  textIn,
  textsIn,
  type Value,
  valueAt,
  withValue,
} from '../../../authoring/editing/manuscript.ts';
import { referenceIn } from '../../../authoring/editing/references.ts';
import type { Shape } from '../../../rules/world/fields.ts';
import { type Fault, faultsUnder, useDesk } from '../desk.ts';
import { labelAt, plainly } from '../words.ts';
import { Control } from './controls.tsx';
import { Menu } from './menu.tsx';
import { firstValue, optionsFor } from './options.ts';
import { Remover } from './remover.tsx';

interface FieldProps {
  readonly path: readonly string[];
  readonly label: string;
  readonly shape: Shape;
  /** It is on show even when it is empty, and then is left out of the story. */
  readonly isStanding?: boolean;
}

export function Faults({ faults }: { readonly faults: readonly Fault[] }): VNode {
  return (
    <>
      {faults.map(({ message, isWarning }) => (
        <p key={message} class={isWarning ? 'fault warning' : 'fault'}>
          {plainly(message)}
        </p>
      ))}
    </>
  );
}

function useSetter(path: readonly string[]): (value: Value | undefined, isTyped?: boolean) => void {
  const { edit } = useDesk();
  return (value, isTyped) =>
    edit((story) => withValue(story, path, value), isTyped ? path.join('\n') : undefined);
}

function List({
  path,
  label,
  shape,
  isStanding,
}: FieldProps & { readonly shape: { kind: 'list' } }): VNode {
  const { story } = useDesk();
  const set = useSetter(path);
  const { item } = shape;
  const subject = item.kind === 'text' ? item.names : undefined;
  const written = textsIn(valueAt(story, path));
  const values = written.length === 0 && !subject ? [''] : written;
  const used = values.map((each) => (subject && referenceIn(story, subject, each)?.name) || each);
  const another =
    subject === 'home'
      ? (values.at(-1) ?? textIn(story.start))
      : firstValue(story, item, path, used);
  const setAll = (all: readonly Value[], isTyped = false): void =>
    set(all.length === 0 || (isStanding && all.join('|') === '') ? undefined : all, isTyped);
  return (
    <>
      {values.map((value, index) => {
        const own = index > 0 ? `${label} (${index + 1})` : label;
        return (
          <div class="line" key={index}>
            <Control
              shape={item}
              path={path}
              label={own}
              value={value}
              onChange={(next) => setAll(values.with(index, next), !subject)}
            />
            {(values.length > 1 || subject === 'home') && (
              <Remover label={own} onClick={() => setAll(values.toSpliced(index, 1))} />
            )}
          </div>
        );
      })}
      {another !== undefined && !values.includes('') && (
        <button
          type="button"
          class="adder"
          aria-label={`One more: ${label}`}
          onClick={() => setAll([...values, another])}
        >
          + One more
        </button>
      )}
    </>
  );
}

function Table({ path, label, shape }: FieldProps & { readonly shape: { kind: 'table' } }): VNode {
  const { story } = useDesk();
  const set = useSetter(path);
  const entries = entriesIn(valueAt(story, path));
  const options =
    shape.of && optionsFor(story, shape.of, path).filter((name) => !Object.hasOwn(entries, name));
  const [typed, setTyped] = useState('');
  const name = options
    ? (options.find((each) => each === typed) ?? options[0] ?? '')
    : typed.trim();
  const add = (): void => {
    if (name !== '' && !Object.hasOwn(entries, name))
      set({ ...entries, [name]: firstValue(story, shape.entry, path) ?? {} });
    setTyped('');
  };
  return (
    <>
      {Object.keys(entries).map((key) => (
        <Field key={key} path={[...path, key]} label={key} shape={shape.entry} />
      ))}
      <div class="line">
        {options ? (
          <Menu label={`${label}: which`} value={name} options={options} onPick={setTyped} />
        ) : (
          <input
            type="text"
            aria-label={`${label}: a word`}
            placeholder="A word"
            dir="auto"
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
            onKeyDown={(event) => event.key === 'Enter' && !isComposing(event) && add()}
          />
        )}
        <button type="button" aria-label={`Add to: ${label}`} onClick={add}>
          Add
        </button>
      </div>
    </>
  );
}

function Field(props: FieldProps): VNode {
  const { path, label, shape, isStanding } = props;
  const { story, faults } = useDesk();
  const set = useSetter(path);
  const isNested = shape.kind === 'record' || shape.kind === 'table';
  const isTyped = shape.kind === 'text' && !shape.names;
  const own = faultsUnder(faults, path).filter(
    (fault) => !isNested || fault.path.length === path.length,
  );
  return (
    <fieldset class={`field ${shape.kind}`} data-key={path.at(-1)}>
      <legend>{label}</legend>
      {!isStanding && <Remover label={label} onClick={() => set(undefined)} />}
      {shape.kind === 'list' && <List {...props} shape={shape} />}
      {shape.kind === 'table' && <Table {...props} shape={shape} />}
      {shape.kind === 'record' && <Form path={path} standing={shape.required} />}
      {(shape.kind === 'text' || shape.kind === 'number') && (
        <div class="line">
          <Control
            shape={shape}
            path={path}
            label={label}
            value={textIn(valueAt(story, path))}
            onChange={(value) => set(isStanding && value === '' ? undefined : value, isTyped)}
          />
        </div>
      )}
      <Faults faults={own} />
    </fieldset>
  );
}

interface Props {
  readonly path: readonly string[];
  /** The keys that are always on show. */
  readonly standing?: readonly string[];
  /** The keys that it deals with, in order, if not all. */
  readonly keys?: readonly string[];
  /** What opens the list of keys that can be added. */
  readonly more?: string;
  /** More buttons for that list. */
  readonly children?: ComponentChildren;
}

export function Form({ path, standing = [], keys, more = 'More…', children }: Props): VNode | null {
  const { story, edit } = useDesk();
  const element = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const [added, setAdded] = useState<{ readonly key: string }>();
  useLayoutEffect(() => {
    const field = element.current?.querySelector(`:scope > [data-key="${added?.key}"]`);
    (field?.querySelector<HTMLElement>('.line > *') ?? field?.querySelector('button'))?.focus();
  }, [added]);
  useLayoutEffect(() => {
    element.current?.querySelector(':scope > .choices')?.scrollIntoView({ block: 'nearest' });
  }, [isOpen]);
  const shape = shapeAt(path);
  if (shape?.kind !== 'record') return null;
  const fields = [...new Set([...standing, ...(keys ?? Object.keys(shape.fields))])].flatMap(
    (key) => {
      const [field, help] = shape.fields[key] ?? [];
      const at = [...path, key];
      const value = valueAt(story, at);
      const isShown =
        standing.includes(key) ||
        (field?.shape.kind === 'flag' ? isYes(value) : value !== undefined);
      return field ? { key, help, isShown, path: at, label: labelAt(at), shape: field.shape } : [];
    },
  );
  const absent = fields.filter(({ isShown }) => !isShown);
  return (
    <div class="form" ref={element}>
      {fields
        .filter(({ isShown }) => isShown)
        .map(({ key, ...field }) => (
          <Field key={key} {...field} isStanding={standing.includes(key)} />
        ))}
      {absent.length > 0 && (
        <button type="button" class="adder" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {more}
        </button>
      )}
      {isOpen && (
        <div class="choices">
          {children}
          {absent.map(({ key, label, help, ...field }) => {
            const value = firstValue(story, field.shape, field.path);
            const add = (): void => {
              edit((each) => withValue(each, field.path, value));
              setOpen(false);
              setAdded({ key });
            };
            return (
              <button
                type="button"
                key={key}
                title={help}
                disabled={value === undefined}
                onClick={add}
              >
                {label}
              </button>
            );
          })}
        </div>
      )}
    </div>
  );
}
