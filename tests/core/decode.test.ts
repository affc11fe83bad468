import { expect, it } from 'vitest';
import { decoded } from '../../src/core/base/decode.ts';

const TEXT = 'title: El niño sueña';

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['UTF-16, big end first', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('reads %s', (_, bytes) => {
  expect(decoded(bytes).trim()).toBe(TEXT);
});
