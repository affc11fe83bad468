// Slips of spacing. Each sets off many other mistakes, none of which names the cause.

import { keysAt } from './editing/manuscript.ts';
import type { Finding } from './source.ts';

const TOP_KEYS = keysAt([]);
const SWALLOWED = new RegExp(`^[ \\t]+(${TOP_KEYS.join('|')}):(?: |$)`, 'i');

/** A key that an editor lined up with the rows of the map, so that it became one of them. */
function swallowedKey(lines: readonly string[]): Finding | undefined {
  const top = lines.findIndex((line) => /^map: *\|/i.test(line));
  const below = top < 0 ? [] : lines.slice(top + 1);
  const end = below.findIndex((line) => /^\S/.test(line));
  const row = below.slice(0, end < 0 ? undefined : end).findIndex((line) => SWALLOWED.test(line));
  const key = SWALLOWED.exec(below[row] ?? '')?.[1];
  const message = `"${key}:" has spaces before it, so it has become part of the map. Take those spaces out, and line up what follows under it.`;
  return key ? { line: top + row + 2, column: 1, message } : undefined;
}

function missingSpace(text: string, index: number): Finding | undefined {
  const found = /(?<=^\s*|[{,] *)([\p{L}][\p{L} ]{0,30}):(?=[\p{L}\d[{"'])/u.exec(
    text.slice(0, 500),
  );
  if (
    !found ||
    /: [^{]*$/.test(
      text
        .slice(0, found.index)
        .replace(/.*[{]/, '{')
        .replace(/^[{].*, *$/, ''),
    )
  )
    return undefined;
  const message = `There is no space after "${found[1]}:". Put one after the colon.`;
  return { line: index + 1, column: found.index + found[0].length, message };
}

/** The findings, with each slip in the place of what it set off. */
export function withSlips(text: string, findings: readonly Finding[]): readonly Finding[] {
  if (findings.length === 0) return findings;
  const lines = text.split(/\r\n?|\n/);
  const swallowed = swallowedKey(lines);
  if (swallowed) return [swallowed];
  const isBeside = (one: Finding, other: Finding): boolean => Math.abs(one.line - other.line) <= 1;
  const near = new Set(findings.flatMap(({ line }) => [line - 2, line - 1, line]));
  const slips = [...near].flatMap((index) => missingSpace(lines[index] ?? '', index) ?? []);
  return [
    ...slips,
    ...findings.filter((finding) => !slips.some((slip) => isBeside(slip, finding))),
  ];
}
