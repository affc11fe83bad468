import type { Content } from '../../../core/text/content.ts';

export const content: Content = { list: () => [] };
