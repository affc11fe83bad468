import type { Content } from '../../../../core/text/content.ts';
import type { Deep } from '../../rules/deep/view-types.ts';
import { listings } from './listings.ts';

export const content: Content<Deep> = { list: listings };
