import type { VNode } from 'preact';
import { reachOf } from '../kit/reach.ts';

const WARNINGS = {
  computer:
    'These links open only on this computer. For others on your network, run "catacade web --lan" and share from the address that it shows. For anyone else, put the arcade on a web host.',
  network:
    'These links open only on this network, while the arcade is running. For anyone else, put the arcade on a web host.',
  anywhere: undefined,
} as const;

/** A warning, where links from this page will not open everywhere. */
export function LinkReach(): VNode | null {
  const warning = WARNINGS[reachOf(location.hostname)];
  return warning ? <p class="small-print">{warning}</p> : null;
}
