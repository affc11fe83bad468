import type { ComponentChildren, VNode } from 'preact';
import { Dialog } from './dialog.tsx';
import { type Preferences, prefer, preferences } from './preferences.ts';
import type { Sound } from './sound/note.ts';
import { speaker } from './sound/speaker.ts';

const SAMPLE: Sound = [{ frequency: 660, shape: 'triangle', sustain: 0.04, release: 0.12 }];

type Share = {
  [Name in keyof Preferences]: Preferences[Name] extends number ? Name : never;
}[keyof Preferences];

export function Slider({ name, label }: { readonly name: Share; readonly label: string }): VNode {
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

interface Props {
  readonly onClose: () => void;
  /** A game's own settings. */
  readonly children?: ComponentChildren;
}

export function SettingsDialog({ onClose, children }: Props): VNode {
  return (
    <Dialog closer="Done" title="Settings" onClose={onClose}>
      <Slider name="effectsVolume" label="Effects" />
      <Slider name="musicVolume" label="Music" />
      {children}
    </Dialog>
  );
}
