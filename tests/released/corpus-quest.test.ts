import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { KEPT_VERBS, VERBS } from '../../src/games/quest/content/verbs.ts';
import { checkCorpus } from './corpus.ts';

await checkCorpus('quest', 'bceda0fe8692dbed165fcaea7a072216e0f7267b7812ea3d2602e63e063bd770');

// A case holds verbs and not the words typed for them, so the cases alone would let a word move.
describe('the released verbs', () => {
  const file = readFileSync('tests/released/corpus/quest-verbs.json.br');

  it('are as they were recorded', () => {
    expect(createHash('sha256').update(file).digest('hex')).toBe(
      'c20f5407a9dcb49857a34aa389ac07de550d14f28ff626eeb59b9dd2e1fe44a7',
    );
  });

  const { verbs } = JSON.parse(String(brotliDecompressSync(file)));

  // Even a new word could change a stored world, so it belongs in an edition's `addedVerbs`.
  it('are all that a world file is read with', () => {
    const now = Object.entries(VERBS).map(([verb, { also }]) => [verb, also]);
    expect(now).toEqual(Object.entries(verbs));
    expect(KEPT_VERBS).toEqual(['go', 'back', 'travel', 'hint', 'drop']);
  });

  it('have no word that means two of them', () => {
    const meaningsOf = (word) =>
      Object.keys(VERBS).filter((verb) => verb === word || VERBS[verb].also.includes(word));
    for (const [verb, also] of Object.entries(verbs)) {
      for (const word of [verb, ...also]) expect(meaningsOf(word), word).toEqual([verb]);
    }
  });
});
