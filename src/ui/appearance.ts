import { effect, signal } from '@preact/signals';
import { preferences } from './preferences.ts';

function asked(query: string): { readonly value: boolean } {
  const media = matchMedia(query);
  const matches = signal(media.matches);
  media.addEventListener('change', () => {
    matches.value = media.matches;
  });
  return matches;
}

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
  effect(() => {
    classList.toggle('still', wantsStillness());
    classList.toggle('high-contrast', wantsContrast());
    style.setProperty('--text-size', String(preferences.value.textSize / 100));
  });
}
