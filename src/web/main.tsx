import { render } from 'preact';
import { messageOf } from '../core/base/problems.ts';
import { host } from '../host.ts';
import { followAppearance } from '../ui/appearance.ts';
import { steerMenusByGamepad } from '../ui/gamepad-menus.ts';
import { notify } from '../ui/notices.tsx';
import { loadPreferences } from '../ui/preferences.ts';
import { guardPresses } from '../ui/presses/guard.ts';
import { speaker } from '../ui/sound/speaker.ts';
import { Arcade } from './arcade.tsx';
import { BrowserStore } from './browser-store.ts';
import { workOffline } from './offline.ts';
import { keepTextLive } from './translation.ts';
import '../ui/too-old.css';
import './page.css';

const store = new BrowserStore();
void loadPreferences(store);
followAppearance();
guardPresses();
steerMenusByGamepad();
workOffline();

for (const gesture of ['pointerup', 'mousedown', 'keydown']) {
  addEventListener(gesture, () => speaker.wake(), { capture: true });
}

addEventListener('error', (event) => {
  if (event.error)
    notify(`Something went wrong (${messageOf(event.error)}). Reload to go on from your save.`);
});

const root = document.getElementById('arcade');
if (root) {
  keepTextLive(root);
  render(<Arcade profile={{ store, host }} />, root);
}
