import { SHEET } from '../rules/world/sheet.ts';

export const WORLD_SCHEMA: object = {
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'A world for Quest',
  ...SHEET.schema,
};
