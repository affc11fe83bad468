import type { ComponentType, VNode } from 'preact';
import { DeadEnd } from '../../../../ui/dead-end.tsx';
import type { OpeningProps } from '../../../../ui/turns/parts.ts';
import { useLater } from '../../../../ui/use-later.ts';

const fetchPage = (): Promise<{ Modes: ComponentType<OpeningProps> }> => import('./modes.tsx');

/** Its pictures are the campaign's, so it is fetched only when it is shown. */
function Page(props: OpeningProps): VNode | null {
  const { value, failure } = useLater(fetchPage);
  if (failure) return <DeadEnd message={failure} />;
  return value ? <value.Modes {...props} /> : null;
}

export const OPENING = { label: 'Modes', Page };
