// One line for each game.
export { labyrinth } from './labyrinth/manifest.ts';
export { quest } from './quest/manifest.ts';
export { traphouse } from './traphouse/manifest.ts';
export { villain } from './villain/manifest.ts';
export { wizert } from './wizert/manifest.ts';
