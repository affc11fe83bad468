export { shippedWorld, WORLD_IDS } from '../shelf.ts';
export { checkData, checkText, invalid, type Report } from './check.ts';
export { playableWorld } from './inspect.ts';
export { publish } from './publish.ts';
export { isPublished, worldTextIn } from './published.ts';
export { WORLD_SCHEMA } from './schema.ts';
export { default as STARTER } from './starters/lost-dog.yaml?raw';
export { VERDICTS } from './verdicts.ts';
