import type { VNode } from 'preact';
import { SettingsDialog } from '../../../../ui/settings/dialog.tsx';
import { KEYMAP } from '../keymap.ts';

export function Settings({ onClose }: { readonly onClose: () => void }): VNode {
  return <SettingsDialog keymaps={{ Traphouse: KEYMAP }} action="Traphouse" onClose={onClose} />;
}
