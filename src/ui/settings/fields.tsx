import type { VNode } from 'preact';
import type { Preferences } from '../../core/storage/preferences.ts';
import { prefer, preferences } from '../preferences.ts';
import type { Sound } from '../sound/note.ts';
import { speaker } from '../sound/speaker.ts';

const SAMPLE: Sound = [{ frequency: 660, shape: 'triangle', sustain: 0.04, release: 0.12 }];

interface Props<Name extends keyof Preferences> {
  readonly name: Name;
  readonly label: string;
}

export function Slider({ name, label }: Props<'effectsVolume' | 'musicVolume' | 'shake'>): VNode {
  const percent = Math.round(preferences.value[name] * 100);
  const change = (input: HTMLInputElement): void => {
    prefer({ [name]: input.valueAsNumber / 100 });
    if (name === 'effectsVolume') speaker.play(SAMPLE);
  };
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={10}
        value={percent}
        onInput={(event) => change(event.currentTarget)}
      />
      <span aria-hidden="true">{percent}%</span>
    </label>
  );
}

export function Switch({
  name,
  label,
}: Props<'highContrast' | 'reducedMotion' | 'aimAssist' | 'unlockAll'>): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="checkbox"
        checked={preferences.value[name]}
        onChange={(event) => prefer({ [name]: event.currentTarget.checked })}
      />
    </label>
  );
}

interface PickerProps<Name extends keyof Preferences> extends Props<Name> {
  readonly choices: readonly (readonly [value: Preferences[Name], label: string])[];
}

export function Picker<Name extends 'textSize' | 'quality' | 'speed' | 'renderer'>({
  name,
  label,
  choices,
}: PickerProps<Name>): VNode {
  return (
    <label class="setting">
      <span>{label}</span>
      <select
        value={String(preferences.value[name])}
        onChange={(event) => prefer({ [name]: choices[event.currentTarget.selectedIndex]?.[0] })}
      >
        {choices.map(([value, words]) => (
          <option key={value} value={String(value)}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}
