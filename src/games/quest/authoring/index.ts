export { shippedWorld, WORLD_IDS } from '../shelf.ts';
export { checkData, checkText, type Report } from './check.ts';
export { WORLD_SCHEMA } from './schema.ts';
export { default as STARTER } from './starter.yaml?raw';
export { VERDICTS } from './verdicts.ts';
