/** `npm run test:full` and `npm run fuzz` take whole samples. `npm test` makes the same claims of fewer. */
const IS_FULL = ['full', 'fuzz'].includes(process.env.SAMPLES);

export function sample(full, quick) {
  return IS_FULL ? full : quick;
}
