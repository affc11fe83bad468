import { useCallback } from 'preact/hooks';
import { preferences } from '../../../ui/preferences.ts';
import { useLater } from '../../../ui/use-later.ts';
import { failedChoice, type Renderer, sharedRenderer } from './stage/renderer.ts';

/** The renderer that the settings ask for, once it is ready. */
export function useRenderer(): Renderer | undefined {
  const asked = preferences.value.renderer;
  const choice = asked === failedChoice.value ? 'canvas' : asked;
  const { value, failure } = useLater(useCallback(() => sharedRenderer(choice), [choice]));
  if (failure) throw new Error(failure);
  return value;
}
