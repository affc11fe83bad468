import type { Figure } from '../../figure.ts';
import { archer } from './archer.ts';
import { bonecaller } from './bonecaller.ts';
import { grub } from './grub.ts';
import { organist } from './organist.ts';
import { sexton } from './sexton.ts';
import { wraith } from './wraith.ts';

export const FIGURES = { bonecaller, wraith, archer, grub, sexton, organist } satisfies Record<
  string,
  () => Figure
>;
