import { effect, signal } from '@preact/signals';
import { optional } from './optional.ts';
import { preferences } from './preferences.ts';

function asked(query: string): { readonly value: boolean } {
  const matches = signal(false);
  optional(() => {
    const media = matchMedia(query);
    matches.value = media.matches;
    media.addEventListener('change', () => {
      matches.value = media.matches;
    });
  });
  return matches;
}

/** The games are laid out for a window whose shorter side is at least this. */
const LEAST_SIDE = 360;

const systemStillness = asked('(prefers-reduced-motion: reduce)');
const systemContrast = asked('(prefers-contrast: more)');

/** For drawing on a canvas, which no style sheet can keep still. */
export function wantsStillness(): boolean {
  return preferences.value.reducedMotion || systemStillness.value;
}

export function wantsContrast(): boolean {
  return preferences.value.highContrast || systemContrast.value;
}

/** Keeps the page's root in step with the player's settings and the system's, for the CSS. */
export function followAppearance(): void {
  const { classList, style } = document.documentElement;
  const shorterSide = signal(Math.min(innerWidth, innerHeight));
  addEventListener('resize', () => {
    shorterSide.value = Math.min(innerWidth, innerHeight);
  });
  effect(() => {
    classList.toggle('still', wantsStillness());
    classList.toggle('high-contrast', wantsContrast());
    // A phone has no room to enlarge a game's controls, so there only what is read grows fully.
    const size = preferences.value.textSize / 100;
    const layout = Math.min(size, Math.max(1, shorterSide.value / LEAST_SIDE));
    style.setProperty('--layout-size', String(layout));
    style.setProperty('--reading-size', String(size / layout));
  });
}
