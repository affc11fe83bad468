export const WORLD_BYTES = 2 * 1024 * 1024;
