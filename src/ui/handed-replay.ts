import { addressOf } from './address.ts';

let handed: string | undefined;

/** Opens the viewer on a replay that has no address, such as a file. */
export function watchReplay(text: string): void {
  handed = text;
  location.assign(addressOf('replay'));
}

export function handedReplay(): string | undefined {
  return handed;
}
