import type { VNode } from 'preact';
import { type Preferences, prefer, preferences } from '../../../../ui/preferences.ts';
import { SettingsDialog, Slider } from '../../../../ui/settings.tsx';

export function Settings({ onClose }: { readonly onClose: () => void }): VNode {
  const { aimAssist, renderer } = preferences.value;
  return (
    <SettingsDialog onClose={onClose}>
      <Slider name="shake" label="Screen shake" />
      <label class="setting">
        <span>Aim assist for sticks</span>
        <input
          type="checkbox"
          checked={aimAssist}
          onChange={(event) => prefer({ aimAssist: event.currentTarget.checked })}
        />
      </label>
      <label class="setting">
        <span>Drawing</span>
        <select
          value={renderer}
          onChange={(event) =>
            prefer({ renderer: event.currentTarget.value as Preferences['renderer'] })
          }
        >
          <option value="auto">Automatic</option>
          <option value="canvas">Canvas</option>
          <option value="webgl">WebGL</option>
        </select>
      </label>
    </SettingsDialog>
  );
}
