import { ROOMS } from '../rooms.ts';
import { PASSAGES } from './passages.ts';

/** Every room of the Deep. Classic's rooms are the ones that offer a bargain. */
export const SCENES = { ...ROOMS, ...PASSAGES } as const;
