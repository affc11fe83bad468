import { useCallback } from 'preact/hooks';
import { preferences } from '../../../ui/preferences.ts';
import { useLater } from '../../../ui/use-later.ts';
import { type Renderer, sharedRenderer } from './stage/renderer.ts';

/** The renderer that the settings ask for, once it is ready. */
export function useRenderer(): Renderer | undefined {
  const choice = preferences.value.renderer;
  const { value, failure } = useLater(useCallback(() => sharedRenderer(choice), [choice]));
  if (failure) throw new Error(failure);
  return value;
}
