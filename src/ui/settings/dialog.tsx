import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SPEEDS, TEXT_SIZES } from '../../core/storage/preferences.ts';
import { Dialog } from '../dialog.tsx';
import type { Keymap } from '../keymap.ts';
import { Picker, Slider, Switch } from './fields.tsx';
import { KeyBindings } from './keys.tsx';

interface Props {
  /** By the title of their game. */
  readonly keymaps: Readonly<Record<string, Keymap>>;
  /** The title of the real-time game, to show the settings that only it has. */
  readonly action?: string;
  readonly onClose: () => void;
}

function General(): VNode {
  return (
    <>
      <Slider name="effectsVolume" label="Effects" />
      <Slider name="musicVolume" label="Music" />
      <Picker
        name="textSize"
        label="Text size"
        choices={TEXT_SIZES.map((size) => [size, `${size}%`])}
      />
      <Switch name="highContrast" label="High contrast" />
      <Switch name="reducedMotion" label="Reduce motion" />
      <Slider name="shake" label="Screen shake" />
      <Switch name="unlockAll" label="Unlock everything" />
    </>
  );
}

function RealTime(): VNode {
  return (
    <>
      <Picker
        name="speed"
        label="Game speed"
        choices={SPEEDS.map((speed) => [speed, `${speed}%`])}
      />
      <p class="small-print">
        A score is marked with the slowest speed that its run was played at.
      </p>
      <Switch name="aimAssist" label="Aim assist for sticks" />
      <Picker
        name="quality"
        label="Quality of effects"
        choices={[
          ['high', 'High'],
          ['medium', 'Medium'],
          ['low', 'Low, for slow devices'],
        ]}
      />
      <Picker
        name="renderer"
        label="Drawing"
        choices={[
          ['auto', 'Automatic'],
          ['canvas', 'Canvas'],
          ['webgl', 'WebGL'],
        ]}
      />
    </>
  );
}

export function SettingsDialog({ keymaps, action, onClose }: Props): VNode {
  const [page, setPage] = useState('General');
  const pages = [
    'General',
    ...(Object.keys(keymaps).length > 0 ? ['Keys'] : []),
    ...(action ? [action] : []),
  ];
  return (
    <Dialog closer="Done" title="Settings" class="settings" onClose={onClose}>
      {pages.length > 1 && (
        <div class="tabs">
          {pages.map((name) => (
            <button
              type="button"
              class="button"
              key={name}
              aria-pressed={name === page}
              onClick={() => setPage(name)}
            >
              {name}
            </button>
          ))}
        </div>
      )}
      {page === 'General' && <General />}
      {page === 'Keys' &&
        Object.entries(keymaps).map(([title, keymap]) => (
          <KeyBindings key={title} title={title} keymap={keymap} />
        ))}
      {page === action && <RealTime />}
    </Dialog>
  );
}
