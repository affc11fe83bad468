import { addressOf } from './address.ts';
import { optional } from './optional.ts';

const KEPT_AS = 'catacade replay';

let handed: string | undefined;

/** Opens the viewer on a replay that has no address, such as a file. The tab keeps it for a reload. */
export function watchReplay(text: string): void {
  handed = text;
  optional(() => {
    // If this one is too long to keep, a reload must not show the one before.
    sessionStorage.removeItem(KEPT_AS);
    sessionStorage.setItem(KEPT_AS, text);
  });
  location.assign(addressOf('replay'));
}

export function handedReplay(): string | undefined {
  return handed ?? optional(() => sessionStorage.getItem(KEPT_AS)) ?? undefined;
}
