import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

it('credits exactly the packages that are bundled', () => {
  const names = (file, pattern) =>
    [...readFileSync(file, 'utf8').matchAll(pattern)].map((match) => match[1]).sort();
  const bundled = names('dist/LICENSES.txt', /^== (\S+)/gm);
  expect(bundled).toContain('preact');
  expect(names('NOTICES.md', /^\| `(\S+)`/gm)).toEqual([...new Set(bundled)]);
});
