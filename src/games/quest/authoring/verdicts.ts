export const VERDICTS = {
  proved: 'It can be won, and no player can get stuck.',
  'dead-end': 'It can be won, but a player can get stuck.',
  unwinnable: 'It cannot be won.',
  unknown: 'It could not be proved either way.',
  invalid: 'The file has mistakes in it.',
} as const;
